"""Arrowwords: the clues are printed in squares of the grid, and there are no numbers."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures.drawers import font
from benchmarks.pictures.drawings import photograph
from benchmarks.pictures.scene import FONTS, WORDS
from xwidget.draft.pattern import Pattern

TINTS = ("#ffffff", "#ffffff", "#e4e4e4", "#ffe9a8", "#cfe3ff", "#ffd2d2", "#f7b84b")
MARGIN = 50
FINER = 3  # it is drawn this many times larger, and reduced, as a printer's type is


def arrowword(seed: int) -> tuple[Image.Image, Pattern]:
    rng = Random(seed)
    rows, cols = rng.randint(7, 15), rng.randint(7, 14)
    side = FINER * rng.randint(44, max(48, min(80, 1000 // max(rows, cols))))
    margin, line, typeface = FINER * MARGIN, FINER * rng.choice([1, 1, 2]), rng.choice(FONTS)
    image = Image.new("RGB", (cols * side + 2 * margin, rows * side + 2 * margin), "white")
    pen = ImageDraw.Draw(image)
    pen.text((margin, margin // 4), "Çengel bulmaca", "black", font(typeface, margin / 2))

    clues, photo = _clue_squares(rng, rows, cols), _photo_squares(rng, rows, cols)
    solid = {square for square in sorted(clues) if rng.random() < 0.1} if rng.random() < 0.25 else set()
    tints, filled = rng.sample(TINTS, rng.choice([1, 1, 1, 2])), rng.choice([0, 0, 0, 0.3])
    capitals, size = rng.random() < 0.3, side * rng.uniform(0.16, 0.22)
    for row, col in Pattern(rows, cols).squares():
        x, y = margin + col * side, margin + row * side
        ground = "black" if (row, col) in solid else rng.choice(tints) if (row, col) in clues else "white"
        pen.rectangle((x, y, x + side, y + side), ground)
        if (row, col) in clues:
            _print_clues(pen, rng, (x, y, side), font(typeface, size), capitals)
        else:
            _draw_arrows(pen, rng, (x, y, side), (row, col - 1) in clues, (row - 1, col) in clues)
            if rng.random() < filled:
                middle = x + side / 2, y + side * 0.56
                pen.text(middle, rng.choice("AEIKLMNRSW"), "navy", font(FONTS[0], side * 0.6), anchor="mm")
    for at in range(0, max(rows, cols) * side + 1, side):
        right, bottom = margin + cols * side, margin + rows * side
        pen.line((min(margin + at, right), margin, min(margin + at, right), bottom), "black", line)
        pen.line((margin, min(margin + at, bottom), right, min(margin + at, bottom)), "black", line)
    if photo:
        (top, left), (bottom, right) = min(photo), max(photo)
        shape = (right - left + 1) * side - line, (bottom - top + 1) * side - line
        image.paste(
            photograph(rng, shape), (margin + left * side + line // 2, margin + top * side + line // 2)
        )
    return image.reduce(FINER), Pattern(rows, cols, "block", frozenset(clues | photo))


def _clue_squares(rng: Random, rows: int, cols: int) -> set[tuple[int, int]]:
    """All or every other square of the top row and left column, and some within."""
    step = rng.choice([1, 2, 2])
    clues = {(0, col) for col in range(0, cols, step)} | {(row, 0) for row in range(0, rows, step)}
    for row, col in rng.sample([(r, c) for r in range(2, rows) for c in range(2, cols)], rows * cols // 6):
        if not {(row + down, col + across) for down in (-1, 0, 1) for across in (-1, 0, 1)} & clues:
            clues.add((row, col))
    return clues


def _photo_squares(rng: Random, rows: int, cols: int) -> set[tuple[int, int]]:
    if min(rows, cols) < 9 or rng.random() < 0.6:
        return set()
    side = rng.choice([3, 4])
    top, left = rng.choice([0, 2, rows - side]), rng.choice([0, 2, cols - side])
    return {(top + row, left + col) for row in range(side) for col in range(side)}


def _print_clues(pen, rng, square, typeface, capitals) -> None:
    """One clue of one to four lines, or two clues with a rule between them."""
    x, y, side = square
    halves = rng.choice([1, 1, 1, 2])
    if halves == 2:
        pen.line((x, y + side / 2, x + side, y + side / 2), "black", FINER)
    for half in range(halves):
        count = rng.choice([1, 2, 2]) if halves == 2 else rng.choice([1, 2, 2, 3, 3, 3, 4])
        for index in range(count):
            text = " ".join(rng.choices(WORDS, k=rng.choice([2, 3])))
            text = text.upper() if capitals else text.capitalize() if index == 0 else text
            room = side * rng.uniform(0.55, 0.9)
            while pen.textlength(text, typeface) > room:
                text = text[:-1]
            middle = y + side * (half + 0.5) / halves + (index - (count - 1) / 2) * typeface.size * 1.05
            pen.text((x + side / 2, middle), text.strip(), "black", typeface, anchor="mm")


def _draw_arrows(pen, rng, square, from_left, from_above) -> None:
    """Into the square from each clue beside it: straight, or bent."""
    x, y, side = square
    for wanted, swapped in ((from_left, False), (from_above, True)):
        bent = rng.random() < 0.3
        shaft = [(0, 0.2), (0.22, 0.2), (0.22, 0.36)] if bent else [(0, 0.5), (0.1, 0.5)]
        head = [(0.15, 0.36), (0.29, 0.36), (0.22, 0.48)] if bent else [(0.1, 0.42), (0.1, 0.58), (0.22, 0.5)]
        shaft, head = (
            [(x + side * (v if swapped else u), y + side * (u if swapped else v)) for u, v in points]
            for points in (shaft, head)
        )
        if wanted:
            pen.line(shaft, "black", FINER)
            pen.polygon(head, "black")
