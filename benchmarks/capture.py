"""How often a capture has every square right, whether it says when it has not, and its speed.

The pictures are synthetic. Seeds below 20,000 are for working on the method; the default ones are not.
"""

import argparse
import io
import statistics
import time
from collections import Counter
from functools import partial
from random import Random

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.pictures import drawers, wear
from benchmarks.pictures.arrowwords import arrowword
from benchmarks.pictures.handwriting import half_solved, half_solved_arrowword
from benchmarks.pictures.lookalikes import lookalike
from benchmarks.pictures.scene import scene
from benchmarks.pictures.worksheets import worksheet
from tests.browser.hosts import launch_chromium
from xwidget import PuzzleError
from xwidget.setting.capture.picture import load_picture
from xwidget.setting.capture.reading import read_grid
from xwidget.setting.capture.suspects import asymmetric

WEARS = (wear.screenshot, wear.scan, wear.photo)
TIMED = 10
OUTCOMES = RIGHT, WARNED, SAID, SILENT = (
    "Right",
    "Right, but warned",
    "Wrong, and said so",
    "Wrong and did not say so",
)


def outcome(data, pattern):
    """With no `pattern` the picture is no crossword, so any grid is wrong."""
    try:
        reading = read_grid(load_picture(data))
    except PuzzleError:
        return SAID if pattern else RIGHT
    read = reading.pattern
    if read == pattern:
        return WARNED if reading.cautions else RIGHT
    if reading.cautions:
        return SAID
    if not pattern or (read.rows, read.cols) != (pattern.rows, pattern.cols):
        return SILENT
    wrong = (read.blocks ^ pattern.blocks) | {bar[0] for bar in read.bars ^ pattern.bars}
    return SAID if wrong <= reading.doubtful | asymmetric(read) else SILENT


def pages(ways, unusual):
    """Newspaper pages, drawn in each of these ways in turn."""

    def page(seed):
        drawn = scene(seed, unusual, smallest=22 if WEARS[seed % 3] is wear.screenshot else 28)
        return ways[seed // 3 % len(ways)](drawn, Random(seed)), drawn.pattern

    return page


def accuracy(kind, draw, seeds):
    """Prints a row of the table for screenshots, for scans and for photos."""
    found = {}
    for seed in seeds:
        image, pattern = draw(seed)
        found[seed] = outcome(WEARS[seed % 3](image, np.random.default_rng(seed)), pattern)
    for index, worn in enumerate(WEARS):
        counts = Counter(found[seed] for seed in seeds if seed % 3 == index)
        print(f"| {kind} | {worn.__name__}s |", *(f"{counts[name]} |" for name in OUTCOMES), flush=True)
    if silent := [seed for seed in seeds if found[seed] == SILENT]:
        print(f"  {SILENT}: seeds {silent}")


def speed(seeds):
    spent, ratios, right = [], [], 0
    for seed in seeds:
        drawn = scene(seed, smallest=28)
        data = wear.photo(drawers.with_pil(drawn, Random(seed)), np.random.default_rng(seed), width=4000)
        began = time.process_time()
        Image.open(io.BytesIO(data)).load()
        decoded = time.process_time()
        right += outcome(data, drawn.pattern) in (RIGHT, WARNED)
        spent.append(time.process_time() - decoded)
        ratios.append(spent[-1] / (decoded - began))
    print(
        f"12 megapixels: median {statistics.median(spent):.2f} s of CPU, slowest {max(spent):.2f} s; "
        f"{statistics.median(ratios):.0f}× Pillow's decoding of the file; {right} of {len(spent)} right"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=20_000, help="the first seed")
    parser.add_argument("--count", type=int, default=270, help="pictures in the usual styles")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    further = range(seeds.stop, seeds.stop + max(options.count // 3, 3))
    ways = [drawers.with_pil, drawers.with_matplotlib]
    print("| Pictures | As |", *(f"{name} |" for name in OUTCOMES))
    with sync_playwright() as playwright:
        printed = partial(drawers.with_chromium, browser=launch_chromium(playwright))
        accuracy("Usual styles", pages([*ways, printed], unusual=False), seeds)
    accuracy("Unusual styles", pages(ways, unusual=True), further)
    accuracy("Arrowwords", arrowword, further)
    accuracy("Half solved", half_solved, further)
    accuracy("Half-solved arrowwords", half_solved_arrowword, further)
    accuracy("Worksheets with drawings", worksheet, further)
    accuracy("No crossword", lookalike, further)
    speed(seeds[:TIMED])


if __name__ == "__main__":
    main()
