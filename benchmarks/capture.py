"""How often a capture has every square right, and how long a 12-megapixel photo takes.

The pictures are synthetic. Seeds below 10,000 are for working on the method; the default ones are not.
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
from benchmarks.pictures.scene import scene
from tests.browser.hosts import launch_chromium
from xwidget import PuzzleError
from xwidget.authoring.capture.picture import load_picture
from xwidget.authoring.capture.reading import read_grid

WEARS = (wear.screenshot, wear.scan, wear.photo)
TIMED = 10


def outcome(data, pattern):
    try:
        reading = read_grid(load_picture(data))
    except PuzzleError:
        return "no grid"
    if reading.pattern == pattern:
        return "right"
    if (reading.pattern.rows, reading.pattern.cols) != (pattern.rows, pattern.cols):
        return "wrong size"
    wrong = (reading.pattern.blocks ^ pattern.blocks) | {
        bar[0] for bar in reading.pattern.bars ^ pattern.bars
    }
    return "wrong, marked doubtful" if wrong <= reading.doubtful else "wrong"


def accuracy(seeds, ways, unusual):
    counts = {worn.__name__: Counter() for worn in WEARS}
    for seed in seeds:
        worn, (name, draw) = WEARS[seed % 3], list(ways.items())[seed // 3 % len(ways)]
        drawn = scene(seed, unusual, smallest=22 if worn is wear.screenshot else 28)
        found = outcome(worn(draw(drawn, Random(seed)), np.random.default_rng(seed)), drawn.pattern)
        counts[worn.__name__][found] += 1
        if found != "right":
            print(f"  seed {seed}, {worn.__name__} of {name}: {found}", flush=True)
    for kind, count in counts.items():
        print(f"{kind}: {count['right']} of {count.total()} right ({count['right'] / count.total():.1%})")


def speed(seeds):
    spent, ratios, right = [], [], 0
    for seed in seeds:
        drawn = scene(seed, smallest=28)
        data = wear.photo(drawers.with_pil(drawn, Random(seed)), np.random.default_rng(seed), width=4000)
        began = time.process_time()
        Image.open(io.BytesIO(data)).load()
        decoded = time.process_time()
        right += outcome(data, drawn.pattern) == "right"
        spent.append(time.process_time() - decoded)
        ratios.append(spent[-1] / (decoded - began))
    print(
        f"12 megapixels: median {statistics.median(spent):.2f} s of CPU, slowest {max(spent):.2f} s; "
        f"{statistics.median(ratios):.0f}× Pillow's decoding of the file; {right} of {len(spent)} right"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=10_000, help="the first seed")
    parser.add_argument("--count", type=int, default=270, help="pictures in the usual styles")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.count)
    ways = {"PIL": drawers.with_pil, "matplotlib": drawers.with_matplotlib}
    with sync_playwright() as playwright:
        printed = partial(drawers.with_chromium, browser=launch_chromium(playwright))
        print("Usual styles")
        accuracy(seeds, ways | {"HTML": printed}, unusual=False)
    print("Unusual styles")
    accuracy(range(seeds.stop, seeds.stop + max(options.count // 3, 3)), ways, unusual=True)
    speed(seeds[:TIMED])


if __name__ == "__main__":
    main()
