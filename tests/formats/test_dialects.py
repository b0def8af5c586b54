"""Files as other programs and people write them, which must read like the clean one."""

import pytest

import xwidget as xw
from tests.formats.made import RING, ipuz
from tests.formats.test_jpz import SHEET
from tests.formats.test_xd import BARE, CLUES, GRID
from xwidget.formats.xd.markup import from_markup
from xwidget.puzzle.html import from_html

DOWN = [[1, "Taxi"], [2, "Plaything"]]
XD = f"## Metadata\ntitle: Ring\n\n## Grid\n{GRID}\n\n## Clues\n{CLUES}"


def across(clues):
    return ipuz(clues={"Across": clues, "Down": DOWN})


FILES = {
    "clues by number": across({"1": "Mouser", "3": "Lad"}),
    "one list unnumbered": across([["", "Mouser"], ["", "Lad"]]),
    "bullets": across([["•", "Mouser"], ["•", "Lad"]]),
    "cells as text": across([{"clue": "Mouser", "cells": [[x, "1"] for x in "123"]}, [3, "Lad"]]),
    "empty rows saved": ipuz(saved=[[], [], []]),
    "block left out": ipuz(puzzle=[[0] * 3] * 3, solution=["CAT", ["A", None, "O"], "BOY"]),
    "no shape": SHEET.replace('solution="C"', 'solution="C" background-shape="none"'),
    "tight headings": XD.replace("## ", "##"),
    "headings with colons": XD.replace("Grid", "Grid:").replace("Clues", "Clues:"),
    "another section": f"{XD}\n## Editor's notes\nA1. is my favourite\n",
    "comments": XD.replace(CLUES, f"{BARE} <!-- new -->\n").replace("A#O", "A#O <!-- middle -->"),
    "emoji key": XD.replace("Ring", "Ring\nrebus: ❤️=A").replace(GRID, GRID.replace("A", "❤️")),
    "spaced grid": XD.replace(GRID, "C A T\nA # O\nB O Y"),
    "tight tilde": XD.replace(" ~ ", "~"),
    "tabbed tilde": XD.replace(" ~ ", "\t~\t"),
    "hint with a dot": XD.replace("A3.", "A1. ^Hint: Purrs\nA3."),
}


@pytest.mark.parametrize("data", FILES.values(), ids=FILES)
def test_each_reads_like_the_clean_file(data):
    assert xw.read(data if isinstance(data, bytes) else data.encode()) == RING


def test_a_number_may_have_its_direction_or_a_leading_zero():
    puzzle = xw.read(across([["1a", "Mouser"], ["03", "Lad"]]))
    assert [puzzle.word(id).answer for id in ("1A", "3A")] == ["CAT", "BOY"]


def test_a_single_continuation_needs_no_list():
    clue = {"number": 1, "clue": "Both", "continued": {"direction": "Down", "number": 2}}
    assert xw.read(across([clue])).word("1A").answer == "CATTOY"


def test_notes_may_start_by_naming_a_clue():
    puzzle = xw.read(f"Title: Ring\n\n\n{GRID}\n\n\n{CLUES}\n\nA1. was hard.\n".encode())
    assert (puzzle.words, str(puzzle.notes)) == (RING.words, "A1. was hard.")


def test_a_link_and_a_picture_leave_their_words():
    assert str(from_markup("{@See {/this/}|https://example.org@}")) == "See this"
    assert str(from_html('Like <img src="data:image/png;base64,AAAA" alt="a cat">')) == "Like [a cat]"
