"""A folder of made-up 15×15 puzzles: `python -m benchmarks.folder [HOW_MANY]`. Times are CPU times.

By default it has a million clues.
"""

import datetime as dt
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import puz

import xwidget as xw
from benchmarks.grids import synthetic

LETTERS = "EEEEEAAAASSSTTTOOORRRIIINNLLDDCMPUHGBYFWKVXZJQ"
SEARCHES = {
    "K?T?P": "^K.T.P$",
    "?A??E": "^.A..E$",
    "???": "^...$",
    "ST*": "^ST",
    "*ING": "ING$",
    "*TRA*": "TRA",
}
USE = """
import time, xwidget as xw
xw.archive, xw.clues  # imports pandas
for call in (lambda: xw.archive("mine"), lambda: xw.clues("K?T?P", source="mine", spoilers=True)):
    start = time.process_time()
    call()
    print(time.process_time() - start)
for call, options in ((xw.clues, {"text": "clue 12"}), (xw.recurring, {})):
    call(source="mine", spoilers=True, **options)
    print(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0])
"""


def make(folder, count):
    """One puzzle a day, in a folder for each month. The letters are random, and no two clues are the same."""
    chance = random.Random(0)
    file = puz.read(str(xw.write(synthetic(15), folder / "model.puz")))
    (folder / "model.puz").unlink()
    for n in range(count):
        file.title = f"Puzzle {n}"
        file.solution = "".join(c if c == "." else chance.choice(LETTERS) for c in file.solution)
        file.clues = [f"Made-up clue {chance.getrandbits(36)}" for _ in file.clues]
        path = folder / f"{dt.date(1998, 1, 1) + dt.timedelta(n):%Y/%m/%d}.puz"
        path.parent.mkdir(parents=True, exist_ok=True)
        file.save(str(path))


def seconds(*jobs, rounds=5):
    """The least time of each job, taking turns so that they meet the same noise."""

    def once(job):
        start = time.process_time()
        job()
        return time.process_time() - start

    return [min(times) for times in zip(*([once(job) for job in jobs] for _ in range(rounds)), strict=True)]


def walk(folder):
    return [os.stat(f"{parent}/{name}") for parent, _, names in os.walk(folder) for name in names]  # noqa: PTH116


def read_with_puzpy(folder):
    for path in folder.rglob("*.puz"):
        puz.read(str(path)).clue_numbering()


def main(count=12_821):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "puzzles"
        folder.mkdir()
        make(folder, count)
        add, archive = xw.add_folder, xw.archive
        os.environ["XWIDGET_DIR"] = f"{scratch}/store"
        peer, ours = seconds(lambda: read_with_puzpy(folder), lambda: add(folder, "mine"), rounds=1)
        print(f"first index of {count:,}: {ours:.1f} s, {ours / peer:.2f}× puzpy")
        print(f"  memory so far {_peak():.0f} MB")
        bare, ours = seconds(lambda: walk(folder), lambda: archive("mine"))
        print(f"later archive(): {ours * 1000:.0f} ms, {ours / bare:.2f}× a bare walk")
        answers = xw.clues(source="mine", spoilers=True)["answer"]
        print(f"{len(answers):,} clues; memory with all of them in a table {_peak():.0f} MB")
        for pattern, regex in SEARCHES.items():
            compare_search(answers, pattern, regex)
        output = subprocess.run([sys.executable, "-c", USE], capture_output=True, text=True, check=True)
        first_archive, first_search, peak, recurring = map(float, output.stdout.split())
        print(f"in a new kernel: archive() {first_archive * 1000:.0f} ms, first search {first_search:.2f} s,")
        print(f"  memory after a pattern and a text search {peak / 1024:.0f} MB")
        print(f"  and after recurring() too {recurring / 1024:.0f} MB")
        print(f"the store: {sum(f.stat().st_size for f in Path(scratch, 'store').iterdir()) / 2**20:.0f} MB")


def compare_search(answers, pattern, regex):
    def search():
        return xw.clues(pattern, source="mine", spoilers=True)

    assert list(search()["answer"]) == list(answers[answers.str.contains(regex)])
    peer, ours = seconds(lambda: answers.str.contains(regex), search)
    speed = f"{ours * 1000:.1f} ms, {ours / peer:.2f}× the mask of str.contains"
    print(f"clues({pattern!r}): {len(search()):,} rows, {speed}")


def _peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
