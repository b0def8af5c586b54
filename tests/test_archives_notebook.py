"""The archives notebook on a reader's own folder, with files that are undated, unreadable and years apart."""

import datetime as dt
from dataclasses import replace
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat

import xwidget as xw
from tests.formats.made import RING

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "archives.ipynb"


def test_the_chart_counts_every_file_and_keeps_its_colours(tmp_path, monkeypatch):
    (folder := tmp_path / "mine").mkdir()
    for n, date in enumerate([dt.date(1999, 5, 1), dt.date(2024, 3, 1), dt.date(2024, 3, 1), None]):
        xw.write(replace(RING, title=f"Ring {'abcd'[n]}", date=date), folder / f"{'abcd'[n]}.ipuz")
    (folder / "broken.puz").write_bytes(b"cut off")
    figures, names = [], {}
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda figure, *_, **__: figures.append(figure))
    for cell in nbformat.read(NOTEBOOK, as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source.replace("FOLDER = None", f"FOLDER = {str(folder)!r}"), names)
    plt.close("all")

    def drawn(rows):
        names["explorer"] = xw.browse(rows)
        names["draw"]()
        stacks = figures.pop().axes[0].containers
        counts = {bars.get_label(): list(bars.datavalues) for bars in stacks if any(bars.datavalues)}
        return counts, {bars.get_label(): bars[0].get_facecolor() for bars in stacks}

    counts, colours = drawn(names["table"])
    assert counts == {"new": [1, 2, 1], "unreadable": [0, 0, 1]}
    assert drawn(names["table"].head(1)) == ({"new": [1, 0, 0]}, colours)
    assert drawn(names["table"].head(0)) == ({}, colours)
