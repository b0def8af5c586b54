"""Synthetic puzzles with about a newspaper's share of blocks and length of words."""

import random
import string

from xwidget import Puzzle


def synthetic(size):
    """A 15×15 has 78 clues, and a 21×21 has 144."""
    chance = random.Random(size)
    rows = [
        [
            "#" if size > 5 and (col + 5 * row) % 7 == 4 else chance.choice(string.ascii_uppercase)
            for col in range(size)
        ]
        for row in range(size)
    ]
    words = Puzzle.from_rows(rows).words
    return Puzzle.from_rows(
        rows, {word.id: f"A clue of everyday length for {word.id.lower()}" for word in words}
    )
