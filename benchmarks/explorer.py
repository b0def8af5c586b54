"""What a key in the explorer's search costs with 10,000 rows, on a bare page."""

import random
from statistics import median

import pandas as pd

import xwidget as xw
from benchmarks.page import meter, pages, write_widget_page
from xwidget.library import Library

SIZES = (100, 10_000)
SEARCHES = ("sunday puzzle", "ada", "themeless 12", "çözüm", "no such thing")
WORDS = ("Sunday", "Puzzle", "Themeless", "Mini", "Çözüm", "Garden", "Party", "Twist", "Zażółć", "Night")
AUTHORS = ("Ada", "Can", "Irena", "Işıl", "Lee", "Marta")
FRAME_MS = 1000 / 60
# Notes the time from each key to the end of the frame that follows it.
STOPWATCH = """() => {
    window.waits = [];
    addEventListener("keydown", ({timeStamp}) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => waits.push(performance.now() - timeStamp);
        channel.port2.postMessage(0);
    }), {capture: true});
}"""


def made_up_table(size):
    pick = random.Random(0)
    return pd.DataFrame(
        {
            "date": pd.date_range("1995-01-01", periods=size),
            "title": [f"{' '.join(pick.sample(WORDS, 3))} {n}" for n in range(size)],
            "author": pick.choices(AUTHORS, k=size),
            "rows": 15,
            "cols": 15,
            "source": "file",
            "puzzle": [f"file:{n}" for n in range(size)],
        }
    )


def write_pages(folder):
    for size in SIZES:
        explorer = xw.browse(made_up_table(size), library=Library.scratch())
        write_widget_page(folder, "explorer", f"explorer-{size}", explorer)


def type_searches(page):
    """Types and erases each search, in rows sorted by title. Returns each key's CPU and wall time."""
    page.get_by_label("Sort by").select_option("title")
    page.get_by_role("combobox", name="Search").focus()
    page.evaluate(STOPWATCH)
    read, costs, counts = meter(page), [], set()
    for search in SEARCHES:
        for key in [*search, *["Backspace"] * len(search)]:
            before = read()
            page.keyboard.press(key) if key.isascii() else page.keyboard.type(key)
            page.wait_for_timeout(60)
            costs.append(read() - before)
            counts.add(page.get_by_role("grid").get_attribute("aria-rowcount"))
    assert len(counts) > 5, "the search did not filter"
    return costs, page.evaluate("waits")


def main():
    with pages(write_pages) as visit:
        for size in SIZES:
            with visit("explorer", size) as page:
                for name, times in zip(("CPU", "key to frame"), type_searches(page), strict=True):
                    usual, worst = median(times), max(times)
                    frames = f"{usual / FRAME_MS:.2f} and {worst / FRAME_MS:.2f} frames (at most 2)"
                    print(f"{size} rows, {name}: median {usual:.1f} ms, worst {worst:.1f} ms = {frames}")


if __name__ == "__main__":
    main()
