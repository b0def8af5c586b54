"""Inside JupyterLab: a letter with the kernel idle and busy, and how soon a backlog is acknowledged."""

import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.page import letter_cost
from tests.browser.hosts import jupyter, launch_chromium
from tests.browser.lab import Lab

ROOT = Path(__file__).parent.parent
OPEN = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
from benchmarks.grids import synthetic
from xwidget import Crossword
from xwidget.library import Library
from xwidget.store import Store
import pathlib, tempfile
cw = Crossword(synthetic({{}}), library=Library(Store(pathlib.Path(tempfile.mkdtemp(dir=".")))))
cw
"""
# Notes when each batch of moves leaves, and when Python's acknowledgement of each number comes back.
WATCH = """() => {
    window.trips = {sent: {}, heard: {}};
    jupyterapp.shell.currentWidget.sessionContext.session.kernel.anyMessage.connect((_, {msg}) => {
        const {content, state} = msg.content.data ?? {};
        if (content?.ask === "moves") {
            trips.last = content.args.moves.at(-1).seq;
            trips.sent[trips.last] ??= Date.now();
        }
        for (const seq of Object.values(state?._head?.heard ?? {})) trips.heard[seq] ??= Date.now();
    });
}"""


def acknowledged(lab):
    return lab.page.wait_for_function("trips.heard[trips.last]").json_value()


def round_trip(lab):
    """Milliseconds from one move leaving the page to its acknowledgement."""
    lab.page.evaluate("trips.last = 0")
    lab.page.keyboard.press("x")
    return acknowledged(lab) - lab.page.evaluate("trips.sent[trips.last]")


def backlog(lab, moves):
    """Milliseconds from the end of a long cell to the acknowledgement of the moves typed during it."""
    lab.python("cw.clear()")
    last = lab.page.evaluate("trips.last") + moves
    with lab.busy("time.sleep(0.001)"):
        lab.page.keyboard.type("z" * moves, delay=10)
        lab.page.wait_for_function(f"trips.last >= {last}")
        ended = time.time() * 1000
    return acknowledged(lab) - ended


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter(Path(folder)) as url,
        sync_playwright() as playwright,
    ):
        lab = Lab(launch_chromium(playwright), url, Path(folder))
        for size in (15, 21):
            costs = []
            for busy in (False, True):
                lab.run(OPEN.format(size))
                with lab.busy() if busy else nullcontext():
                    costs.append(letter_cost(lab.page, size, ".xw-clue"))
            print(f"A letter in JupyterLab, {size}×{size}: {costs[0]:.2f} ms idle, {costs[1]:.2f} ms busy")
        lab.run(OPEN.format(21)).locator(".xw-clue").first.click()
        lab.page.evaluate(WATCH)
        trips = [(round_trip(lab), backlog(lab, 1), backlog(lab, 300)) for _ in range(9)]
        idle, one, many = map(median, zip(*trips, strict=True))
        print(f"300 waiting moves: {many:.0f} ms to one's {one:.0f} ms = {many / one:.2f}× (at most 3)")
        print(f"  and to a move's round trip with no cell to end, {idle:.0f} ms: {many / idle:.2f}×")
        lab.close()


if __name__ == "__main__":
    main()
