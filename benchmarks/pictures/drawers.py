"""Three unrelated ways to draw a scene."""

from __future__ import annotations

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Browser

from benchmarks.pictures.scene import Scene, Style, prose
from xwidget.formats import write
from xwidget.puzzle import Cell, Grid, Puzzle, find_fields
from xwidget.puzzle.svg import Look, draw

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"


class Page(NamedTuple):
    """Grids at (x, y), and lines of text at (x, y) in a size."""

    width: int
    height: int
    grids: list[tuple[int, int, Grid, Style]]
    texts: list[tuple[int, int, int, str]]


def lay_out(scene: Scene, rng: Random) -> Page:
    style = scene.style
    width, height = len(scene.cells[0]) * style.side, len(scene.cells) * style.side
    if style.margin is not None:
        x = style.margin + style.border // 2
        return Page(width + 2 * x + 1, height + 2 * x + 1, [(x, x, scene.cells, style)], [])
    size, gap = max(11, style.side * 2 // 5), rng.randint(12, 40)
    column = max(size * 18, min(width, height) * 2 // 3)
    x, text_x = (40, 40 + width + gap) if rng.random() < 0.6 else (40 + column + gap, 40)
    y = 30 + size * 3
    small_side = max(4, int(min(width, height) * rng.uniform(0.35, 0.6) / len(scene.yesterday)))
    small = replace(style, side=small_side, line=1, border=1, bar=3, number_size=0, letter_size=0.7)
    bottom = y + height + gap + small_side * len(scene.yesterday) + 40
    clues = range(y, bottom - 40, size * 4 // 3)
    return Page(
        width + column + gap + 80,
        bottom,
        [(x, y, scene.cells, style), (x, y + height + gap, scene.yesterday, small)],
        [(x, 20, size * 2, "CROSSWORD No 1,806")]
        + [(text_x, top, size, f"{n} {prose(rng, 5)[:22]} (7)") for n, top in enumerate(clues, 1)],
    )


def with_pil(scene: Scene, rng: Random) -> Image.Image:
    """Whole pixels, with no smoothing of lines."""
    page = lay_out(scene, rng)
    image = Image.new("RGB", (page.width, page.height), scene.style.paper)
    pen = ImageDraw.Draw(image)
    for x, y, size, text in page.texts:
        pen.text((x, y), text, scene.style.ink, font(scene.style.font, size))
    for left, top, cells, style in page.grids:
        side = style.side
        numbers, letters = (
            font(style.font, side * share) for share in (style.number_size, style.letter_size)
        )
        for x, y, cell in _placed(left, top, cells, side):
            pen.rectangle((x, y, x + side, y + side), cell.shade or style.square)
            if not cell.open and style.hatch:
                image.paste(_hatched(style), (x, y))
            elif not cell.open:
                inset = round(side * style.inset)
                pen.rectangle((x + inset, y + inset, x + side - inset, y + side - inset), style.block)
            if cell.circled:
                pen.ellipse((x + 1, y + 1, x + side - 1, y + side - 1), None, style.ink, 1 + side // 50)
            if style.number_size:
                pen.text((x + 2 + style.line // 2, y + 1 + style.line // 2), cell.number, style.ink, numbers)
            pen.text((x + side / 2, y + side * 0.58), cell.given, style.ink, letters, anchor="mm")
        for x0, y0, x1, y1, width, colour in _lines(left, top, cells, style):
            before, after = width // 2, (width - 1) // 2
            pen.rectangle((x0 - before, y0 - before, x1 + after, y1 + after), colour)
    return image


def with_matplotlib(scene: Scene, rng: Random) -> Image.Image:
    """At a scale that puts lines between pixels, and with matplotlib's own hatching."""
    page, ink = lay_out(scene, rng), scene.style.ink
    figure = Figure(
        (page.width / 72, page.height / 72), 72 * rng.uniform(1, 1.3), facecolor=scene.style.paper
    )
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, page.width), ylim=(page.height, 0))
    axes.set_axis_off()
    typeface, snap = {"font": _FONTS / f"{scene.style.font}.ttf", "color": ink}, rng.random() < 0.5
    for x, y, size, text in page.texts:
        axes.text(x, y, text, size=size, va="top", **typeface)
    for left, top, cells, style in page.grids:
        side = style.side
        for x, y, cell in _placed(left, top, cells, side):
            axes.add_artist(Rectangle((x, y), side, side, fc=cell.shade or style.square, lw=0))
            if not cell.open and style.hatch:
                hatch = style.hatch * max(1, round(style.hatch_lines * 14 / side))
                axes.add_artist(Rectangle((x, y), side, side, fill=False, hatch=hatch, ec=style.block, lw=0))
            elif not cell.open:
                inset, inner = side * style.inset, side * (1 - 2 * style.inset)
                axes.add_artist(Rectangle((x + inset, y + inset), inner, inner, fc=style.block, lw=0))
            if cell.circled:
                axes.add_artist(Circle((x + side / 2, y + side / 2), side * 0.45, fill=False, ec=ink))
            if cell.number and style.number_size:
                pad = side * 0.06 + style.line / 2
                axes.text(x + pad, y + pad, cell.number, size=side * style.number_size, va="top", **typeface)
            if cell.given:
                size = side * style.letter_size
                axes.text(x + side / 2, y + side * 0.8, cell.given, size=size, ha="center", **typeface)
        for x0, y0, x1, y1, width, colour in _lines(left, top, cells, style):
            axes.plot((x0, x1), (y0, y1), lw=width, color=colour, snap=snap)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    return Image.frombytes("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba())).convert("RGB")


def with_chromium(scene: Scene, rng: Random, browser: Browser) -> Image.Image:
    """xwidget's own printable page, with yesterday's solution added at its foot."""
    style = scene.style
    clues = {field.id: prose(rng, rng.randint(3, 8)) for field in find_fields(scene.cells)}
    options = {
        "blocks": "hatched" if style.hatch else "solid",
        "block_color": style.block,
        "grid_color": style.rule,
        "bar_color": style.ink,
        "cell_size": min(style.side * 25.4 / 96, 170 / len(scene.cells[0])),
    }
    width = len(scene.cells[0]) * options["cell_size"] * 96 / 25.4
    small = Look(side=min(width, len(scene.cells) * style.side) * 0.4 / len(scene.yesterday), numbers=False)
    with TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        write(Puzzle.from_grid(scene.cells, clues, title="Crossword No 1,806"), path, **options)
        page = browser.new_page(
            viewport={"width": 800, "height": 600}, device_scale_factor=rng.choice([1, 1.25, 2])
        )
        page.goto(path.as_uri())
    yesterday = draw(Puzzle.from_grid(scene.yesterday), look=small)
    page.evaluate("svg => document.body.insertAdjacentHTML('beforeend', svg)", yesterday)
    picture = page.screenshot(full_page=True)
    page.close()
    return Image.open(io.BytesIO(picture)).convert("RGB")


def _placed(left: int, top: int, cells: Grid, side: int) -> Iterator[tuple[int, int, Cell]]:
    return (
        (left + c * side, top + r * side, cell) for r, row in enumerate(cells) for c, cell in enumerate(row)
    )


def _lines(left: int, top: int, cells: Grid, style: Style) -> Iterator[tuple[int, int, int, int, int, str]]:
    side = style.side
    right, bottom = left + len(cells[0]) * side, top + len(cells) * side
    for x in range(left, right + 1, side):
        yield x, top, x, bottom, style.border if x in (left, right) else style.line, style.rule
    for y in range(top, bottom + 1, side):
        yield left, y, right, y, style.border if y in (top, bottom) else style.line, style.rule
    for x, y, cell in _placed(left, top, cells, side):
        if cell.bar_right:
            yield x + side, y, x + side, y + side, style.bar, style.ink
        if cell.bar_bottom:
            yield x, y + side, x + side, y + side, style.bar, style.ink


@cache
def font(name: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / f"{name}.ttf", max(size, 3))


def _hatched(style: Style) -> Image.Image:
    side = style.side
    tile = Image.new("RGB", (side, side), style.square)
    pen, step = ImageDraw.Draw(tile), max(3, side // style.hatch_lines)
    for at in range(-side, 2 * side, step):
        strokes = {
            "/x": (at, side, at + side, 0),
            "\\x": (at, 0, at + side, side),
            "-+": (0, at, side, at),
            "|+": (at, 0, at, side),
        }
        for hatches, stroke in strokes.items():
            if style.hatch in hatches:
                pen.line(stroke, style.block, 1 + step // 8)
        for y in range(0, side, step) if style.hatch == "." else ():
            pen.ellipse((at, y, at + step // 3, y + step // 3), style.block)
    return tile
