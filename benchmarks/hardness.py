"""How well `hardness` follows the weekday: `python -m benchmarks.hardness FOLDER [FIRST_YEAR]`.

The folder holds a daily that gets harder from Monday to Saturday, or has done so since FIRST_YEAR.
It also fits the weights of `analysis/measures.py` again, on the even years from then on.
"""

import os
import sys
import tempfile

import numpy as np

import xwidget as xw
from xwidget.analysis.measures import Measures, Signs
from xwidget.catalog.answers import at_hand
from xwidget.library import Library


def report(source, first_year):
    table = xw.archive(source).set_index("puzzle").dropna(subset=["date", "hardness"])
    table = table.assign(year=table["date"].dt.year, weekday=table["date"].dt.day_of_week).query(
        "weekday < 6"
    )
    since = table[table["year"] >= first_year]
    fitted, held_out = (since[since["year"] % 2 == parity] for parity in (0, 1))
    parts = {"even years": fitted, "odd years": held_out, "both": since, "earlier": table.drop(since.index)}
    for name, part in (parts | {"all": table}).items():
        print(
            f"{name}: {part['hardness'].rank().corr(part['weekday'].rank()):.3f} over {len(part):,} puzzles"
        )
    signs = Measures(at_hand(Library.default().catalog, source)).signs.loc[fitted.index].assign(constant=1)
    *weights, _ = np.linalg.lstsq(signs, fitted["weekday"], rcond=None)[0].round(1).tolist()
    print(Signs(*weights))


def main(folder, first_year="0"):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XWIDGET_DIR"] = scratch
        report(xw.add_folder(folder, "daily").name, int(first_year))


if __name__ == "__main__":
    main(*sys.argv[1:])
