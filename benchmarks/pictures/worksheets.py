"""Children's worksheets: only the words' squares are drawn, and drawings touch them."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures.drawers import font
from benchmarks.pictures.drawings import clip_art
from benchmarks.pictures.scene import FONTS
from xwidget.draft.pattern import Pattern
from xwidget.puzzle import number_grid

MARGIN = 4  # in squares


def worksheet(seed: int) -> tuple[Image.Image, Pattern]:
    rng = Random(seed)
    pattern, side, line = _crossing_words(rng), rng.randint(32, 52), rng.choice([1, 2, 2, 3])
    image = Image.new("RGB", [side * (count + 2 * MARGIN) for count in (pattern.cols, pattern.rows)], "white")
    pen, typeface = ImageDraw.Draw(image), rng.choice(FONTS)
    pen.text((side, side // 4), "Name: ________  Find the words", "black", font(typeface, side * 0.6))

    squares = set(pattern.squares()) - pattern.blocks
    for top, left, size in _places_beside(rng, squares, pattern):
        x, y, spill = side * (left + MARGIN), side * (top + MARGIN), side * rng.uniform(0, 0.15)
        clip_art(pen, rng, (x - spill, y - spill, x + side * size + spill, y + side * size + spill))
    cells, numbered = number_grid(pattern.cells())[0], rng.random() < 0.75
    before, after = line // 2, (line - 1) // 2
    for row, col in sorted(squares):
        x, y = side * (col + MARGIN), side * (row + MARGIN)
        pen.rectangle((x - before, y - before, x + side + after, y + side + after), "white", "black", line)
        if numbered:
            pen.text((x + 2 + line, y + line), cells[row][col].number, "black", font(typeface, side * 0.27))
    return image, pattern


def _crossing_words(rng: Random) -> Pattern:
    """Words that touch only where they cross."""
    words = [[(0, col) for col in range(rng.randint(6, 10))]]
    squares, wanted = set(words[0]), rng.randint(6, 14)
    for _ in range(400):
        crossed = rng.choice(words)
        (row, col), length = rng.choice(crossed), rng.randint(3, 8)
        down, across = (1, 0) if crossed[0][0] == crossed[1][0] else (0, 1)
        start = -rng.randrange(length)
        first, *word, last = [
            (row + n * down, col + n * across) for n in range(start - 1, start + length + 1)
        ]
        new = [square for square in word if square not in squares]
        beside = {(r + way * across, c + way * down) for r, c in new for way in (-1, 1)} | {first, last}
        if len(words) < wanted and len(new) == length - 1 and not beside & squares:
            words.append(word)
            squares.update(word)
    rows, cols = zip(*squares, strict=True)
    whole = Pattern(max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)
    moved = {(row - min(rows), col - min(cols)) for row, col in squares}
    return Pattern(whole.rows, whole.cols, "block", frozenset(whole.squares()) - moved)


def _places_beside(
    rng: Random, squares: set[tuple[int, int]], pattern: Pattern
) -> list[tuple[int, int, int]]:
    """The top, left and size of bare places that each touch the grid."""
    places, taken = [], set(squares)
    for _ in range(300):
        size = rng.choice([2, 2, 3])
        top, left = rng.randint(-size, pattern.rows), rng.randint(-size, pattern.cols)
        place = {(top + row, left + col) for row in range(size) for col in range(size)}
        round_it = {
            (r + down, c + across) for r, c in place for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))
        }
        if len(places) < 8 and not place & taken and round_it & squares:
            places.append((top, left, size))
            taken |= place
    return places
