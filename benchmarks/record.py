"""What a long record costs: `python -m benchmarks.record`. Every solve is a made-up one of the 8×8 sample."""

import datetime as dt
import os
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

import pandas as pd

import xwidget as xw
from xwidget.analysis.demo import made_up_solve
from xwidget.library import Library
from xwidget.samples import sample
from xwidget.solving.player import Player
from xwidget.store import solves

PUZZLE = sample("kare")
SIZES = (0, 1_000, 10_000)
BARE = """SELECT id, source, date, title, finished, seconds, status, checks, reveals, replay, scripted,
          squares, puzzle FROM solves WHERE finished IS NOT NULL"""


def use(folder):
    os.environ["XWIDGET_DIR"] = str(folder)
    return Library.default()


def fill(folder, days):
    store, chance = use(folder).store, random.Random(0)
    with store.writing():
        for ago in range(days):
            day = dt.date.today() - dt.timedelta(ago)
            puzzle = replace(PUZZLE, source="haberturk", ref=str(day), date=day)
            solves.add_first(store, made_up_solve(puzzle, chance))
    store.query("PRAGMA wal_checkpoint(TRUNCATE)")
    return folder


def cost(job):
    start = time.process_time()
    job()
    return time.process_time() - start


def costs(jobs, rounds):
    """The median CPU time of each job. They take turns, so that a noisy moment falls on them all."""
    times = [[cost(job) for job in jobs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def compare(name, job, baseline, against, rounds):
    ours, theirs = costs([job, baseline], rounds)
    print(f"{name:<18}{ours * 1000:10.2f} ms {ours / theirs:6.2f}× {against}")


def opening(library):
    refs = count()
    return lambda: library.open(replace(PUZZLE, source="haberturk", ref=f"new-{next(refs)}"))


def storing(library):
    player, turns = Player(library.open(PUZZLE)), count()
    return lambda: player.write((0, 0), "XY"[next(turns) % 2])


def growth(small, large):
    def export():
        xw.export_record(Path(os.environ["XWIDGET_DIR"], "record.gz"))

    def import_elsewhere():
        folder = Path(os.environ["XWIDGET_DIR"])
        use(folder / "elsewhere")
        xw.import_record(folder / "record.gz")

    jobs = {
        "history()": (xw.history, 9),
        "stats()": (xw.stats, 9),
        "stats.plot()": (lambda: xw.stats("haberturk").plot(), 5),
        "stats.calendar()": (lambda: xw.stats("haberturk").calendar(), 5),
        "archive(), a year": (lambda: xw.archive("haberturk", str(dt.date.today().year - 1)), 5),
        "moves()": (xw.moves, 1),
        "clues(), first": (xw.clues, 1),
        "clues(), again": (xw.clues, 3),
        "clues(), a search": (lambda: xw.clues("K?T?P"), 3),
        "export_record()": (export, 1),
        "import_record()": (import_elsewhere, 1),
    }
    for name, (job, rounds) in jobs.items():
        on_large, on_small = (lambda f=folder, job=job: (use(f), job()) for folder in (large, small))
        compare(name, on_large, on_small, "its cost with a tenth of the solves", rounds)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        empty, small, large = (fill(Path(scratch, str(size)), size) for size in SIZES)
        library = use(large)
        moves = library.store.query("SELECT avg(moves) FROM solves")[0][0]
        size = library.store.path.stat().st_size / SIZES[-1] / 1000
        print(f"With {SIZES[-1]:,} solves of {moves:.0f} moves: {size:.1f} kB each, with its puzzle")
        with closing(sqlite3.connect(library.store.path)) as db:
            compare("history()", xw.history, lambda: pd.read_sql(BARE, db), "pandas.read_sql", 15)
        growth(small, large)
        for name, job in (("opening a puzzle", opening), ("storing a move", storing)):
            compare(name, job(library), job(use(empty)), "an empty store", 500)


if __name__ == "__main__":
    main()
