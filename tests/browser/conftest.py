import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosts import jupyter, launch_chromium
from tests.browser.lab import PATIENCE, Lab


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    with jupyter(root) as url:
        yield url, root


@pytest.fixture(scope="session")
def open_lab():
    """Opening JupyterLab takes seconds, so tests share a page and a kernel while those stay sound."""
    return []


@pytest.fixture
def lab(browser, server, open_lab, site, tmp_path):
    """An empty notebook whose kernel works in `tmp_path`, with this test's store and stand-in sites."""
    lab = open_lab.pop() if open_lab else Lab(browser, *server)
    lab.start_test(tmp_path)
    yield lab
    errors = list(lab.errors)
    lab.end_test()
    open_lab.append(lab)
    assert not errors


@pytest.fixture
def new_lab(browser, server, site, tmp_path):
    """Opens further notebooks, each with a kernel and a browser of its own: `new_lab(has_touch=True)`."""
    labs = []

    def open_one(**options):
        labs.append(Lab(browser, *server, **options))
        labs[-1].start_test(tmp_path)
        return labs[-1]

    yield open_one
    for lab in labs:
        lab.close()
    assert not [error for lab in labs for error in lab.errors]


@pytest.fixture
def guest(browser):
    """Opens a room's link in a browser of its own and, with a name, joins. No page may fail."""
    contexts, errors = [], []

    def visit(url, name=None, script="", **options):
        contexts.append(browser.new_context(**{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("dialog", lambda dialog: errors.append(dialog.message))
        page.heard = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda data: page.heard.append(data)))
        page.add_init_script(script)
        page.goto(url)
        if name:
            expect(page.locator("input:visible")).to_be_focused()
            page.keyboard.type(f"{name}\n")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
