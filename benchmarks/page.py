"""Our bundle and @jaredreisinger/react-crossword, each on a bare page: a letter, the first draw, and size."""

import json
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.grids import synthetic
from tests.browser.hosts import launch_chromium
from xwidget import Crossword
from xwidget.handlers.bundles import STATIC
from xwidget.library import Library

HERE = Path(__file__).parent
SIZES = (5, 15, 21, 69)
RIVAL_SIZES = (15, 21)
KEYS, KEY_GAP_MS, ROUNDS, DRAWS = 200, 30, 3, 31
LETTERS = {"ours": '.xw-cell:not([data-letter=""])', "rival": ".clue-cell text:last-child:not(:empty)"}
# The message is handled once the frame that first holds a grid has been laid out and painted.
FIRST_FRAME = """new Promise(done => {
    const look = () => {
        if (!document.querySelector(".xw-cell, .clue-cell")) return requestAnimationFrame(look);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(performance.now());
        channel.port2.postMessage(0);
    };
    requestAnimationFrame(look);
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def bundle(entry, target, *options):
    esbuild = HERE.parent / "node_modules/.bin/esbuild"
    flags = ["--bundle", "--minify", "--log-level=error", f"--outfile={target}", *options]
    subprocess.run([esbuild, HERE / "pages" / entry, *flags], check=True)


def write_page(path, script, data, head=""):
    path.write_text(
        f'<!doctype html><meta charset="utf-8">{head}<div id="app"></div><script>'
        f"window.puzzle = {json.dumps(data)}; window.drawn = {FIRST_FRAME}</script>"
        f'<script src="{script}"></script>',
        encoding="utf-8",
    )


def write_widget_page(folder, name, page, widget):
    """A page that shows `widget`, whose bundle is called `name`, with no kernel."""
    bundle("ours.js", folder / f"{name}.js", f"--alias:widget={STATIC / name}.js")
    traits = {trait: value for trait, value in widget.get_state().items() if trait not in ("_esm", "_css")}
    css = (STATIC / f"{name}.css").read_text(encoding="utf-8")
    write_page(folder / f"{page}.html", f"{name}.js", traits, f"<style>{css}</style>")


def write_pages(folder):
    bundle("rival.js", folder / "rival.js")
    for size in SIZES:
        puzzle = synthetic(size)
        write_widget_page(folder, "crossword", f"ours-{size}", Crossword(puzzle, library=Library.scratch()))
        rival = {"across": {}, "down": {}}
        for word in puzzle.words:
            place = dict(zip(("row", "col"), word.squares[0], strict=True))
            rival[word.direction][word.number] = {"clue": str(word.clue), "answer": word.answer, **place}
        write_page(folder / f"rival-{size}.html", "rival.js", rival)


@contextmanager
def pages(write=write_pages):
    """Yields a function that opens one of the pages, with a cold cache."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write(Path(folder))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = launch_chromium(playwright)

        @contextmanager
        def visit(name, size):
            with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/{name}-{size}.html")
                yield page

        yield visit
        server.shutdown()


def meter(page):
    """A function that reads the page's script, style and layout time so far, in milliseconds of CPU."""
    protocol = page.context.new_cdp_session(page)
    protocol.send("Performance.enable", {"timeDomain": "threadTicks"})
    parts = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")

    def read():
        metrics = protocol.send("Performance.getMetrics")["metrics"]
        return 1000 * sum(metric["value"] for metric in metrics if metric["name"] in parts)

    return read


def letter_cost(page, size, clues, keys=KEYS):
    """Types wrong letters along the across words, round and round. The clicks on clues are not counted."""
    read, spent, typed = meter(page), 0, 0
    words = [word for word in synthetic(size).words if word.direction == "across"]
    for turn in range(keys):
        word = words[turn % len(words)]
        if turn % len(words) == len(words) - 1 and size == 5:
            # A full grid has no next gap to go to, which would spare a small one some work.
            page.keyboard.press("Control+Shift+Backspace")
        page.locator(clues).nth(turn % len(words)).click()
        page.wait_for_timeout(KEY_GAP_MS * 2)
        before = read()
        for _ in word.squares:
            page.keyboard.press("x")
            page.wait_for_timeout(KEY_GAP_MS)
        spent += read() - before
        typed += len(word.squares)
        if typed >= keys:
            break
    return spent / typed


def typing_cost(visit, name, size):
    with visit(name, size) as page:
        cost = letter_cost(page, size, {"ours": ".xw-clue", "rival": ".clue"}[name])
        assert page.locator(LETTERS[name]).count() >= (5 if size == 5 else 150), "the letters did not land"
        return cost


def first_draw(visit, name, size):
    with visit(name, size) as page:
        return page.evaluate("window.drawn")


def medians(measure, visit, rounds, cases):
    samples = [{case: measure(visit, *case) for case in cases} for _ in range(rounds)]
    return {case: median(sample[case] for sample in samples) for case in cases}


def main():
    size = sum((STATIC / f"crossword.{kind}").stat().st_size for kind in ("js", "css"))
    print(f"Crossword's JS and CSS: {size / 1000:.1f} kB (at most 130)")
    words = json.dumps(Crossword.sample(library=Library.scratch())._words, ensure_ascii=False).encode()
    print(f"Its catalogues, sent as data, in all three languages: {len(words) / 1000:.1f} kB")
    pairs = [(name, size) for size in RIVAL_SIZES for name in ("ours", "rival")]
    with pages() as visit:
        letter = medians(typing_cost, visit, ROUNDS, [("ours", 5), *pairs, ("ours", 69)])
        draw = medians(first_draw, visit, DRAWS, pairs)
    for title, figures, target in (("A letter", letter, 0.25), ("First draw", draw, 0.6)):
        for size in RIVAL_SIZES:
            ours, rival = figures["ours", size], figures["rival", size]
            ratio = f"{ours / rival:.2f}× (at most {target})"
            print(f"{title}, {size}×{size}: {ours:.2f} to {rival:.2f} ms = {ratio}")
    print(f"A letter, 21×21 to 5×5: {letter['ours', 21] / letter['ours', 5]:.2f}× (at most 1.2)")
    print(f"A letter, 69×69: {letter['ours', 69]:.2f} ms = {letter['ours', 69] / (1000 / 60):.2f} of a frame")


if __name__ == "__main__":
    main()
