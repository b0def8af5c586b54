"""A language's letters, in a crossword, an exercise and a fill."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from xwidget.game import Rules
from xwidget.game.targets import capitals
from xwidget.handlers.describe import describe_puzzle
from xwidget.language.alphabet import alphabet
from xwidget.library import Library
from xwidget.puzzle.enumeration import breaks_in

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")

VECTORS = json.loads((Path(__file__).parents[2] / "fixtures" / "letters.json").read_text(encoding="utf-8"))


def sent(answers, lang):
    return describe_puzzle(Rules(xw.Puzzle.from_rows([answers], lang=lang)))


def one_word(answer, **settings):
    return xw.Exercise.from_words({answer: "A clue of several words"}, **settings)


def points(exercise, typed):
    """The page's verdict and the teacher's mark, which must agree."""
    exercise.write(exercise.puzzle.words[0].id, typed)
    assert exercise.check().points == exercise.grade(exercise.answers("Ada")).points[0]
    return exercise.score.points


@pytest.mark.parametrize("lang", VECTORS["alphabets"])
def test_the_vectors_hold_what_the_page_is_sent(lang):
    assert VECTORS["alphabets"][lang].items() <= sent("AB", lang).items()


@pytest.mark.parametrize("case", VECTORS["squares"], ids=lambda case: case["lang"])
def test_text_has_its_squares(case):
    assert capitals(alphabet(case["lang"]), case["text"]) == case["squares"]


@pytest.mark.parametrize("case", VECTORS["words"], ids=lambda case: case["lang"])
def test_a_word_is_right_or_wrong(case):
    assert sent(case["answers"], case["lang"])["accepted"] == case["accepted"]
    cw = xw.Crossword(xw.Puzzle.from_rows([case["answers"]], lang=case["lang"]))
    for text in case["wrong"] + case["right"]:
        cw.restart()
        cw.write("1A", text)
        assert (cw.status == "solved") == (text in case["right"]), text


@given(st.sampled_from(["de", "ro", "tr", "ja", "he", "vi", "hu"]), st.data())
def test_a_folded_letter_folds_no_further(lang, data):
    letters = alphabet(lang)
    letter = data.draw(st.sampled_from(sorted(letters.folds)))
    assert letters.fold(letters.fold(letter)) == letters.fold(letters.as_set(letter)) == letters.fold(letter)


@pytest.mark.parametrize(
    ("answer", "lang", "right", "wrong"),
    [
        ("cœur", "en", "coeur cœur", "couur"),
        ("ĳsbeer", "en", "ijsbeer ĳsbeer", ""),
        ("ﬁsh", "en", "fish ｆｉｓｈ", ""),
        ("Fuß", "en", "fuß FUẞ", "fus"),
        ("น\u0e4d\u0e49\u0e32เเข็ง", "en", "น้ำแข็ง", "นำแข็ง"),
        ("അവന്\u200d", "en", "അവൻ", "അവന"),
        ("qız", "az", "qız", "qiz"),
        ("école", "fr", "école", "ecole"),
        ("かいしゃ", "en", "かいしゃ カイシャ カイシヤ", "がいしゃ"),
        ("क्षमता", "en", "क्षमता", "कमता"),
        ("น้ำตา", "en", "น้ำตา", "นำตา"),
        ("trời", "en", "trời", "troi"),
    ],
)
def test_an_exercise_marks_the_spelling_before_and_after_it_is_saved(answer, lang, right, wrong):
    made = one_word(answer, lang=lang)
    for exercise in (made, xw.Exercise.load(made.to_markup())):
        assert {points(exercise, text) for text in right.split()} == {1}
        assert not any(points(exercise, text) for text in wrong.split())


@pytest.mark.parametrize(
    ("answer", "typed", "mark"),
    [
        ("trời", "troi", 1),
        ("đất", "dat", 1),
        ("ecole", "école", 1),
        ("ガラス", "カラス", 0),
        ("мой", "мои", 0),
    ],
)
def test_an_exercise_may_ignore_accents(answer, typed, mark):
    assert points(xw.Exercise.load(one_word(answer, accents=False).to_markup()), typed) == mark


def test_hiragana_and_katakana_cross():
    exercise = xw.Exercise.from_words({"すいか": "A melon", "カメラ": "A camera"})
    assert sorted(word.answer for word in exercise.puzzle.words) == ["カメラ", "スイカ"]


def test_a_saved_exercise_and_a_code_that_part_a_conjunct_keep_their_squares():
    exercise = xw.Exercise.load(
        '<astl-crossword rows="2" columns="4" lang="hi"><astl-crossword-word answer="क्षमता" row="0" '
        'column="0" direction="across">Ability</astl-crossword-word></astl-crossword>'
    )
    assert exercise.puzzle.solution[0] == ["क्", "ष", "म", "ता"]
    lines = f"{exercise.answers()['layout']}\nAda\n0\nक्षमता"
    assert exercise.grade(f"XW1:{base64.b64encode(zlib.compress(lines.encode())).decode()}").points[0] == 1


def test_a_paper_with_a_ligature_in_one_square_is_marked_by_its_list():
    words = {"cœur": "It beats all day", "rue": "A street in town", "eau": "You drink it daily"}
    placed = [
        {"answer": answer, "clue": words[answer], "row": row, "column": col, "direction": direction}
        for answer, row, col, direction in [("cœur", 0, 0, "a"), ("rue", 0, 3, "d"), ("eau", 2, 3, "a")]
    ]
    paper = xw.Exercise(placed)
    for word in paper.puzzle.words:
        paper.write(word.id, word.answer.replace("Œ", "oe"))
    assert paper._puzzle["ligatures"]
    assert xw.Exercise.from_words(words).grade(paper.answers("Ada")).points[0] == 3


def test_a_finish_that_was_stored_under_kinder_rules_stands(monkeypatch):
    puzzle = xw.Puzzle.from_rows(["ŁAD"], lang="pl")
    with monkeypatch.context() as earlier:
        earlier.setattr(Rules, "accepts", lambda rules, place, entry: entry != "")
        first = xw.Crossword(puzzle, library=(library := Library.default()))
        first.write("1A", "lad")
    again = xw.Crossword(puzzle, library=Library(library.store))
    assert (again.status, again.letters) == ("solved", [["L", "A", "D"]])


@pytest.mark.parametrize(
    ("lang", "letters"),
    [("es", "ÁÉÍÑÓÚÜ"), ("de", "ÄÖÜß"), ("fr", "ÀÂÇÉÈÊËÎÏÔÙÛÜ"), ("ru", "ЁЙЪ"), ("uk", "ҐЄІЇ")],
)
def test_an_exercise_has_its_languages_keys_whatever_its_answers(lang, letters):
    keys = one_word(letters, lang=lang)._puzzle["keys"]
    assert set(letters) <= set("".join(keys))
    assert one_word(letters[0] * 2, lang=lang)._puzzle["keys"] == keys


@pytest.mark.parametrize(
    ("answer", "settings", "first_row"),
    [
        ("child", {}, "QWERTYUIOP"),
        ("niño", {}, "ÁÀÂÄÅÇÉÈÊËÍ"),
        ("niño", {"accents": False}, "QWERTYUIOP"),
        ("irmã", {}, None),
        ("αβγ", {"lang": "es"}, None),
        ("B٣", {}, None),
        ("web", {"lang": "tr"}, "QWXÂÎÛ"),
    ],
)
def test_a_phone_shows_the_least_keyboard_that_earns_full_marks(answer, settings, first_row, tmp_path):
    made = one_word(answer, **settings)
    for exercise in (made, xw.Exercise.load(made.handout(tmp_path / "quiz.ipuz"))):
        assert next(iter(exercise._puzzle["keys"]), None) == first_row


def test_a_row_has_a_square_for_each_letter_with_its_marks():
    assert [cell.answer for cell in xw.Puzzle.from_rows(["क्षमता#कि"]).cells[0]] == ["क्ष", "म", "ता", "", "कि"]


@pytest.mark.parametrize(
    ("lang", "word", "written"), [("de", "Bär", "BÄR"), ("de", "Bär", "BAER"), ("fr", "cœur", "COEUR")]
)
def test_an_editor_spells_a_word_as_its_squares_call_for(lang, word, written):
    editor = xw.Editor(2, len(written), lang=lang)
    editor.write("1A", word)
    assert editor.puzzle.word("1A").answer == written


def test_a_right_kana_does_not_give_itself_away():
    cw = xw.Crossword(xw.Puzzle.from_rows(["ねこ"]))
    cw.write("1A", "ネズ")
    assert cw.letters == [["ネ", "ズ"]]


def test_the_devices_keyboard_is_for_letters_that_no_keys_have(tmp_path):
    assert [sent(answers, lang)["keys"] for answers, lang in [("학교", "ko"), ("ΦA", "en")]] == [[], []]
    assert sent("Ñ7", "en")["keys"] == sent("AB", "en")["keys"] != []
    assert xw.Exercise.load(one_word("학교").handout(tmp_path / "quiz.ipuz"))._puzzle["keys"] == []


@pytest.mark.parametrize("load", [list, xw.WordList.load])
def test_a_french_fill_crosses_accents(load):
    editor = xw.Editor(3, 3, lang="fr")
    editor.toggle_block(1, 1)
    editor.write((0, 0), "â")
    assert editor.fill(load(["âge", "ami", "île", "été"])).status == "filled"
    assert {word.answer for word in editor.puzzle.words} == {"ÂGE", "ÂMI", "ILE", "ETE"}


@pytest.mark.parametrize(
    ("lang", "word", "written"),
    [("de", "Größe", "GROESSE"), ("es", "añadí", "AÑADI"), ("pl", "łódź", "ŁÓDŹ"), ("ru", "ёжий", "ЕЖИЙ")],
)
def test_a_list_is_written_as_its_setters_write(lang, word, written):
    assert list(xw.WordList.load([word], lang)) == [written]


@pytest.mark.parametrize(
    ("clue", "found"),
    [
        ("Four o'clock (3,4)", [(3, False)]),
        ("Freezing (3-4)", [(3, True)]),
        ("Both (1–2, 4)", [(1, True), (3, False)]),
        ("One word (1'6)", []),
        ("A war (1939-45)", []),
        ("Too few (3,3)", []),
    ],
)
def test_breaks_come_from_an_enumeration_that_adds_up(clue, found):
    assert breaks_in(xw.Puzzle.from_rows(["ABCDEFG"], {"1A": clue}).word("1A")) == found


def test_breaks_are_printed(tmp_path):
    puzzle = xw.Puzzle.from_rows(["ABC", "D##", "E##"], {"1A": "Two (1,2)", "1D": "One (2-1)"})
    picture = xw.write(puzzle, tmp_path / "grid.svg").read_text()
    assert 'd="M36 0v36"' in picture.split('class="breaks"')[1]
    assert 'd="M18 67v10"' in picture.split('class="hyphens"')[1]
