"""What playing costs Python: the import, and storing a move."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.grids import synthetic
from xwidget import Crossword
from xwidget.library import Library
from xwidget.store import Store

IMPORTS, MOVES = 61, 1500


def import_time(statement, bytecode):
    """With compiled bytecode for every module, as after `pip install`."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    code = f"import time; start = time.process_time(); {statement}; print(time.process_time() - start)"
    return float(subprocess.check_output([sys.executable, "-c", code], env=env))


def move_times(folder):
    """From the page's message to the commit and the traits, with the sizes taking turns."""
    library = Library(Store(folder))
    widgets = {size: Crossword(synthetic(size), library=library) for size in (5, 21)}
    times = {size: [] for size in widgets}
    for seq in range(1, MOVES + 1):
        for size, widget in widgets.items():
            places = widget._solve.session.rules.playable
            move = {"kind": "write", "squares": [places[seq % len(places)]], "letters": [str(seq % 7)]}
            batch = [move | {"seq": seq, "at": time.time(), "dt": 0.2, "word": "1A", "cursor": 0}]
            start = time.perf_counter()
            widget._solve.moves(widget._base["solve"], "page:bench", batch)
            times[size].append(time.perf_counter() - start)
    for widget in widgets.values():
        widget.close()
    return {size: median(samples) for size, samples in times.items()}


def main():
    statements = ("from xwidget import Crossword", "import anywidget")
    with tempfile.TemporaryDirectory() as cache:
        runs = [[import_time(statement, cache) for statement in statements] for _ in range(IMPORTS)]
    ours, bare = map(median, zip(*runs, strict=True))
    print(
        f"Import: {ours * 1000:.0f} ms to anywidget's {bare * 1000:.0f} ms = {ours / bare:.2f}× (at most 1.4)"
    )
    with tempfile.TemporaryDirectory() as folder:
        move = move_times(Path(folder))
    print(f"Storing a move, 21×21 to 5×5: {move[21] * 1000:.2f} ms = {move[21] / move[5]:.2f}× (at most 2)")


if __name__ == "__main__":
    main()
