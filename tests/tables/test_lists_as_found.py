"""Word lists in the shapes that teachers and learners keep them."""

import io
import random
import warnings

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget import Exercise, PuzzleError, PuzzleWarning
from xwidget.tables.glossary.reading import read_glossary
from xwidget.teaching.terms import holds_answer, spell_term


def pairs(text, **options):
    return [(entry.answer, entry.clue) for entry in read_glossary(text.encode(), **options).terms]


def made(source, **options):
    """The exercise, and each warning's message."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        exercise = Exercise.from_words(source.encode() if isinstance(source, str) else source, **options)
    return exercise, [str(each.message) for each in caught if issubclass(each.category, UserWarning)]


def answers(exercise):
    return {word.answer: word.enumeration for word in exercise.puzzle.words}


@pytest.mark.parametrize(
    ("term", "lang", "letters", "enumeration"),
    [
        ("cell wall", "en", "CELLWALL", "4,4"),
        ("X-ray", "en", "XRAY", "1-3"),
        ("Ohm’s law", "en", "OHMSLAW", "4,3"),
        ("DNA (deoxyribonucleic acid)", "en", "DNA", ""),
        ("(to) run [irregular]", "en", "RUN", ""),
        ("colour/color", "en", "COLOUR", ""),
        ("go, went, gone", "en", "GO", ""),
        ("cat /kæt/", "en", "CAT", ""),
        ("TCP/IP", "en", "TCPIP", "3-2"),
        ("CO₂", "en", "CO2", ""),
        ("St. Louis", "en", "STLOUIS", "2,5"),
        ("¿qué tal?", "es", "QUÉTAL", "3,3"),
        ("γάτα", "el", "ΓΑΤΑ", ""),
        ("שָׁלוֹם", "he", "שלום", ""),
        ("كِتَاب", "ar", "كتاب", ""),
        ("молоко́", "ru", "МОЛОКО", ""),
    ],
)
def test_a_term_is_spelled(term, lang, letters, enumeration):
    assert spell_term(term, lang) == (tuple(letters), enumeration)


@given(st.text("ab2 -'/(),.\u0301\u200d"))
def test_an_enumeration_counts_every_square(term):
    letters, enumeration = spell_term(term, "en")
    assert not enumeration or sum(map(int, enumeration.replace("-", ",").split(","))) == len(letters)


CAT, DOG = ("cat", "It purrs, softly"), ("dog", "It barks, at night")
SHAPES = {
    "dashes": "{0} --- {1}\n{2} --- {3}",
    "slashes": "{0}/////{1}\n{2}/////{3}",
    "arrows": "{0} -> {1}\n{2} -> {3}",
    "colons": "{0}: {1}\n{2}: {3}",
    "equals": "{0}={1}\n{2}={3}",
    "hashes": "{0}#{1}\n{2}#{3}",
    "quoted whole": '"term,definition"\n"{0},{1}"\n"{2},{3}"',
    "a comment": "# Pets\n{0} - {1}\n// more\n{2} – {3}",
    "aligned": "{0}      {1}\n{2}    {3}",
    "spaces": "{0} {1}\n{2} {3}",
    "a line each": "{0}\n{1}\n\n{2}\n{3}\n",
    "numbered": "1. {0}; {1}\n2. {2}; {3}",
    "bullets": "# Week 3\n\nLearn these.\n\n- **{0}**: {1}\n- {2} — {3}",
    "bold": "---\ntitle: Pets\n---\n## C\n\n**{0}:** {1}\n\n**Example:** x\n\n## D\n\n**{2}**\n{3}",
    "headings": "# Glossary\n\nOurs.\n\n### {0}\n{1}\n\n**Related:** x\n\n### {2}\n\n**Definition**: {3}",
    "sections": "## Pets\n{0} - {1}\n{2} - {3}\n\n## Wild\n",
    "sections and comments": "# Format: word;meaning\n\n## Pets\n{0};{1}\n{2};{3}",
    "nested": "- {0}\n  - {1}\n  - *A cat sat.*\n- **{2}**\n  - {3}",
    "labelled items": "**1. {0}**\n1. **Definition:** {1}\n2. **Sentences:**\n    * A **cat** sat.\n\n"
    "{2}:\n\n- **noun**: {3}\n- *A dog ran*",
    "items under headings": "### 1. {0}\n- POS: noun\n- Meaning: {1}\n### 2. {2}\n- {3}",
    "labelled lines": "term:{0}\ndef:{1}\n\nterm:{2}\ndef:{3}",
    "questions": "Q: {1}\nA: {0}\nQ: {3}\nA: {2}",
    "definition list": "{0}\n: {1}\n\n{2}\n: {3}",
    "tables": "| Term | Meaning |\n|-|-|\n| `{0}` | {1} |\n\nMore\n\n"
    "| Term | Meaning |\n|-|-|\n| [{2}](x) | {3} |",
    "anki": "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n"
    'q1\t<b>{0}</b>\t<div>{1}</div>[sound:a.mp3]\tpets\nzb\t{2}&nbsp;\t"{3}<img src=""a.png"">"\tcanine',
    "anki, named": "#separator:Pipe\n#columns:Back|Front\n{1}|{0}\n{3}|{2}",
    "anki, old": "{0}<br>\t{1}\n<i>{2}</i>\t{3}",
    "json": '[{{"word": "{0}", "meaning": "{1}"}}, {{"word": "{2}", "meaning": "{3}"}}]',
    "json, wrapped": '{{"words": [{{"term": "{0}", "def": "{1}"}}, {{"term": "{2}", "def": "{3}"}}]}}',
    "json, by term": '{{"{0}": {{"meaning": "{1}", "week": 1}}, "{2}": {{"meaning": "{3}", "week": 2}}}}',
    "named in Turkish": "SAYI;İNGİLİZCESİ;TÜRKÇESİ;EŞ ANLAMLISI\n"
    "1;{0};{1};a furry feline house pet\n2;{2};{3};a loyal old hunting hound",
    "flashcards": "Front\tBack\n{0}\t{1}\n{2}\t{3}",
    "two languages": "English;Svenska\n{0};{1}\n{2};{3}",
    "codes": "en|g|ex_en|tr|ex_tr\n{0}|f|A cat sat.|{1}|x x x x x x x x x x\n"
    "{2}|m|Dogs ran.|{3}|y y y y y y y y y y",
    "an example": "{0}\t/kæt/\tn.\t{1}\tThe cat sat on a very long mat.\n"
    "{2}\t/dɒɡ/\tn.\t{3}\tThe dogs ran on and on.",
    "a telling definition": "word\tdefinition\ttranslation\n{0}\tA cat is a pet\t{1}\n{2}\tA dog is too\t{3}",
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_like_a_clean_list(shape):
    assert pairs(SHAPES[shape].format(*CAT, *DOG)) == [CAT, DOG]


def test_a_cloze_note_is_its_gap_among_notes_of_any_kind():
    text = "#html:true\nIt purrs at night\tcat\nIt barks at night\tdog\n"
    text += "{{c1::Owls::who?}} hoot {{c2::loudly}}\tmore"
    assert pairs(text)[::2] == [("cat", "It purrs at night"), ("Owls", "____ hoot loudly")]


def test_a_term_ends_where_another_script_begins():
    assert pairs("give up 放弃\nable [ˈeɪbl] adj. 能够的") == [("give up", "放弃"), ("able", "adj. 能够的")]


@pytest.mark.parametrize(
    ("between", "entries"),
    [
        (" ", "apple=elma|window=pencere|water=su|bread=ekmek"),
        (" ", "кот=cat|дом=house|лес=wood|спасибо=thank you|мир=peace"),
        (" ", "cell wall=The rigid layer|nucleus=It holds DNA|enzyme=A catalyst"),
        (
            " ",
            "abate=to lessen, die down|candid=frank, open|lucid=clear, easy|zeal=passion, vim|dim=not clear",
        ),
        ("\n", "apple=elma|water=su|bread=ekmek"),
    ],
)
def test_a_word_is_followed_by_its_clue(between, entries):
    wanted = [tuple(entry.split("=")) for entry in entries.split("|")]
    assert pairs(f"{between}\n".join(map(between.join, wanted))) == wanted


@pytest.mark.parametrize(
    "terms", ["der Arm|das Auge|der Hals|die Hand|das Ohr", "Ada Lovelace|Marie Curie|Max Born|Niels Bohr"]
)
def test_terms_of_two_words_lack_clues(terms):
    with pytest.raises(PuzzleError, match="lacks clues"):
        pairs(terms.replace("|", "\n"))


def test_a_clue_typed_with_commas_is_one_column():
    text = "term,definition\ncat,A cat purrs, softly, at home\ndog,A dog barks, loudly"
    assert pairs(text) == [("cat", "A cat purrs, softly, at home"), ("dog", "A dog barks, loudly")]


def test_an_article_does_not_turn_the_list_round():
    assert pairs("der Arm - ręka\ndas Auge - oko")[0] == ("Arm", "ręka (der …)")


def test_a_word_that_lost_a_letter_is_skipped():
    exercise, _ = made({"enga?ar": "to deceive", "ganar": "to win", "¿vale?": "all right?"})
    assert list(exercise.skipped["text"]) == ["enga?ar"] and set(answers(exercise)) == {"GANAR", "VALE"}


def test_words_whose_clues_give_them_away_are_picked_last():
    told = {f"tea{letter}": f"It is tea{letter}" for letter in "bcdfghklmnprs"}
    exercise, _ = made(told | dict.fromkeys(["cart", "rate", "tale", "late"], "A word"), n=2)
    assert exercise.issues == []


def test_columns_and_the_separator_can_be_given():
    text = "Deck 1\nL1~L2~Note\napple~elma~red\nwindow~pencere~glass"
    assert pairs(text, sep="~", answer="l2", clue="L1")[0] == ("elma", "apple")
    assert pairs("apple,elma,red", answer=2, clue=0) == [("red", "apple")]
    assert pairs("apple elma\nwindow pencere", sep=" ", answer=1)[0] == ("elma", "apple")
    for options, named in [
        ({"answer": "Term"}, "'English', 'Turkish', or a position"),
        ({"clue": 2}, "0 to 1"),
        ({"answer": 0, "clue": "english"}, "same column"),
        ({"sep": ""}, "sep is"),
    ]:
        with pytest.raises(ValueError, match=named):
            pairs("English;Turkish\napple;elma", **options)


def test_the_first_of_two_languages_holds_the_answers_unless_the_other_is_asked_for():
    text = "English;Turkish\ntime;vakit\nmeat;et\ntail;kuyruk"
    exercise, messages = made(text)
    assert set(answers(exercise)) == {"TIME", "MEAT", "TAIL"} and messages == []
    assert made(text, answer="English")[1] == []
    assert set(answers(made(text, answer="Turkish")[0])) == {"VAKİT", "ET", "KUYRUK"}


def test_a_number_reads_as_the_sheet_shows_it():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for word, value, shape in [("quarter", 0.25, "0%"), ("eighth", 0.125, "0.0%"), ("price", 2.5, "0.00")]:
        book.active.append([word, value])
        book.active.cell(book.active.max_row, 2).number_format = shape
    book.save(data)
    assert [entry.clue for entry in read_glossary(data.getvalue()).terms] == ["25%", "12.5%", "2.50"]


def test_rows_that_cannot_be_used_are_skipped_with_one_warning(tmp_path):
    text = "Term,Definition\ncell wall,Rigid layer\nCO2,A gas\ncell-wall,Again\n"
    text += "osmosis,\nC++,A language\nzzz,Sleep"
    exercise, [message] = made(text)
    assert answers(exercise) == {"CELLWALL": "4,4", "CO2": ""}
    assert "3 rows were left out" in message and "ZZZ" in message
    assert exercise.skipped[["row", "text"]].to_numpy().tolist() == [
        [4, "cell-wall"],
        [5, "osmosis"],
        [6, "C++"],
        [7, "zzz"],
    ]
    assert "repeated from row 2" in exercise.skipped["reason"][0]
    assert Exercise.load(exercise.save(tmp_path / "a.astl.html")).puzzle == exercise.puzzle
    student = Exercise.load(exercise.handout(tmp_path / "a.ipuz"))
    assert student.puzzle == exercise.puzzle.without_solution() and student._puzzle["digits"]
    with pytest.raises(PuzzleError, match="repeated"):
        made(text, strict=True)


def test_a_clue_that_gives_away_its_answer_is_a_warning():
    with pytest.warns(PuzzleWarning, match="“CELLWALL” gives away"):
        Exercise.from_words({"cell wall": "The Cell-wall is rigid", "law": "Outlaws break it"})
    assert not holds_answer("Outlaws break it", "LAW")


def test_the_script_tells_the_language(tmp_path):
    greek, [message] = made({"γάτα": "cat", "τρένο": "train"})
    assert set(answers(greek)) == {"ΓΑΤΑ", "ΤΡΕΝΟ"} and "“el”" in message
    hebrew, _ = made({"שלום": "peace", "לחם": "bread"})
    assert Exercise.load(hebrew.handout(tmp_path / "a.ipuz"))._puzzle["rtl"]
    for word in hebrew.puzzle.words:
        hebrew.write(word.id, word.answer.replace("ם", "מ"))
    assert hebrew.check().points == 2


def test_words_are_picked_from_a_long_list():
    rng = random.Random(0)
    words = ["".join(rng.choices("eeaaioontrslcdmp", k=rng.randint(4, 11))) for _ in range(50_000)]
    table = pd.DataFrame({"answer": words, "clue": "Some clue"})
    exercise, [message] = made(table)
    assert len(answers(exercise)) == 25 and "25 of its" in message
    first, again, other = (answers(made(table[:300], n=4, seed=seed)[0]) for seed in (1, 1, 2))
    assert len(first) == 4 and first == again != other
    assert "only 2 of the 3" in made({"cat": "Pet", "cow": "Beast"}, n=3)[1][0]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("glossary.csv", 9),
        ("two-languages.csv", 5),
        ("four-columns.csv", 5),
        ("anki.txt", 4),
        ("dashes.txt", 5),
        ("word-space-clue.txt", 5),
        ("bullets.md", 4),
        ("table.md", 4),
    ],
)
def test_the_shared_lists(shared, name, count):
    exercise, messages = made(shared / "wordlists" / "as-found" / name)
    assert len(exercise.puzzle.words) == count and len(messages) <= 1
