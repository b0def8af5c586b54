"""Drafts from pictures, and a plain search to compare the real one with."""

from xwidget.draft.draft import Draft
from xwidget.draft.layers import put
from xwidget.draft.pattern import Pattern
from xwidget.setting.fill.index import WordIndex


def drawn(*rows, bars=()):
    """A draft from rows of letters, with "#" for a block and "." for an empty square."""
    squares = {(row, col): text for row, line in enumerate(rows) for col, text in enumerate(line)}
    blocks = frozenset(square for square, text in squares.items() if text == "#")
    draft = Draft.on(Pattern(len(rows), len(rows[0]), blocks=blocks, bars=frozenset(bars)), None)
    return put(draft, "solution", {at: text for at, text in squares.items() if text not in ("#", ".")})


def indexed(words):
    return WordIndex(dict.fromkeys(words.split(), 50) if isinstance(words, str) else words)


def answers(draft, letters=None):
    solution = put(draft, "solution", letters or {}).solution
    return ["".join(solution[row][col] or "." for row, col in field.squares) for field in draft.fields]


def fits(pattern, word):
    return len(pattern) == len(word) and all(a in (".", b) for a, b in zip(pattern, word, strict=True))


def can_be_filled(draft, words):
    """By trying every word in every place."""
    given = [answer for answer in answers(draft) if "." not in answer]
    fields = [field for field, answer in zip(draft.fields, answers(draft), strict=True) if "." in answer]

    def search(draft, fields, used):
        if not fields:
            return True
        squares = fields[0].squares
        pattern = "".join(draft.solution[row][col] or "." for row, col in squares)
        return any(
            search(put(draft, "solution", dict(zip(squares, word, strict=True))), fields[1:], {*used, word})
            for word in words
            if word not in used and fits(pattern, word)
        )

    return search(draft, fields, set(given))
