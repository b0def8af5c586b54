import contextlib
import io
import warnings
from datetime import datetime

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tables.containers import xlsx_of
from xwidget import Exercise, PuzzleError, PuzzleWarning
from xwidget.tables.glossary.reading import read_glossary

pytestmark = pytest.mark.filterwarnings("error::xwidget.PuzzleWarning")

PAIRS = [
    ("NULL", "No value, in SQL"),
    ("NA", "Missing; so says R"),
    ("sea lion", 'A "seal" with ears'),
    ("TRUE", "Not false"),
]
POLISH = [("żółw", "Gad, który ma skorupę"), ("słoń", "Ma trąbę"), ("ryś", "Dziki kot")]
TURKISH = [("ışık", "Karanlığın zıddı"), ("çiçek", "Gül, lale"), ("iğne", "Dikişte kullanılır")]


def csv_of(pairs=PAIRS, header=("answer", "clue"), **options):
    return (
        pd.DataFrame(pairs).to_csv(index=False, header=list(header), **options)
        if header
        else (pd.DataFrame(pairs).to_csv(index=False, header=False, **options))
    )


def read(source, lang="en"):
    """The terms, with a warning of any row that may have been one."""
    found = read_glossary(source, lang)
    if doubts := [row.message() for row in found.left_out if not row.is_harmless]:
        warnings.warn("\n".join(doubts), PuzzleWarning, stacklevel=2)
    return [(entry.answer, entry.clue) for entry in found.terms]


SWAPPED = [pair[::-1] for pair in PAIRS]
FORMS = {
    "plain": csv_of(),
    "semicolons": csv_of(sep=";"),
    "tabs": csv_of(sep="\t"),
    "declared separator": "sep=|\n" + csv_of(sep="|"),
    "no header": csv_of(header=None),
    "no header, semicolons": csv_of(header=None, sep=";"),
    "no header, clues first": csv_of(SWAPPED, None),
    "clues first": csv_of(SWAPPED, (" CLUE ", "Answer")),
    "Turkish header": csv_of(SWAPPED, ("İPUCU", "Sözcük")),
    "Polish header": csv_of(header=("HASŁO", "Wskazówka (krótka)")),
    "half-known header": csv_of(header=("Animal", "Definition")),
    "wordier header": csv_of(header=("English word", "Short definition")),
    "descriptive header": csv_of(header=("Key term", "Clue for students")),
    "pasted": "```csv\n" + csv_of().replace(" ", "\xa0") + "```\n",
    "title": "Week 3, terms\n\n" + csv_of(),
    "empty rows": csv_of(lineterminator="\n").replace("\n", "\r\n,\r\n\r\n"),
    "more columns": csv_of([(n, "Data", *pair) for n, pair in enumerate(PAIRS)], None),
    "typed by hand": "answer, clue\n" + "".join(f"{answer} , {clue}\n" for answer, clue in PAIRS),
    "header repeated": csv_of(PAIRS[:2]) + csv_of(PAIRS[2:]),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_text_file_reads_like_a_clean_one(form, encoding):
    assert read(FORMS[form].encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    ("pairs", "lang", "encoding"),
    [
        *((POLISH, "pl", page) for page in ("cp1250", "iso8859_2", "cp852", "mac_latin2")),
        *((TURKISH, "tr", page) for page in ("cp1254", "cp857")),
        (POLISH, "en", "cp1250"),
        (TURKISH, "en", "cp1254"),
        ([("café", "It’s “French”")], "en", "cp1252"),
    ],
)
def test_code_pages(pairs, lang, encoding):
    assert read(csv_of(pairs, sep=";").encode(encoding), lang) == pairs


def test_a_workbook_with_a_cover_a_title_and_a_margin():
    rows = [
        ["Terms"],
        [],
        [None, "Clue", "ANSWER"],
        *([None, *pair] for pair in SWAPPED[:3]),
        [],
        [None, "Not false", True],
    ]
    with pytest.warns(PuzzleWarning, match="“Cover”, is in another table or sheet"):
        assert read(xlsx_of([["Cover"]], rows)) == [*PAIRS[:3], ("True", "Not false")]


@pytest.mark.parametrize(
    "table",
    [
        PAIRS,
        iter(PAIRS),
        dict(PAIRS),
        pd.Series(dict(PAIRS)),
        pd.DataFrame(PAIRS),
        pd.DataFrame(SWAPPED, columns=["Front", "Back"]),
        pd.DataFrame(PAIRS, columns=["answer", "clue"]).set_index("answer"),
        pd.DataFrame(PAIRS, columns=["answer", "clue"]).assign(topic="Data").set_index("answer"),
        pd.DataFrame(PAIRS, columns=["answer", "clue"]).to_dict("series"),
        [("Clue", "Answer"), *SWAPPED],
        [*PAIRS, ("", None)],
        [{"clue": clue, "answer": answer} for answer, clue in PAIRS],
        {"answer": [answer for answer, _ in PAIRS], "clue": [clue for _, clue in PAIRS]},
    ],
)
def test_tables_in_python(table):
    assert read(table) == PAIRS


def test_a_first_word_that_is_also_a_headers_name_is_kept():
    assert read(b"solution,Salt water\nacid,Sour stuff")[0] == ("solution", "Salt water")


@pytest.mark.parametrize(
    ("data", "first"),
    [
        (b"cat,Pet; purrs\ndog,Pet; barks", ("cat", "Pet; purrs")),
        (b"PKB;Produkt krajowy brutto", ("PKB", "Produkt krajowy brutto")),
        (xlsx_of([["Word", "Clue"], ["Yule", datetime(2024, 12, 21)]]), ("Yule", "2024-12-21")),
    ],
    ids=["two separators", "begins like a zip", "a date"],
)
def test_a_list_is_not_misled_by_its_words(data, first):
    assert read(data)[0] == first


def test_a_stray_quote_swallows_no_rows():
    assert read(b'inch,"12 to a foot\nyard,Three feet') == [("inch", '"12 to a foot'), ("yard", "Three feet")]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"term,donem\ncat,kedi\ndog,kopek", "“term, donem” was taken for the names"),
        (b"Pets\ndog,It barks", "Row 1, “Pets”, was taken for a title"),
        (
            b"cat,It purrs\ndog,It barks\nterm,Definition\nfox,It is sly",
            "“term, Definition” was taken for the names",
        ),
        (pd.read_csv(io.StringIO("cat,It purrs a lot\ndog,It barks")), "“cat, It purrs a lot”.*header=None"),
    ],
)
def test_a_guess_is_never_silent(data, named):
    with pytest.warns(PuzzleWarning, match=named):
        read(data)


def test_repeated_and_unusable_answers_are_named_with_their_row(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text(
        f"Title\nanswer,clue\ncat,One\n\nH+,Two\nC AT,Three\nx,Four\n,Five\nowl,\n{'a' * 31},Six\n"
    )
    with pytest.raises(PuzzleError, match="Row 6: the answer “C AT” is repeated from row 3") as caught:
        Exercise.from_words(path, strict=True)
    assert [(issue.params["row"], issue.code.removeprefix("LIST_")) for issue in caught.value.issues] == [
        (5, "ANSWER_LETTERS"),
        (6, "REPEATED"),
        (7, "ANSWER_SHORT"),
        (8, "ANSWER_EMPTY"),
        (9, "CLUE_EMPTY"),
        (10, "ANSWER_LONG"),
    ]


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"answer,clue\n", "no words"),
        (b"cat\ndog\n", "two columns"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "not a CSV"),
        (b"ab,cd ef\n" * 100_001, "limit"),
        (xlsx_of([["Terms"], ["cat"], ["dog"]]), "lacks clues"),
        (b"cell wall\nsea lion\nred panda", "(?s)lacks clues.*sep="),
        (b"answer,clue\nx,Short\ncat,", "Row 2.*\nRow 3"),
        (b"\n" * 200_000 + b"a", "limit"),
    ],
    ids=lambda value: repr(value[:9]),
)
def test_a_file_that_is_no_list_says_why(data, named):
    with pytest.raises(PuzzleError, match=named):
        Exercise.from_words(data)


@given(st.lists(st.sampled_from([*',;\t"\n\r ', "cat", "clue", "answer", "7", "It purrs", "sep=", "\xe9"])))
def test_no_text_is_a_crash(parts):
    with contextlib.suppress(PuzzleError), warnings.catch_warnings(action="ignore"):
        assert all(answer or clue for answer, clue in read("".join(parts).encode("cp1252")))


@pytest.mark.parametrize(
    ("word", "encoding", "lang"),
    [
        *((word, "cp1250", "pl") for word in ("żaba", "stół", "łoś", "Źrebak", "jeż", "ŁAWA")),
        ("ışık", "cp1254", "tr"),
    ],
)
def test_a_short_list_is_read_in_the_likelier_code_page(word, encoding, lang):
    data = f"{word};It is one\nkot;Café pet".encode(encoding)
    assert f'lang="{lang}"' in read_glossary(data).notes[0].text()
    assert read(data) == [(word, "It is one"), ("kot", "Café pet")]
    assert read(f"{word};It is one\nkot;It purrs".encode(encoding), lang)[0] == (word, "It is one")


def test_a_word_that_two_code_pages_could_hold_says_what_to_pass():
    data = "nińo;A small child\nmesa;A table".encode("cp1250")
    assert 'lang="pl"' in read_glossary(data).notes[0].text()
    assert [read(data, lang)[0][0] for lang in ("pl", "es")] == ["nińo", "niño"]


@pytest.mark.parametrize("clue", ["It costs £5", "Fête de Noël", "¿Qué? Mañana", "Æsir’s “Bär”"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_western_text(clue, encoding):
    assert read(f"cat;{clue}\ndog;It barks".encode(encoding))[0] == ("cat", clue)


@pytest.mark.parametrize(
    "title",
    [
        "Biology;Week 3",
        "Klasa 4b: ssaki;Nowak",
        "Hayvanlar;5. sınıf",
        "Terms;12.03.2026",
        "Terms of week 3;\n;",
        "Data Terms;Mrs Smith\n",
    ],
)
def test_a_title_of_two_cells_is_no_word(title):
    pairs = [("cat", "It purrs a lot"), ("dog", "It barks at night"), ("owl", "It hoots at night")]
    with pytest.warns(PuzzleWarning, match="Row 1, .* was taken for a title"):
        assert read(f"{title}\n{csv_of(pairs, None, sep=';')}".encode()) == pairs


def test_a_word_is_not_taken_for_a_title():
    assert len(read(b"cat,It purrs,Week 1\ndog,It barks,Week 2\nowl,It hoots,\nfox,It is sly,Week 2")) == 4
    assert len(read(b"Monday,Day 1 of the week\nFriday,It ends work\nSunday,A day of rest")) == 3
    assert len(read(b"cat,It purrs\n\ndog,It barks\nowl,It hoots")) == 3


def test_an_unknown_setting_is_named():
    with pytest.raises(TypeError, match="An exercise has no setting 'score'"):
        Exercise.from_words({"cat": "Mouser", "cab": "Taxi"}, score="word")
