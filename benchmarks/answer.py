"""An answer's history in 15,000 made-up puzzles, or in your own: `python -m benchmarks.answer [FOLDER]`.

Its CPU time is compared with filtering a table of all the clues that is already in memory.
"""

import os
import sys
import tempfile

import xwidget as xw
from benchmarks.folder import seconds
from xwidget.samples.made_up_folder import make_folder

USES = (3, 30, 300, 1000)


def main(folder=None):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XWIDGET_DIR"] = f"{scratch}/store"
        xw.add_folder(folder or make_folder(f"{scratch}/puzzles", 15_000), "mine")
        measure("mine")


def measure(source):
    table = xw.clues(source=source, spoilers=True)
    counts = table["answer"].value_counts()
    print(f"{len(table):,} clues")
    for uses in USES:
        compare(table, (counts - uses).abs().idxmin(), source)


def compare(table, word, source):
    def filtered():
        return table[table["answer"] == word]

    def card():
        return xw.answer(word, source, spoilers=True)

    assert sorted(card().uses["clue"]) == sorted(filtered()["clue"])
    peer, *ours = seconds(filtered, card, lambda: card()._repr_html_(), lambda: card().uses, rounds=9)
    call, shown, tabled = (f"{time * 1000:.1f} ms ({time / peer:.2f}×)" for time in ours)
    print(f"{word}, {len(filtered())} uses: filter {peer * 1000:.0f} ms; answer() {call},")
    print(f"  with its card {shown}, with its table {tabled}")


if __name__ == "__main__":
    main(*sys.argv[1:])
