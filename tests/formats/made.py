"""Puzzles and files for the formats' tests."""

import json
import warnings
from dataclasses import replace

from hypothesis import strategies as st

import xwidget as xw
from xwidget.puzzle import BLOCK, VOID, Cell, Photo, Progress, Puzzle, Text, find_fields, grid_of
from xwidget.puzzle.html import from_html

RING = Puzzle.from_rows(
    ["CAT", "A#O", "BOY"], {"1A": "Mouser", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}, title="Ring"
)


def everything():
    """A puzzle with one of each thing that a puzzle can have."""
    cells = (
        (Cell("C", circled=True), Cell("A", given="A"), Cell("T", bar_right=True), Cell("Ñ"), VOID),
        (Cell("A"), BLOCK, Cell("PB/AU", shade="#ffcc00"), Cell("7", bar_bottom=True), Cell("&")),
        (Cell("B"), Cell("HEART"), Cell("Y"), Cell("S"), BLOCK._replace(shade="#aa0000")),
    )
    clue = from_html('<b>Bold <i>and</i></b> H<sub>2</sub>O &lt;i&gt;<br><span class="spoiler">shh</span>')
    plain = Puzzle.from_grid(cells, {field.id: f"Clue for {field.id}" for field in find_fields(cells)})
    first, second, *others = plain.words
    whole = replace(first, squares=first.squares + second.squares, clue=clue, label="1, 4", enumeration="3,3")
    return replace(
        plain,
        words=(whole, replace(second, clue=Text.plain("See 1"), part_of="1A", links=False), *others),
        title="This & <that>",
        author="xwidget",
        copyright="© xwidget",
        lang="es",
        url="https://example.org/?a=1&b=2",
        notes=from_html("Read <i>this</i>.<br><br>Then this."),
        prologue=Text.plain("Before"),
        epilogue=Text.plain("After"),
        explanation=Text.plain("Why"),
        headings=("Horizontales", "Verticales"),
        photo=Photo("data:image/gif;base64,R0lGODlhAQABAAAAACw=", 1, 1, 1, 1),
        saved=Progress((((0, 0), "C"), ((2, 1), "HEAT")), ((0, 0),), ((2, 1),), 61.0),
    )


def rewritten(puzzle, path, **options):
    """The puzzle as read back from `path`, and the warning of the write, if any."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        xw.write(puzzle, path, overwrite=True, **options)
    return xw.read(path), " ".join(str(warning.message) for warning in caught)


def ipuz(**fields):
    """RING as an .ipuz, with `fields` changed."""
    document = {
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Ring",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [list("CAT"), list("A#O"), list("BOY")],
        "clues": {"Across": [[1, "Mouser"], [3, "Lad"]], "Down": [[1, "Taxi"], [2, "Plaything"]]},
    }
    return json.dumps(document | fields).encode()


_TEXTS = st.text(st.sampled_from("ab İł<>&{/*}~\\\n#:;é😀"), max_size=8)
_LETTERS = st.builds(
    Cell()._replace,
    answer=st.sampled_from([*"ABXİÑ0#.:_-?*", "JACK", "A/B"]),
    circled=st.booleans(),
    shade=st.sampled_from(["", "", "#c0c0c0"]),
    bar_right=st.sampled_from([False, False, False, True]),
    bar_bottom=st.sampled_from([False, False, False, True]),
)


@st.composite
def puzzles(draw):
    rows, cols = draw(st.integers(1, 3)), draw(st.integers(2, 4))
    squares = st.one_of(_LETTERS, _LETTERS, _LETTERS, st.sampled_from([BLOCK, VOID]))
    grid = [[draw(squares) for _ in range(cols)] for _ in range(rows)]
    grid[0][:2] = [draw(_LETTERS)._replace(bar_right=False), draw(_LETTERS)]
    cells = tuple(map(tuple, grid))
    styled = st.lists(st.tuples(_TEXTS, st.sampled_from(["", "b", "ih", "x"])), max_size=2).map(Text.of)
    clues = {field.id: draw(styled) for field in find_fields(cells)}
    lang = draw(st.sampled_from(["en", "tr", "de"]))
    return Puzzle.from_grid(cells, clues, title=draw(_TEXTS), notes=draw(styled), lang=lang)


TOP = ["AAAA#AAAAA#AAAA"] * 2 + ["AAAAAAAAAA#AAAA", "AAA#AAAA#AAAAAA", "###AAAA#AAAA###", "AAAAAA#AAAAAAAA"]
TOP += ["AAAAA#AAAAA#AAA"]
DAILY_ROWS = [*TOP, "AAAA#AAAAA#AAAA", *(row[::-1] for row in reversed(TOP))]
SENTENCE = "Something that a Weekend Solver might well mumble when the grid will not come out"
WORDS = SENTENCE.split()


def daily(longest):
    """A 15×15 whose clues have from one word up to `longest`."""
    fields = find_fields(grid_of(DAILY_ROWS))
    clues = {field.id: " ".join(WORDS[: 1 + n % longest]) for n, field in enumerate(fields)}
    return Puzzle.from_rows(DAILY_ROWS, clues, title="Daily", author="xwidget", notes=Text.plain("A note."))
