"""Reading a 21×21 .puz, against puzpy's bare read and numbering: `python -m benchmarks.reading [FILE]`."""

from __future__ import annotations

import random
import string
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import puz

import xwidget as xw
from xwidget.puzzle import find_fields, grid_of

SIDE = 21
ROUNDS, CALLS = 15, 20


def sunday() -> xw.Puzzle:
    """Random letters with a Sunday puzzle's share of blocks and length of clues."""
    chance = random.Random(0)
    rows = [
        ["#" if (col + 2 * row) % 7 == 0 else chance.choice(string.ascii_uppercase) for col in range(SIDE)]
        for row in range(SIDE)
    ]
    clues = {field.id: f"A clue of usual length, {field.id}" for field in find_fields(grid_of(rows))}
    return xw.Puzzle.from_rows(rows, clues, title="Sunday")


def milliseconds(*jobs: Callable[[], object]) -> list[float]:
    """The least CPU time of each job, taking turns so that they meet the same noise."""

    def once(job: Callable[[], object]) -> float:
        start = time.process_time()
        for _ in range(CALLS):
            job()
        return (time.process_time() - start) / CALLS * 1000

    return [min(times) for times in zip(*([once(job) for job in jobs] for _ in range(ROUNDS)), strict=True)]


def report(path: Path) -> None:
    peer, ours = milliseconds(lambda: puz.read(str(path)).clue_numbering(), lambda: xw.read(path))
    print(f"{xw.read(path)!r}: puzpy {peer:.2f} ms, xwidget {ours:.2f} ms, {ours / peer:.2f}× (target: 3×)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for path in sys.argv[1:] or [xw.write(sunday(), Path(folder) / "sunday.puz")]:
            report(Path(path))
