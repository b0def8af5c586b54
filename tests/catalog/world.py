"""A library and the stand-in sites, on one clock that a test can set."""

import datetime as dt

from xwidget.library import Library, fetch
from xwidget.solving.player import Player
from xwidget.store import Store, standings


class World:
    def __init__(self, site, moment="2026-06-15T12:00Z"):
        self.site = site
        self.set(moment)
        site.now = lambda: self.time
        self.library = Library(Store(None), site.now)

    def fetch(self, *source_and_day):
        with self.library.as_default():
            return fetch(*source_and_day)

    def set(self, moment):
        self.time = dt.datetime.fromisoformat(moment).timestamp()

    def asked(self):
        """The paths requested since the last call."""
        paths = self.site.paths
        self.site.requests.clear()
        return paths

    def start(self, puzzle):
        self.time += 1
        Player(self.library.open(puzzle)).write(puzzle.words[0].squares[0], "X")
        return puzzle

    def solve(self, puzzle):
        player = Player(self.library.open(puzzle))
        for square, cell in puzzle.squares():
            if cell.open:
                player.write(square, cell.answer)
        return puzzle

    def skip(self, puzzle):
        standings.skip(self.library.store, puzzle.key, self.time)
        return puzzle
