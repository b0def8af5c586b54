"""Laying out word lists, beside crossword-layout-generator, and marking a large class.

Run `python -m benchmarks.layout [SEEDS [LIST.csv ...]]`.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from xwidget import Exercise
from xwidget.library import Library
from xwidget.tables.glossary.reading import read_glossary
from xwidget.teaching.layout import lay_out

HERE = Path(__file__).parent
LISTS = HERE.parent.parent / "shared" / "wordlists"
CLASS, STUDENTS = 30, 1000
PEER = """
const { generateLayout } = require("crossword-layout-generator");
const words = JSON.parse(process.argv[1]).map((answer) => ({ answer, clue: "" }));
console.log = () => {};
const start = process.cpuUsage();
const { result } = generateLayout(words);
const seconds = process.cpuUsage(start).user / 1e6;
const laid = result.filter((w) => w.startx).map((w) => [w.answer, w.starty, w.startx, w.orientation]);
process.stdout.write(JSON.stringify([laid, seconds]));
"""

Laid = Sequence[tuple[str, int, int, str]]


def measure(laid: Laid) -> tuple[int, int, int]:
    """Words placed, crossings, and the area of the bounding box."""
    squares = [
        (row + step, col) if direction == "down" else (row, col + step)
        for word, row, col, direction in laid
        for step in range(len(word))
    ]
    height, width = (max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True))
    return len(laid), len(squares) - len(set(squares)), height * width


def ours(words: list[str], seed: int) -> tuple[int, int, int, float]:
    start = time.process_time()
    positions = lay_out(words, seed)
    seconds = time.process_time() - start
    return *measure([(word, *at) for word, at in zip(words, positions, strict=True) if at]), seconds


def peers(words: list[str]) -> tuple[int, int, int, float]:
    output = subprocess.check_output(["node", "-e", PEER, json.dumps(words)], cwd=HERE)
    laid, seconds = json.loads(output)
    return *measure(laid), seconds


def compare(path: Path, seeds: int) -> None:
    words = [entry.answer.upper() for entry in read_glossary(path).terms]
    runs = zip(*(ours(words, seed) for seed in range(seeds)), strict=True)
    print(f"{path.name}, {seeds} seeds: median (range), the peer's figure, and the ratio")
    for name, found, peer in zip(("placed", "crossings", "area", "seconds"), runs, peers(words), strict=True):
        spread = f"({min(found):.3g}–{max(found):.3g})"
        print(f"  {name:10} {median(found):6.3g} {spread:12} {peer:6.3g} {median(found) / peer:6.2f}x")


def mark_a_class(path: Path) -> None:
    exercise = Exercise.from_words(path, library=Library.scratch())
    for word in exercise.puzzle.words[::2]:
        exercise.write(word.id, word.answer)
    exercise.grade([])  # imports pandas
    with tempfile.TemporaryDirectory() as folder:
        files = [exercise.submit(Path(folder, f"{n}.json"), f"Student {n}") for n in range(STUDENTS)]
        start = time.process_time()
        for file in files:
            json.loads(file.read_bytes())
        read = time.process_time()
        exercise.grade(folder)
        seconds = time.process_time() - read
    print(f"Marking {STUDENTS} of {path.name}: {seconds:.2f} s, {seconds / (read - start):.0f}x parsing them")


def lay_out_a_class(path: Path) -> None:
    """A handout for each student, in a layout of their own, beside making the exercise, or one handout."""
    words = [(entry.answer, entry.clue) for entry in read_glossary(path).terms[:20]]
    start = time.process_time()
    exercise = Exercise.from_words(words, library=Library.scratch())
    one = time.process_time() - start
    with tempfile.TemporaryDirectory() as folder:
        exercise.handouts(["Student"], folder)
        single = time.process_time() - start - one
        exercise.handouts([f"Student {n}" for n in range(CLASS)], folder)
    seconds = time.process_time() - start - one - single
    ratios = f"{seconds / one:.1f}x making the exercise, {seconds / single:.1f}x one student's"
    print(f"{CLASS} layouts of {len(words)} words: {seconds:.2f} s, {ratios}")


def main(seeds: str = "5", *files: str) -> None:
    paths = list(map(Path, files)) or sorted(LISTS.glob("*.csv"))
    if not paths:
        print("Skipped: give it word lists, as CSV files.")
        return
    for path in paths:
        compare(path, int(seeds))
    lay_out_a_class(paths[-1])
    mark_a_class(paths[-1])


if __name__ == "__main__":
    main(*sys.argv[1:])
