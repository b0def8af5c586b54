"""Which part of a term is its answer."""

import warnings

import pytest

from xwidget import Exercise, PuzzleError, WordList
from xwidget.tables.glossary.reading import read_glossary


def word_of(term, **options):
    """The squares and the clue of a list's one term."""
    with warnings.catch_warnings(action="ignore"):
        [word] = Exercise.from_words({term: "Clue"}, **options).puzzle.words
    return word.answer, str(word.clue)


@pytest.mark.parametrize(
    ("term", "answer"),
    [
        ("hook, line and sinker", "HOOKLINEANDSINKER"),
        ("easy come, easy go", "EASYCOMEEASYGO"),
        ("once bitten, twice shy", "ONCEBITTENTWICESHY"),
        ("Yes, please", "YESPLEASE"),
        ("veni, vidi, vici", "VENIVIDIVICI"),
        ("ready, steady, go", "READYSTEADYGO"),
        ("reduce, reuse, recycle", "REDUCEREUSERECYCLE"),
        ("waste not, want not", "WASTENOTWANTNOT"),
        ("sing, sang, sung", "SING"),
        ("go, went, gone", "GO"),
        ("change his/her mind", "CHANGEHISMIND"),
        ("take/have a bath", "TAKEABATH"),
        ("a piece of cake", "APIECEOFCAKE"),
        ("to and fro", "TOANDFRO"),
        ("The Hague", "THEHAGUE"),
        ("die out", "DIEOUT"),
        ("take off, took off, taken off", "TAKEOFF"),
        ("buy, bought, bought", "BUY"),
        ("amicus, amici, m.", "AMICUS"),
        ("big, large", "BIG"),
        ("ice cream/ice lolly", "ICECREAM"),
        ("turn on/off", "TURNON"),
        ("schola f. (scholae)", "SCHOLA"),
        ("livre nm", "LIVRE"),
        ("give sth up", "GIVEUP"),
        ("vor jdm/etw fliehen", "VORFLIEHEN"),
        ("🍎 apple", "APPLE"),
        ("meal prep", "MEALPREP"),
        ("Malcolm X", "MALCOLMX"),
    ],
)
def test_a_phrase_stays_whole_and_other_forms_are_dropped(term, answer):
    assert word_of(term) == (answer, "Clue")


@pytest.mark.parametrize(
    ("term", "lang", "answer", "article"),
    [
        ("to give up", "en", "GIVEUP", "to"),
        ("(to) run", "en", "RUN", "to"),
        ("an apple", "en", "APPLE", "an"),
        ("die Katze, -n", "en", "KATZE", "die"),
        ("l’eau", "en", "EAU", "l’"),
        ("el/la estudiante", "en", "ESTUDIANTE", "el/la"),
        ("o gato", "pt", "GATO", "o"),
    ],
)
def test_an_article_goes_with_the_clue(term, lang, answer, article):
    assert word_of(term, lang=lang) == (answer, f"Clue ({article} …)")


def test_a_word_that_is_an_article_only_in_another_language_stays():
    assert word_of("a veces", lang="es")[0] == "AVECES"
    assert read_glossary({"la casa": "house", "a veces": "at times"}).terms[1].answer == "a veces"


@pytest.mark.parametrize("term", ["bus/train station", "input/output device"])
def test_a_term_that_reads_two_ways_is_reported(term):
    found = read_glossary({"cat": "It purrs", term: "Clue"})
    assert [(row.text, row.reason) for row in found.left_out] == [(term, "unclear")]


def test_three_words_are_synonyms_in_a_list_that_has_others():
    found = read_glossary({"big, large, huge": "büyük", "small, little": "küçük", "go, went, gone": "gitmek"})
    assert found.terms[0].answer == "big"


def test_example_sentences_get_a_gap_where_the_answer_was():
    found = read_glossary(
        b"abyss;He fell into the abyss.\nroam;Lions roam the plain.\nwield;She wields an axe."
    )
    assert [term.clue for term in found.terms] == [
        "He fell into the ____.",
        "Lions ____ the plain.",
        "She ____s an axe.",
    ]
    assert "gap" in found.notes[0].text()


def test_a_row_that_lost_letters_is_reported():
    found = read_glossary("Lima\t\ufffdCu\ufffdl?\nRoma\t¿Cuál?".encode())
    assert [term.answer for term in found.terms] == ["Roma"] and found.left_out == [(1, "Lima", "damaged")]


@pytest.mark.parametrize(
    "text",
    [
        "otter\tIt swims; it dives;heron\tIt wades;",
        "#html:true\nAn {{c1,2::otter}} swims\t\nA {{c1::heron}} wades, as each {{c1::heron}} does\t",
        "#html:true\nAn [...] swims\tAn otter swims\nIt wades: [...]\tIt wades: heron",
        "otter 'The ____ Song', a book about Tarka.\nheron A tall wading bird.",
    ],
    ids=["semicolons between rows", "cloze notes", "cloze cards", "a quoted clue"],
)
def test_no_answer_or_markup_is_left_in_a_clue(text):
    terms = read_glossary(text.encode()).terms
    assert [term.answer for term in terms] == ["otter", "heron"]
    assert not any(mark in term.clue for term in terms for mark in ("otter", "heron", "{", "[", "\t"))


@pytest.mark.parametrize("read", [Exercise.from_words, WordList.load])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\n", "no words"),
        (b'<?xml version="1.0"?>\n<crossword xmlns="http://ns.blankaspect.uk/crossword-1">', "a crossword"),
        (b'{"version": "http://ipuz.org/v2", "title": "Ours"}', "a crossword"),
        (b"<!DOCTYPE html>\n<p>cat - It purrs</p>", "not a word list"),
    ],
)
def test_other_files_are_no_word_list(read, data, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(data)


def test_clues_without_their_words_are_refused():
    with pytest.raises(PuzzleError, match="lacks clues"):
        read_glossary(b"The pet that purrs\nA bird that hoots\nWhere bees live")
