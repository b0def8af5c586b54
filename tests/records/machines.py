"""Several computers, each with a store of its own."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import xwidget as xw
from tests.records.solving import RING
from xwidget.library import Library


class Machine:
    def __init__(self, parent, name=None):
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        if name:
            with self.use():
                xw.configure(name=name)

    @contextmanager
    def use(self):
        before, os.environ["XWIDGET_DIR"] = os.environ["XWIDGET_DIR"], str(self.folder)
        try:
            yield
        finally:
            os.environ["XWIDGET_DIR"] = before

    def export(self):
        with self.use():
            return xw.export_record(self.folder / "record.gz")

    def send_to(self, other):
        file = self.export()
        with other.use():
            return xw.import_record(file)

    def grid(self, puzzle=RING):
        with self.use():
            return "".join(letter or "." for letter in Library.default().open(puzzle).solve.letters)

    def times(self):
        with self.use():
            return [(row.seconds, row.replay) for row in xw.history().itertuples()]
