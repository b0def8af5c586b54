"""Pictures that are ruled in squares and are no crossword."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from string import ascii_uppercase

from PIL import Image, ImageDraw

from benchmarks.pictures.drawers import font
from benchmarks.pictures.drawings import COLOURS
from benchmarks.pictures.scene import FONTS, prose

MARGIN = 50


def lookalike(seed: int) -> tuple[Image.Image, None]:
    return KINDS[seed // 3 % len(KINDS)](Random(seed)), None


def sudoku(rng: Random) -> Image.Image:
    shaded = rng.choice(["white", "white", "#d0d0d0"])
    return _ruled(
        rng,
        (9, 9),
        lambda row, col: (
            shaded if (row // 3 + col // 3) % 2 else "white",
            rng.choice([*"123456789", *[""] * 14]),
        ),
        heavy_every=3,
    )


def word_search(rng: Random) -> Image.Image:
    size, found = rng.randint(8, 15), rng.choice(["white", "#ffe066", "#bbbbbb"])
    return _ruled(
        rng,
        (size, size),
        lambda row, col: (found if row == col < 6 else "white", rng.choice(ascii_uppercase)),
    )


def calendar(rng: Random) -> Image.Image:
    first, idle = rng.randint(1, 5), rng.choice(["white", "#dddddd", "#999999"])

    def day(row: int, col: int) -> tuple[str, str]:
        number = 7 * row + col - first + 1
        return ("white", str(number)) if 1 <= number <= 30 else (idle, "")

    return _ruled(rng, (5, 7), day, stretch=rng.uniform(1, 1.3), type_size=0.25, in_corner=True)


def table(rng: Random) -> Image.Image:
    head, stripe = rng.choice(["#222222", "#cccccc", "white"]), rng.choice(["white", "#e0e0e0"])

    def entry(row: int, col: int) -> tuple[str, str]:
        text = str(rng.randint(10, 9999)) if row and col else prose(rng, 2)[:6]
        return head if row == 0 else stripe if row % 2 else "white", text

    return _ruled(rng, (rng.randint(6, 14), rng.randint(4, 9)), entry, rng.uniform(1.1, 1.7), type_size=0.27)


def chessboard(rng: Random) -> Image.Image:
    light, dark = rng.choice([("white", "black"), ("#f0d9b5", "#b58863"), ("white", "#999999")])
    return _ruled(rng, (8, 8), lambda row, col: (dark if (row + col) % 2 else light, "♟" * (row in (1, 6))))


def squared_paper(rng: Random) -> Image.Image:
    return _ruled(
        rng, (rng.randint(12, 24), rng.randint(12, 24)), lambda row, col: ("white", ""), rule="#7fa8d0"
    )


def tiles(rng: Random) -> Image.Image:
    colours = ["#eeeeee"] * rng.choice([1, 4]) + rng.sample(COLOURS, 4)
    size = rng.randint(6, 12), rng.randint(6, 12)
    return _ruled(rng, size, lambda row, col: (rng.choice(colours), ""), rule="#777777")


def bingo(rng: Random) -> Image.Image:
    def square(row: int, col: int) -> tuple[str, str]:
        return ("#333333", "") if row == col == 2 else ("white", str(15 * col + rng.randint(1, 15)))

    return _ruled(rng, (5, 5), square, type_size=0.45)


def barcode(rng: Random) -> Image.Image:
    """Like a QR code, or a solved nonogram."""
    size = rng.randint(10, 21)
    return _ruled(rng, (size, size), lambda row, col: (rng.choice(["white", "black"]), ""))


KINDS = (sudoku, word_search, calendar, table, chessboard, squared_paper, tiles, bingo, barcode)


def _ruled(
    rng: Random,
    size: tuple[int, int],
    content: Callable[[int, int], tuple[str, str]],
    stretch: float = 1,
    *,
    type_size: float = 0.6,
    in_corner: bool = False,
    heavy_every: int = 0,
    rule: str = "black",
) -> Image.Image:
    """`content` gives each square's colour and text."""
    (rows, cols), height = size, rng.randint(32, max(36, min(70, 900 // max(size))))
    width = round(height * stretch)
    image = Image.new("RGB", (cols * width + 2 * MARGIN, rows * height + 2 * MARGIN), "white")
    pen, typeface = ImageDraw.Draw(image), font(FONTS[0], height * type_size)
    for row in range(rows):
        for col in range(cols):
            x, y, (colour, text) = MARGIN + col * width, MARGIN + row * height, content(row, col)
            pen.rectangle((x, y, x + width, y + height), colour, rule)
            at, anchor = ((x + 4, y + 2), "la") if in_corner else ((x + width / 2, y + height / 2), "mm")
            pen.text(at, text, "black", typeface, anchor=anchor)
    for row in range(0, rows, heavy_every or rows):
        for col in range(0, cols, heavy_every) if heavy_every else ():
            x, y = MARGIN + col * width, MARGIN + row * height
            pen.rectangle(
                (x - 1, y - 1, x + heavy_every * width + 1, y + heavy_every * height + 1), None, rule, 3
            )
    return image
