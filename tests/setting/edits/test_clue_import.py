import re
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.setting.drafts import LATTICE, RING, clues, draft_of
from xwidget import PuzzleError
from xwidget.draft.convert import to_puzzle
from xwidget.draft.lines import aside, lines
from xwidget.draft.problems import problems
from xwidget.draft.settings import ClueSettings
from xwidget.setting.edits.clue_import import import_clues, try_clues

GRID = draft_of(RING)
FOUR = {"1A": "Mouser", "3A": "Lad", "1D": "Taxi", "2D": "Plaything"}


@pytest.mark.parametrize(
    "text",
    [
        "Across\n1 Mouser\n3 Lad\nDown\n1 Taxi\n2 Plaything",
        "Ring No 12\n25 December 2026\n\nACROSS:\r\n\r\n1. Mouser\r\n\r\n3. Lad\r\n\r\n"
        "DOWN:\r\n1. Taxi\r\n2. Plaything\r\n",
        "\ufeffacross\n1)\tMouser\n3)\u00a0Lad\ndown\n 1) Taxi\n 2)Plaything",
        "Down\n1 Taxi\n2 Plaything\nAcross\n1 Mouser\n3 Lad",
        "Clues Across\n1\nMouser\n3\nLad\nClues Down\n1\nTaxi\n2\nPlaything",
        "## Across\n• 1 - Mouser\n• 3 - Lad\n## Down\n• 1 - Taxi\n• 2 - Play\u00ad\nthing",
        "ACROSS 1. Mouser\n3. Lad\nDOWN 1. Taxi\n2. Plaything",
        "SOLDAN SAĞA\n1- Mouser\n3- Lad\nYUKARIDAN AŞAĞIYA\n1-Taxi\n2-Plaything",
        "Poziomo:\n1) Mouser\n3) Lad\nPionowo:\n1) Taxi\n2) Plaything",
        "Across\n1Mouser\n3Lad\nDown\n1Taxi\n2Plaything",
        "1 Mouser\n3 Lad\n\n1 Taxi\n2 Plaything",
        "1 Mouser\n3 Lad\n1 Taxi\n2 Plaything",
        "1 Mouser\n3 Lad\nDown\n1 Taxi\n2 Plaything",
        "1a Mouser\n1D. Taxi\n2dn Plaything\n3A Lad",
        "1 Across: Mouser\n3 Across: Lad\n1 Down: Taxi\n2-Down Plaything",
        "Across\n1 Across: Mouser\n3 Across: Lad\nDown\n1 Down: Taxi\n2 Down: Plaything",
        "Across\n1 Mouser\nPage 1 of 2\n\fAcross (continued)\n3 Lad\n© 2026 The Paper\n"
        "Down\n1 Taxi\n2 Plaything\n\n- 2 -\nhttps://paper.example/ring 2/2",
        "Across\n1 Mouser\n3 Lad\n\n7\n\nDown\n1 Taxi\n2 Play\x02thing\n\n2",
        "A C R O S S\n01 Mouser\n03 Lad\nD O W N\n\uf0b7 1 Taxi\n\uf0b7 2 Plaything",
        "Across\tDown\n1\tMouser\t1\tTaxi\n3\tLad\t\t\n\t\t2\tPlaything",
        "ACROSS        DOWN\n1  Mouser     1  Taxi\n3  Lad\n              2  Plaything",
        "Poziomo: 1) Mouser, 3) Lad\nPionowo: 1) Taxi; 2)\nPlaything",
        "**Across**\n**1.** Mouser\n**3.** Lad\n**Down**\n**1.** Taxi\n**2.** Plaything",
        "Across\n(1) Mouser\n(3) Lad\nDown\n(1) Taxi\n(2) Plaything",
        "A1. Mouser\nA3. Lad\nD1. Taxi\nD2. Plaything",
    ],
)
def test_lists_as_people_paste_them(text):
    assert clues(import_clues(GRID, text)) == FOUR


@pytest.mark.parametrize(
    ("pasted", "first"),
    [
        ("1 Pet with\n9 lives\n3 Lad", "Pet with 9 lives"),
        ("1 Pet with\n3 legs\n3 Lad", "Pet with 3 legs"),
        ("1 Pet of\n3 Kings (3)\n3 Lad (3)", "Pet of 3 Kings (3)"),
        ("1. Hit of\n1984\n3. Lad", "Hit of 1984"),
        ("1. One of\n101 Dalmatians' foes\n3. Lad", "One of 101 Dalmatians' foes"),
        ("1\n3 musketeers' pet\n3\nLad", "3 musketeers' pet"),
        ("1 Pet lying\ndown\n3 Lad", "Pet lying down"),
        ("1 Well-\nfed pet -\nor not\n(3)\n3 Lad (3)", "Well-fed pet - or not (3)"),
        ("1 “Top ___” isn’t ﬁne\n3 Lad", "“Top ___” isn’t fine"),
        ("1 Across the way (3) 3 Lad (3)", "Across the way (3)"),
        ("1 Rocky (2)\nstar (3)\n3 Lad (3)", "Rocky (2) star (3)"),
        ("1 A {set} or AC\\DC\n3 Lad", "A \\{set\\} or AC\\\\DC"),
        ("1 Pet of\n3-Across and others\n3 Lad", "Pet of 3-Across and others"),
        ("1 Pet of 1-\nand 2-Down\n3 Lad", "Pet of 1- and 2-Down"),
        ("1 Pet of\n2D\n3 Lad", "Pet of 2D"),
        ("1\nPage 1\n3\nLad", "Page 1"),
        ("1) Pet (1, 2) or 3) not\n3) Lad", "Pet (1, 2) or 3) not"),
        ("1 See 3-Across\n3 Lad", "See 3-Across"),
    ],
)
def test_a_wrapped_or_odd_clue_stays_whole(pasted, first):
    found = clues(import_clues(GRID, f"Across\n{pasted}\nDown\n1 Taxi"))
    assert (found["1A"], found["3A"][:3], len(found)) == (first, "Lad", 3)


@pytest.mark.parametrize("ids", ["1, 2", "1,2d.", "1/2", "1, 2 down", "1 & 2Dn", "1,\n2", "1, 2 Down"])
@pytest.mark.parametrize("reference", ["\n2 See 1 across", "\n2 see 1a.", ""])
def test_a_clue_over_several_words(ids, reference):
    draft = import_clues(GRID, f"Across\n{ids} A ball of wool (3,3)\nDown\n1 Taxi (3){reference}")
    assert clues(draft) == {"1A": "A ball of wool (3,3)", "1D": "Taxi (3)", "2D": "See 1a"}
    assert lines(draft)[0].ids(draft.fields) == ["1", "2"]


@pytest.mark.parametrize(
    ("pasted", "wanted"),
    [
        ("Across\n1Flash\n4TV dog\n51984 hit", ["Flash", "TV dog", "1984 hit"]),
        ("Across\n1.Flash\n4.1984 hit\n5.Plays", ["Flash", "1984 hit", "Plays"]),
        ("Across\n1 Flash\n4 — Flynn\n5 Plays", ["Flash", "— Flynn", "Plays"]),
        ("Across\n1 Won\n5 Slams\n4 Open\n5 Plays", ["Won 5 Slams", "Open", "Plays"]),
        (
            "ACROSS 1 “A” (5) 4 ___ B (5) 5 2 Cs (5) DOWN 1 D (5)",
            ["“A” (5)", "___ B (5)", "2 Cs (5)", "D (5)"],
        ),
    ],
)
def test_the_grid_tells_where_a_clue_begins(pasted, wanted):
    assert list(clues(import_clues(draft_of(LATTICE), pasted)).values()) == wanted


def test_a_compiled_substitution_means_what_it_does_in_python():
    changes = [(re.compile(r"(\d+) usd", re.IGNORECASE), r"\1 $")]
    assert clues(import_clues(GRID, "1 Pet for 5 USD", "across", changes)) == {"1A": "Pet for 5 $"}


@pytest.mark.parametrize("pattern", [r"{(\d+)}", r"(\d{,3})", r"(?#n)(\d)", r"(?<a_b>\d)", r"(\d)\K"])
def test_a_pattern_that_would_make_the_document_unreadable_is_refused(pattern):
    with pytest.raises(ValueError, match="Java's"):
        ClueSettings().changed(length_pattern=pattern)
    assert ClueSettings().changed(length_pattern=r"[{]\{?(\p{Digit}{1,2})\}").stated_length("Pet {12}") == 12


def test_substitutions_keywords_and_a_single_list():
    draft = replace(
        GRID, settings=ClueSettings().changed(across_keywords="Waagerecht", reference_keyword="Siehe")
    )
    taken = import_clues(
        draft, "Waagerecht\n1, 3 Wait... 1\n3 Siehe 1", substitutions={"...": "…", "1": "one"}
    )
    assert clues(taken) == {"1A": "Wait… one", "3A": "Siehe 1"}
    assert clues(import_clues(GRID, "1 Taxi", "down")) == {"1D": "Taxi"}
    assert clues(import_clues(GRID, "1 Taxi\n2 Plaything")) == {"1D": "Taxi", "2D": "Plaything"}


def test_clues_that_all_begin_with_an_article_keep_it():
    taken = import_clues(GRID, "1 a pet\n3 a lad\n\n1 a taxi\n2 a top")
    assert clues(taken) == {"1A": "a pet", "3A": "a lad", "1D": "a taxi", "2D": "a top"}


def test_other_clues_stay_and_a_displaced_one_goes_aside():
    draft = import_clues(draft_of(RING, A1="Old", A3="Lad", D1="Taxi"), "Across\n1, 3 New")
    assert clues(draft) == {"1A": "New", "3A": "See 1", "1D": "Taxi"}
    assert [clue.markup for clue in aside(draft)] == ["Lad"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Across\n1 Both\n3 See 1", "3A"),
        ("Across\n1 Both (3,3)\nDown\n1 Taxi\n2 See 1", "2D"),
        ("Across\n1, 2 Both\nDown\n1 Taxi\n2 See 1", "2D"),
    ],
)
def test_a_bare_reference_finds_the_clue_that_it_continues(text, word):
    assert to_puzzle(import_clues(GRID, text)).word(word).part_of == "1A"


FAULTY = (
    "Across\n1 Mouser (4)\n2 Nowhere (3)\n3 Lad (3)\n3 Twice (3)\nDown\n1 See 7\n2 {@b Toy (3)\nGood luck"
)


def test_faults_are_listed_by_kind_and_clue():
    with pytest.raises(PuzzleError, match=r"Nothing was imported.\n- bad-markup: 2D") as raised:
        import_clues(GRID, FAULTY)
    assert [(fault.code, fault.word) for fault in raised.value.issues] == [
        ("bad-markup", "2D"),
        ("bad-reference", "1D"),
        ("duplicate-clue", "3A"),
        ("stray-text", "2D"),
        ("unknown-word", "2A"),
        ("wrong-length", "1A"),
    ]
    assert clues(import_clues(GRID, FAULTY, force=True))["1A"] == "Mouser (4)"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-clues"),
        ("Across\nDown", "no-clues"),
        ("1 Either way", "no-direction"),
        ("Across\n1 Mouser\n99 Nowhere", "unknown-word"),
        ("Across\n1. mouser\n3. lad\n99. nowhere", "unknown-word"),
        ("Across\n1 Mouser\n1 Again", "duplicate-clue"),
        ("Across\n1 Mouser\n3 Lad\n\nBy a friend", "stray-text"),
    ],
)
def test_text_that_cannot_be_taken(text, code):
    assert [fault.code for fault in try_clues(GRID, text).faults] == [code]


def test_a_huge_paste_is_refused():
    with pytest.raises(PuzzleError, match="limit"):
        import_clues(GRID, "1 " * 600_000)


WORDS = st.lists(
    st.sampled_from(["of", "down", "across", "4 legs", "2 pets", "1984", "it’s", "a"]), max_size=6
)


@given(
    st.lists(WORDS, min_size=6, max_size=6),
    st.integers(14, 40),
    st.sampled_from(["", ".", ")"]),
    st.booleans(),
)
def test_clues_wrapped_at_any_width_come_back(words, width, mark, enumerated):
    draft = draft_of(LATTICE)
    wanted = {
        line.id: " ".join(["Clue", *some, *["(5)"] * enumerated])
        for line, some in zip(lines(draft), words, strict=True)
    }
    listed = [textwrap.fill(f"{id[:-1]}{mark} {text}", width) for id, text in wanted.items()]
    assert clues(import_clues(draft, "\n".join(["Across", *listed[:3], "Down", *listed[3:]]))) == wanted


@given(st.text("123 ,.()/aAdDSe#{@}\\-\n", max_size=40))
def test_any_text_has_faults_or_gives_clues_with_no_problem(text):
    trial = try_clues(GRID, f"Across\n1 {text}")
    assert trial.faults or problems(trial.draft) == trial.missing
