"""A seeded run of typing, dropped connections, reloads and killed kernels, after which everyone agrees."""

import json
import random
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import cell, letters
from tests.widgets.paging import wait_for
from xwidget import samples
from xwidget.library import Library

SEED, STEPS = 25, 45
SQUARES = [square for square, each in samples.sample("mini").squares() if each.open]
# It answers each line of Python with its value. The link has a path before its secret, as behind a proxy.
KERNEL = """
import json, sys
import xwidget as xw
cw = xw.Crossword.sample("mini")
room = xw.host(cw, public_url="http://127.0.0.1:{port}/user/ada/proxy/")
for line in sys.stdin:
    print(json.dumps(eval(line)), flush=True)
"""
UNRELIABLE = """
window.WebSocket = class extends WebSocket {
  constructor(url) { super(sessionStorage.offline ? `${url}-nowhere` : url); window.socket = this; }
};
"""


class Kernel:
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-c", KERNEL], text=True, **pipes)

    def value(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture
def kernels():
    started = [Kernel()]
    yield started
    started[-1].kill()


def test_every_page_python_and_the_store_agree(kernels, guest):
    chance, url = random.Random(SEED), kernels[-1].value("room.url")
    with pytest.raises(xw.CrosswordError, match="Another kernel"):
        xw.host(xw.Crossword.sample("mini"))
    pages = {name: guest(url, name, script=UNRELIABLE) for name in ("Ada", "Can", "Eve")}
    for page in pages.values():
        expect(page.locator(".xw-grid")).to_be_visible()
    typed = dict.fromkeys(pages, "")

    def reconnect(page):
        page.evaluate("delete sessionStorage.offline; dispatchEvent(new Event('online'))")

    def revive():
        if kernels[-1].process.poll() is not None:
            kernels.append(Kernel())
            assert kernels[-1].value("room.url") == url

    events = ["type"] * (STEPS - 18) + ["drop", "return"] * 5 + ["reload", "kill", "revive", "host"] * 2
    chance.shuffle(events)
    for event in events:
        name, page = chance.choice(list(pages.items()))
        if event == "type":
            for letter in chance.choices("JQXZVK", k=chance.randint(1, 3)):
                cell(page, *chance.choice(SQUARES)).click()
                page.keyboard.type(letter)
                typed[name] += letter
        elif event == "drop":
            page.evaluate("sessionStorage.offline = 1; socket.close()")
        elif event == "return":
            reconnect(page)
        elif event == "kill":
            revive()
            kernels[-1].kill()
        else:
            revive()
            if event == "host":
                kernels[-1].value("cw.write(cw.puzzle.words[0].squares[0], 'W')")
            elif event == "reload":
                reconnect(page)
                page.reload()
                expect(page.locator(".xw-grid")).to_be_visible()

    revive()
    for page in pages.values():
        reconnect(page)
    written = "room.moves().query('kind == \"write\"').groupby('player')['letters'].sum().to_dict()"
    for page in pages.values():
        expect(page.locator(".xw-player:not([data-away])")).to_have_count(4)
    # Letters from before a reload may arrive after later ones.
    wanted = {name: sorted(text) for name, text in (typed | {"Host": "WW"}).items()}
    wait_for(lambda: {name: sorted(text) for name, text in kernels[-1].value(written).items()} == wanted)
    wait_for(
        lambda: all(
            letters(page.locator("main")) == kernels[-1].value("cw.letters") for page in pages.values()
        )
    )
    for page in pages.values():
        page.wait_for_function(
            "!Object.keys(localStorage).some(key => key.includes(':room-') && key.includes(':page:'))"
        )
    in_python = kernels[-1].value("cw.letters")
    assert kernels[-1].value("sorted(room.players)") == list(pages)
    assert len(kernels) == 3
    assert Library.default().open(samples.sample("mini")).solve.rows() == in_python
