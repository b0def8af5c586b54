"""Filling a pattern with Qxw, in its batch mode."""

from __future__ import annotations

import math
import os
import re
import resource
import shutil
import subprocess
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

PROGRAM = shutil.which("qxw") or shutil.which("qxw", path="/usr/games")  # Debian's is not on every PATH

Rows = list[str]


class Qxw:
    """Qxw with a word list. Its times are CPU times, less that of starting and of reading the list."""

    def __init__(self, words: Iterable[str], folder: Path) -> None:
        self._folder = folder
        (folder / "words.txt").write_text("\n".join(words) + "\n")
        self.start_up = min(self._run(["a b c"], 10)[1] for _ in range(3))

    def fill(self, pattern: Rows, seconds: float) -> tuple[Rows | str, float]:
        rows = [[(row, col) for col in range(len(line))] for row, line in enumerate(pattern)]
        lines = (
            groupby(line, lambda at: pattern[at[0]][at[1]]) for line in (*rows, *zip(*rows, strict=True))
        )
        runs = [list(run) for line in lines for square, run in line if square != "#"]
        runs = [run for run in runs if len(run) > 1]
        deck = [" ".join(f"r{row}c{col}" for row, col in run) for run in runs]
        words, taken = self._run(deck, seconds + self.start_up)
        taken = max(0, taken - self.start_up)
        if not words:
            return "no fill", taken
        letters = {
            at: letter
            for run, word in zip(runs, words, strict=True)
            for at, letter in zip(run, word, strict=True)
        }
        return ["".join(letters.get(at, "#") for at in row) for row in rows], taken

    def _run(self, deck: list[str], seconds: float) -> tuple[list[str], float]:
        """The word for each line of a deck, if there is a fill, and the time that the process took."""
        (self._folder / "deck.qxd").write_text("\n".join([".DICTIONARY 1 words.txt", ".UNIQUE 1", *deck, ""]))
        limit, before = math.ceil(seconds), os.times()
        done = subprocess.run(
            [str(PROGRAM), "-b", "deck.qxd"],
            cwd=self._folder,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)),
        )
        after = os.times()
        taken = after.children_user + after.children_system - before.children_user - before.children_system
        return re.findall(r"^W\d+ (\w+)", done.stdout, re.M) if done.returncode == 0 else [], taken
