"""The editor on a bare page: what one edit costs on a 15×15 and a 99×99, as a share of a frame."""

import json
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.grids import synthetic
from tests.browser.hosts import launch_chromium
from xwidget import Editor
from xwidget.handlers.bundles import STATIC
from xwidget.library import Library

FRAME_MS = 1000 / 60
ROUNDS = 30
MOUNT = """async ([code, traits]) => {
    const module = await import(URL.createObjectURL(new Blob([code], {type: "text/javascript"})));
    const [widget, listeners] = [module.default(), {}];
    const on = (name, then) => { listeners[name] = then };
    widget.initialize({model: {get: name => traits[name], on, off() {}, send() {}}});
    widget.render({el: document.body});
    window.acknowledge = () => listeners["change:_state"]();
}"""
# The message is handled once the frame that shows the edit has been laid out and painted.
ONE_FRAME = """action => new Promise(done => requestAnimationFrame(() => {
    window.eval(action);
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
}))"""
KEY = 'document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: " ", cancelable: true}))'
TYPE = 'document.execCommand("insertText", false, "q")'


def frame_cost(page, action):
    """The median CPU time of the page's main thread, painting included, for the frame that has `action`."""
    protocol = page.context.new_cdp_session(page)
    protocol.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = protocol.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    costs = []
    for _ in range(ROUNDS):
        page.wait_for_timeout(100)
        before = spent()
        page.evaluate(ONE_FRAME, action)
        costs.append(spent() - before)
    return median(costs)


def page_costs(browser, editor):
    page = browser.new_page(viewport={"width": 1200, "height": 1000})
    page.set_content(f"<style>{(STATIC / 'editor.css').read_text(encoding='utf-8')}</style>")
    traits = {name: value for name, value in editor.get_state().items() if name not in ("_esm", "_css")}
    page.evaluate(MOUNT, [(STATIC / "editor.js").read_text(encoding="utf-8"), json.loads(json.dumps(traits))])
    page.locator(".xw-cell").nth(1).click()
    costs = {
        "Python's acknowledgement": frame_cost(page, "acknowledge()"),
        "a letter": frame_cost(page, TYPE),
    }
    assert page.locator('.xw-cell[data-letter="Q"]').count() >= ROUNDS, "the letters did not land"
    page.keyboard.press("Enter")
    costs["a key in a clue"] = frame_cost(page, TYPE)
    page.get_by_role("button", name="Grid", exact=True).click()
    page.locator(".xw-cell").nth(1).click()
    numbers = page.locator(".xw-number").all_text_contents()
    page.evaluate(KEY)
    assert page.locator(".xw-number").all_text_contents()[-9:] != numbers[-9:], "the block renumbered nothing"
    costs["a block that renumbers the grid"] = frame_cost(page, KEY)
    page.close()
    return costs


def python_cost(editor):
    began = time.thread_time()
    for _ in range(ROUNDS):
        editor.toggle_block(1, 2)
    return 1000 * (time.thread_time() - began) / ROUNDS


def main():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for size in (15, 99):
            editor = Editor(synthetic(size), library=Library.scratch())
            print(f"{size}×{size}, {len(editor.puzzle.words)} clues")
            for name, cost in page_costs(browser, editor).items():
                print(f"  {name}: {cost:.1f} ms = {cost / FRAME_MS:.2f} of a frame (at most 1)")
            print(f"  toggle_block in Python, with its storing: {python_cost(editor):.1f} ms")


if __name__ == "__main__":
    main()
