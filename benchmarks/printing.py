"""Making PDFs, beside Typst's setting of a bare page.

Run `python -m benchmarks.printing [PUZZLE ...]`.
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import typst
from pypdf import PdfReader

import xwidget as xw
from benchmarks.layout import CLASS, LISTS
from xwidget.library import Library


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main(*files: str) -> None:
    bare = median(seconds(partial(typst.compile, f"Page {n}".encode())) for n in range(5))
    print(f"Typst sets a bare page in {bare:.2f} s, with its search for fonts")
    puzzles = [*map(xw.read, files)] or [xw.Crossword.sample(name).puzzle for name in ("mini", "kare")]
    with tempfile.TemporaryDirectory() as folder:
        runs, path = defaultdict(list), Path(folder, "x.pdf")
        for puzzle in puzzles:
            taken = seconds(partial(xw.write, puzzle, path))
            runs[puzzle.cols, puzzle.rows].append((taken, len(PdfReader(path).pages) == 1))
        for (cols, rows), found in sorted(runs.items()):
            taken, single = median(each for each, _ in found), sum(fits for _, fits in found)
            print(f"{cols}×{rows}: {taken:.2f} s, {taken / bare:.1f}x; {single} of {len(found)} on one page")
        for words in sorted(LISTS.glob("*.csv"))[:1]:
            exercise = xw.Exercise.from_words(words, n=20, library=Library.scratch())
            names = [f"Student {n}" for n in range(CLASS)]
            pages, sheets = (
                seconds(partial(exercise.handouts, names, Path(folder, "out"), s)) for s in (".html", ".pdf")
            )
            print(f"{CLASS} sheets and keys of {words.name}: {sheets:.1f} s, {sheets / pages:.1f}x as HTML")


if __name__ == "__main__":
    main(*sys.argv[1:])
