"""Every row is used or reported, and decoration comes off alike in every container."""

import re
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tables.containers import CONTAINERS, TABLES, xlsx_of
from xwidget import Exercise, PuzzleError, PuzzleWarning
from xwidget.tables.glossary.reading import read_glossary
from xwidget.tables.rosters import read_names
from xwidget.tables.scored_words.reading import read_scored_words

PAIRS = [
    ("noun", "names a thing"),
    ("source", "where a river begins"),
    ("cell wall", "a rigid layer"),
    ("total", "what it all comes to"),
    ("enzyme", "speeds a reaction"),
]
MARKERS = [
    "",
    "{n}. ",
    "{n}.",
    "{n}) ",
    "({n}) ",
    "{n}-",
    "{n} ",
    "{n}.\t",
    "{a}) ",
    "{a}. ",
    "• ",
    "•\t",
    "- ",
    "2.{n} ",
    "No. {n} ",
    "{n}/ ",
    "→ ",
    "★ ",
    "§\t",
    "o ",
]
DECORATION = st.fixed_dictionaries(
    {
        "marker": st.sampled_from(MARKERS),
        "title": st.sampled_from([[], [["Unit 5"]], [["Class 9B", "Mrs Demir"], []], [["# made on Monday"]]]),
        "has_header": st.booleans(),
        "total": st.sampled_from([[], [["Total", "5"]], [[], ["Total: 5"]]]),
        "quote": st.sampled_from(["{}", "“{}”", "'{}'"]),
    }
)


def decorated(rows, header, marker, title, has_header, total, quote):
    body = [
        [marker.format(n=n, a=ascii_lowercase[n - 1]) + quote.format(first), *rest]
        for n, (first, *rest) in enumerate(rows, 1)
    ]
    return [*title, *[header] * has_header, *body, *total]


@settings(max_examples=150)
@given(DECORATION, st.sampled_from(list(CONTAINERS)))
def test_a_decorated_glossary_reads_like_a_plain_one(decoration, container):
    found = read_glossary(CONTAINERS[container](decorated(PAIRS, ["Term", "Definition"], **decoration)))
    assert [(term.answer, term.clue) for term in found.terms] == PAIRS
    assert not any(row.is_fault for row in found.left_out)


@given(DECORATION, st.sampled_from(list(TABLES)))
def test_a_decorated_roster_reads_like_a_plain_one(decoration, container):
    names = ["Ada Demir", "Can Kaya", "Eda", "Bo Li", "Zed O’Neil"]
    rows = decorated([[name] for name in names], ["Name"], **decoration)
    assert read_names(TABLES[container](rows)).names == names


@given(DECORATION, st.sampled_from(list(CONTAINERS)))
def test_a_setters_decorated_list_reads_like_a_plain_one(decoration, container):
    pairs = [("cat", 60), ("ice cream", 45), ("word", 50), ("total", 30), ("dog", 25)]
    rows = decorated([[word, str(score)] for word, score in pairs], ["Word", "Score"], **decoration)
    assert read_scored_words(CONTAINERS[container](rows)).pairs == pairs


# Each @ becomes a word that the list has nowhere else.
LINES = [
    *(
        "@ - it is so",
        "@: it is so",
        "@,it is so",
        "@;50",
        "@\tit is so",
        "@ It is so and so",
        "@",
        "@ so",
        "",
    ),
    *(
        "1. @ - it is so",
        "- @: it is so",
        "- **@**: it is so",
        "  - @",
        "**@**",
        "## @",
        "# @",
        "> @",
        "```@",
    ),
    *("**Example:** @", "- noun: @", "Term: @", "Definition: @", "| @ | it is so |", "|-|-|", "<p>@</p>"),
    *(
        "Unit 5 - @",
        "Total: 3 @",
        "Word,Clue",
        "Name",
        '"@',
        "@ \ufffd - it is so",
        "@, and/or so - it is so",
    ),
]
ROWS = [
    *(["@", "it is so"], ["@"], ["", "@"], ["1. @", "it is so"], ["@", "50"], [], ["Word", "Clue"], ["Name"]),
    *(["Unit 5: @"], ["@", "it is so", "", "@", "it is too"], ["", "", "", "@", "it is too"], ["# @"]),
]


def with_words(text):
    words = (f"zq{first}{second}" for first in ascii_lowercase for second in ascii_lowercase)
    return re.sub("@", lambda _: next(words), text)


def runs_of(shapes):
    """Lists in which shapes come several times running, as they do in real ones."""
    runs = st.lists(st.tuples(st.sampled_from(shapes), st.integers(1, 5)), min_size=1, max_size=5)
    return runs.map(lambda found: [shape for shape, count in found for _ in range(count)])


def check_account(source, rows, reader):
    """A row is accounted for by one of its words, or by its number."""
    try:
        found = reader(source)
    except PuzzleError:
        return
    told = repr(found)
    numbers = {row.row for row in (*found.left_out, *getattr(found, "terms", ()))}
    for number, row in enumerate(rows, 1):
        if words := re.findall(r"zq\w\w", row):
            label = re.findall(
                r"(?:noun|Example|Term|Definition|Total|Unit)", row
            )  # a word in a setter's list
            assert number in numbers or any(word in told for word in [*words, *label]), row


@settings(max_examples=250)
@given(runs_of(LINES), st.sampled_from([read_glossary, read_scored_words, read_names]))
def test_every_line_is_used_or_reported(lines, reader):
    text = with_words("\n".join(lines))
    check_account(text.encode(), text.split("\n"), reader)


@settings(max_examples=150)
@given(
    runs_of(ROWS),
    st.sampled_from(["csv", "tabs", "xlsx"]),
    st.sampled_from([read_glossary, read_scored_words, read_names]),
)
def test_every_row_of_a_sheet_is_used_or_reported(rows, container, reader):
    lines = with_words("\n".join(map("|".join, rows))).split("\n")
    check_account(TABLES[container]([line.split("|") for line in lines]), lines, reader)


@given(
    st.sampled_from(list(TABLES)),
    st.sampled_from([[], ["Word", "Clue"], ["English", "Turkish"]]),
    st.integers(0, 2),
    st.integers(1, 2),
)
def test_a_second_block_of_columns_is_used_or_refused(container, header, gap, length):
    left = [*[header] * bool(header), *PAIRS[:3]]
    right = [*[header] * bool(header), *PAIRS[3 : 3 + length], ("", ""), ("", "")]
    source = TABLES[container]([[*one, *[""] * gap, *other] for one, other in zip(left, right, strict=False)])
    if header or gap:
        assert [(term.answer, term.clue) for term in read_glossary(source).terms] == PAIRS[: 3 + length]
    else:
        with pytest.raises(PuzzleError, match="not clear which columns"):
            read_glossary(source)


def test_sheets_with_one_header_are_one_list_and_others_are_reported():
    book = xlsx_of(
        [["Word", "Clue"], ["cat", "It purrs"], ["rat", "It gnaws"]],
        [["Clue", "Word"], ["It flies at night", "bat"]],
        [["Homework", "Page 12"]],
    )
    with pytest.warns(PuzzleWarning, match="Row Sheet3!1, “Homework, Page 12”, is in another table"):
        exercise = Exercise.from_words(book, n=2)
    assert [term.answer for term in read_glossary(book).terms] == ["cat", "rat", "bat"]
    assert list(exercise.skipped["row"]) == ["Sheet3!1"]
    with pytest.raises(PuzzleError, match="another table"):
        Exercise.from_words(book, strict=True)


def test_a_documents_other_lines_are_reported():
    text = "# Pets\n\nLearn these.\n\n- **cat**: It purrs\n  - Example: A cat sat\n"
    text += "- **dog**: It barks\n  - Example: No"
    found = read_glossary(text.encode())
    assert [term.answer for term in found.terms] == ["cat", "dog"]
    assert [(row.row, row.reason) for row in found.left_out] == [
        (1, "heading"),
        (3, "prose"),
        (6, "detail"),
        (8, "detail"),
    ]


def test_a_title_is_reported_in_the_teachers_language_and_is_no_fault():
    with pytest.warns(PuzzleWarning, match="Wiersz 1, „Lekcja 5 - Dom”, uznano za tytuł"):
        exercise = Exercise.from_words(b"Lekcja 5 - Dom\nkot - Mruczy\nkoza - Meczy", "pl", strict=True)
    assert list(exercise.skipped["text"]) == ["Lekcja 5 - Dom"] and len(exercise.puzzle.words) == 2


@pytest.mark.parametrize("labels", ["абвгд", "αβγδε", "①②③④⑤", "１２３４５", "١٢٣٤٥"])
@pytest.mark.parametrize("mark", [".", ")"])
def test_a_list_may_be_numbered_in_any_script(labels, mark):
    rows = [(f"{label}{mark} {word}", clue) for label, (word, clue) in zip(labels, PAIRS, strict=True)]
    assert [(term.answer, term.clue) for term in read_glossary(rows).terms] == PAIRS


@pytest.mark.parametrize(
    "line",
    [
        "{} ({})\n",
        "{}\t- {}\n",
        "{} − {}\n",
        '"{}": "{}",\n',
        "\x1b[1m{}\x1b[0m - {}\n",
        "{}:{};",
        "{}: {}, ",
    ],
)
def test_other_ways_to_part_a_word_from_its_clue(line):
    found = read_glossary("".join(line.format(*pair) for pair in PAIRS).encode())
    assert [(term.answer, term.clue) for term in found.terms] == PAIRS


def test_a_second_block_is_reported_when_the_caller_chose_the_first():
    found = read_glossary([[*PAIRS[0], *PAIRS[1]], [*PAIRS[2], *PAIRS[4]]], answer=0, clue=1)
    assert [row.reason for row in found.left_out] == ["columns"]


def test_words_that_only_look_numbered_stay_whole():
    words = ["3-D", "4-stroke", "E. coli", "2. Weltkrieg", "cat", "dog", "owl"]
    assert [term.answer for term in read_glossary(dict.fromkeys(words, "A clue")).terms] == words
    assert read_names(["A. Demir", "B. Kaya"]).names == ["A. Demir", "B. Kaya"]
