"""Solves made as a page would make them, at chosen times."""

import datetime as dt
import itertools
from dataclasses import replace

from xwidget.game import Move
from xwidget.library import Library
from xwidget.puzzle import Puzzle

CLUES = {"1A": "Mouser", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}
RING = Puzzle.from_rows(["CAT", "A#O", "BOY"], CLUES, title="Ring")
KITAP = Puzzle.from_rows(
    ["KİTAP", "U###A", "ŞEKER"],
    {"1A": "Okunur", "3A": "Çaya atılır", "1D": "Uçan hayvan", "2D": "Golfte bir terim"},
    title="Işıl ışıl $5$",
    lang="tr",
)
_pages = itertools.count()


def moment(text):
    """Seconds since 1970 of an ISO time, which is in UTC unless it says otherwise."""
    when = dt.datetime.fromisoformat(text)
    return when.replace(tzinfo=when.tzinfo or dt.UTC).timestamp()


def daily(day, source="haberturk", puzzle=RING):
    return replace(puzzle, source=source, ref=str(day), date=dt.date.fromisoformat(str(day)))


class Page:
    def __init__(self, puzzle, at="2024-03-01T09:00"):
        self.session = Library.default().open(puzzle)
        self.at = moment(at)
        self.origin, self.seq = f"page:{next(_pages)}", 0

    def send(self, kind, squares=(), letters=(), dt=0.0, **more):
        self.seq += 1
        self.at += dt
        move = Move(kind, tuple(squares), tuple(letters), self.origin, self.seq, self.at, dt, **more)
        self.session.change(lambda: self.session.log.add([move]))
        return self

    def places(self, word):
        return [self.session.rules.place(square) for square in self.session.puzzle.word(word).squares]

    def type(self, word, text, seconds=0.0):
        """Select `word`, think for `seconds`, and type from its first square."""
        self.send("select", word=word).send("tick", dt=seconds)
        for place, letter in zip(self.places(word), text, strict=False):
            self.send("write", [place], [letter], word=word)
        return self

    def finish(self, seconds=0.0):
        self.send("tick", dt=seconds)
        for word in self.session.puzzle.words:
            if self.session.solve.finished is None:
                self.type(word.id, word.answer)
        return self


def solve(puzzle, finished="2024-03-01T09:00", seconds=60.0, reveal=False):
    page = Page(puzzle, finished)
    page.at -= seconds
    if reveal:
        page.send("reveal", [0])
    return page.finish(seconds)
