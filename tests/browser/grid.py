"""Reading and working a grid through the page contract."""

from playwright.sync_api import expect


def cell(root, row, col):
    return root.locator(f'.xw-cell[data-row="{row}"][data-col="{col}"]')


def letters(root):
    """The rows on the page, in the form of the `letters` trait."""
    return root.evaluate(
        """root => [...root.querySelectorAll(".xw-grid > *")].map(row => [...row.children].map(
            cell => cell.matches(".xw-block, .xw-void") ? "#" : cell.dataset.letter))"""
    )


def cursor(root):
    return tuple(root.locator(".xw-cursor").evaluate("cell => [+cell.dataset.row, +cell.dataset.col]"))


def pick(root, word):
    """Click a word's clue."""
    root.locator(f'.xw-clue[data-word="{word}"]').click()


def choose(root, menu, item):
    root.get_by_role("button", name=menu, exact=True).click()
    root.locator(".xw-menu button", has_text=item).click()


def expect_letter(root, row, col, letter):
    expect(cell(root, row, col)).to_have_attribute("data-letter", letter)
