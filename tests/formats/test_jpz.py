import re

import pytest

import xwidget as xw
from tests.formats.made import RING
from xwidget.formats import jpz
from xwidget.puzzle import Progress, Span
from xwidget.samples import sample

ACROSS = '<clues><title><b>Across</b></title><clue word="1" number="1">Mouser</clue>'
ACROSS += '<clue word="2" number="3">Lad</clue></clues>'
DOWN = '<clues><title>DOWN</title><clue word="3" number="1">Taxi</clue>'
DOWN += '<clue word="4" number="2">Plaything</clue></clues>'
SHEET = f"""<rectangular-puzzle><metadata><title>Ring</title></metadata><crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" number="1"/><cell x="2" y="1" solution="A"/>
<cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2" solution="A"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="O"/>
<cell x="1" y="3" solution="B" number="3"/><cell x="2" y="3" solution="O"/><cell x="3" y="3" solution="Y"/>
</grid><word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/><word id="3" x="1" y="1-3"/>
<word id="4"><cells x="3" y="1"/><cells x="3" y="2-3"/></word>{ACROSS}{DOWN}</crossword>
</rectangular-puzzle>"""


def read(*changes, around="{}"):
    text = SHEET
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return xw.read(around.format(text).encode())


@pytest.mark.parametrize(
    "around",
    [
        "{}",
        '\n<?xml version="1.0"?><!-- Hi --><crossword-compiler xmlns="urn:wrong">{}</crossword-compiler>',
        '<!DOCTYPE crossword-compiler SYSTEM "unread.dtd"><crossword-compiler>{}</crossword-compiler>',
        "<crossword-compiler-applet><applet-settings><clues/><completion>Congratulations!</completion>"
        "</applet-settings>{}</crossword-compiler-applet>",
    ],
)
def test_any_root_reads_the_same(around):
    assert read(around=around) == RING


def test_down_may_come_first():
    assert read(ACROSS + DOWN, DOWN + ACROSS) == RING


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("\n  <span>A </span>\n  <b>big <i>cat</i></b>\n", [("A ", ""), ("big ", "b"), ("cat", "bi")]),
        ("Two\n    lines<br/>three", [("Two lines\nthree", "")]),
        ("&lt;i&gt;Cats&lt;/i&gt; star", [("Cats", "i"), (" star", "")]),
        ("R&B caf&eacute; &unknown; <![CDATA[a&b]]>", [("R&B café &unknown; a&b", "")]),
    ],
)
def test_clue_text_keeps_its_words_and_styles(markup, spans):
    assert read("Mouser", markup).word("1A").clue.spans == tuple(Span(*span) for span in spans)


def test_a_word_may_run_backwards_or_jump():
    puzzle = read('x="1" y="1-3"/>', 'x="1" y="3-1"/>', 'id="2" x="1-3" y="3"', 'id="2" x="1-3" y="2"')
    assert (puzzle.word("1D").answer, puzzle.word("3A").answer) == ("BAC", "AO")


def test_a_linked_clue_is_part_of_its_whole():
    puzzle = read(
        *('<word id="1" x="1-3" y="1"/>', '<word id="1" x="1-3" y="1"><cells x="1-3" y="3"/></word>'),
        *('word="1" number="1"', 'word="1" number="1,3" format="3,3"'),
        *('word="2" number="3">Lad', 'word="1" number="3" is-link="1">Siehe 1'),
    )
    whole, part = puzzle.word("1A"), puzzle.word("3A")
    assert (whole.answer, whole.label, whole.enumeration) == ("CATBOY", "1,3", "3,3")
    assert (part.answer, part.part_of) == ("BOY", "1A")


def test_a_clue_may_sit_in_a_square():
    puzzle = read(ACROSS + DOWN, "", 'type="block"/>', 'type="clue"><clue word="3">Taxi</clue></cell>')
    assert (puzzle.words, puzzle.cells) == ((RING.word("1D"),), RING.cells)


def test_a_square_has_its_looks_and_saved_work():
    puzzle = read(
        *('solution="C"', 'solution="C" type="clue" background-color="#FFFFFF"'),
        *('solution="T"', 'solution="T" solve-state="x" solve-status="pencil" background-shape="circle"'),
        *('solution="B"', 'solution="B" top-bar="true" background-color="#C0C0C0"'),
    )
    (given, _, circled), (barred, _, _), (shaded, _, _) = puzzle.cells
    assert (given.given, given.shade, circled.circled) == ("C", "", True)
    assert (barred.bar_bottom, shaded.shade) == (True, "#c0c0c0")
    assert puzzle.saved == Progress((((0, 2), "X"),), pencilled=((0, 2),))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (("crossword>", "acrostic>"), "acrostic"),
        (("crossword>", "word-search>"), "word-search"),
        (('<cell x="3" y="3"', '<cell x="4" y="3"'), "outside the 3×3 grid"),
        (('x="1-3" y="1"', 'x="1-999999999" y="1"'), "outside the grid"),
        (('width="3"', 'width="wide"'), "no number for its width"),
    ],
)
def test_a_fault_is_named(changes, cause):
    with pytest.raises(xw.PuzzleError, match=cause):
        read(*changes)


@pytest.mark.parametrize("sign", ".#")
def test_a_sign_is_a_block_unless_a_word_runs_through_it(sign):
    assert read('type="block"', f'solution="{sign}"') == RING
    assert read('solution="C"', f'solution="{sign}"').word("1A").answer == f"{sign}AT"


@pytest.mark.parametrize("filler", "?-")
@pytest.mark.parametrize("block", ['type="block"', 'solution="."', 'type="block" solution="#"'])
def test_a_placeholder_is_no_solution(filler, block):
    text = re.sub('solution="."', f'solution="{filler}"', SHEET).replace('type="block"', block)
    assert xw.read(text.encode()) == RING.without_solution()


def test_xs_are_a_placeholder_in_a_grid_larger_than_a_mini():
    def crossed_out(data):
        return xw.read(re.sub(rb'solution="[^"]+"', b'solution="X"', data))

    assert crossed_out(jpz.write(sample("barred"))) == sample("barred").without_solution()
    assert crossed_out(SHEET.encode()).word("1A").answer == "XXX"
