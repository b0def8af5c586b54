"""What a key in the explorer's search and a brush over a histogram cost with 15,000 rows, on a bare page."""

import random
from functools import partial
from itertools import product
from statistics import median

import pandas as pd

import xwidget as xw
from benchmarks.page import meter, pages, write_widget_page
from xwidget.library import Library

SIZES = (100, 15_000)
SEARCHES = ("sunday puzzle", "ada", "themeless 12", "çözüm", "no such thing")
WORDS = ("Sunday", "Puzzle", "Themeless", "Mini", "Çözüm", "Garden", "Party", "Twist", "Zażółć", "Night")
AUTHORS = ("Ada", "Can", "Irena", "Işıl", "Lee", "Marta")
FRAME_MS = 1000 / 60
# Notes the time from each key or move of the pointer to the end of the frame that follows it.
STOPWATCH = """() => {
    window.waits = [];
    const time = ({timeStamp}) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => waits.push(performance.now() - timeStamp);
        channel.port2.postMessage(0);
    });
    for (const type of ["keydown", "pointermove"]) addEventListener(type, time, {capture: true});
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
            "words": [round(pick.gauss(76, 4)) for _ in range(size)],
            "grid": [
                "/".join("".join(pick.choices(".#", (5, 1), k=15)) for _ in range(15)) for _ in range(size)
            ],
            "debuts": [int(pick.expovariate(0.2)) for _ in range(size)],
            "familiar": [pick.betavariate(2, 4) for _ in range(size)],
            "hardness": [pick.uniform(0, 100) for _ in range(size)],
            "source": "file",
            "puzzle": [f"file:{n}" for n in range(size)],
        }
    )


def write_pages(folder):
    for size in SIZES:
        explorer = xw.browse(made_up_table(size), library=Library.scratch())
        write_widget_page(folder, "explorer", f"explorer-{size}", explorer)


def type_searches(page):
    """Types and erases each search, a key at each step."""
    page.get_by_role("combobox", name="Search").focus()
    for search in SEARCHES:
        for key in [*search, *["Backspace"] * len(search)]:
            yield partial(page.keyboard.press if key.isascii() else page.keyboard.type, key)


def drag_brushes(page):
    """Drags over three histograms in turn, a bar at each step. Each brush stays while the next is drawn."""
    for column in ("Date", "Hardness", "Familiar"):
        bars = page.get_by_role("listbox", name=column).get_by_role("option").all()
        first, *rest = [(box["x"] + 1, box["y"] + 9) for box in (bar.bounding_box() for bar in bars)]
        page.mouse.move(*first)
        page.mouse.down()
        yield from (partial(page.mouse.move, *place) for place in rest)
        page.mouse.up()


def brush_by_keys(page):
    """Stretches a brush to the end of a histogram and back, a key at each step."""
    page.get_by_role("listbox", name="Hardness").focus()
    for key in ["Shift+ArrowRight"] * 9 + ["Shift+ArrowLeft"] * 9:
        yield partial(page.keyboard.press, key)


def measure(page, steps):
    """Each step's CPU time, and its wall time to the end of the next frame, in rows sorted by title."""
    page.get_by_label("Sort by").select_option("title")
    page.evaluate(STOPWATCH)
    read, costs, waits, counts = meter(page), [], [], set()
    for step in steps(page):
        before = read()
        step()
        page.wait_for_timeout(60)
        costs.append(read() - before)
        waits.append(page.evaluate("waits.at(-1)"))
        counts.add(page.get_by_role("grid").get_attribute("aria-rowcount"))
    assert len(counts) > 5, "the rows were not filtered"
    return {"CPU": costs, "to the frame": waits}


def main():
    with pages(write_pages) as visit:
        for steps, size in product((type_searches, drag_brushes, brush_by_keys), SIZES):
            with visit("explorer", size) as page:
                for name, times in measure(page, steps).items():
                    usual, worst = median(times), max(times)
                    frames = f"{usual / FRAME_MS:.2f} and {worst / FRAME_MS:.2f} frames (at most 2)"
                    case = f"{steps.__name__}, {size} rows, {name}"
                    print(f"{case}: median {usual:.1f} ms, worst {worst:.1f} ms = {frames}")


if __name__ == "__main__":
    main()
