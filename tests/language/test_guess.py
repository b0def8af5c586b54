import pytest

import xwidget as xw
from tests.formats.made import ipuz
from xwidget.language.encoding import decode
from xwidget.language.guess import guess_language, language_by_accents
from xwidget.language.names import language_named
from xwidget.language.tags import primary


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("молоко;milk\nсобака;dog\nкошка;cat", "cp1251"),
        ("γάτα;cat\nσκύλος;dog", "cp1253"),
        ("ねこ,cat\nいぬ,dog", "cp932"),
        ("C+AGE-; ~{ and ~}", "ascii"),
    ],
)
def test_any_script_is_read_without_its_language(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("words", "lang"),
    [
        ("кот пёс", "ru"),
        ("кіт пес", "uk"),
        ("γάτα", "el"),
        ("किताब", "hi"),
        ("কলম", "bn"),
        ("љубав дом", "sr"),
        ("řeka les", "cs"),
        ("ねこ 会社", "ja"),
        ("学校", "zh"),
        ("학교", "ko"),
        ("trời đất", "vi"),
        ("kedi ayı", "tr"),
        ("żaba kot", "pl"),
        ("Erdoğan cat dog owl fox hen ant bee", "en"),
        ("ΦΒΚKEYSANDPINS", "en"),
    ],
)
def test_answers_tell_their_language(words, lang):
    assert guess_language(words.replace(" ", "\n")) == lang


@pytest.mark.parametrize(
    ("clues", "lang"),
    [
        ("Går på vatten|Är grön|Köper säd|Djur", "sv"),
        ("Größer als|Tür|Bär|Tier", "de"),
        ("Río|Está aquí|Año|Mar", "es"),
        ("Été|Après|À côté|Mer", "fr"),
        ("Café order|Beyoncé hit|Pelé's game|Sea", "en"),
        ("Café order|Piñata filler|Über|São Paulo|Brontë", "en"),
    ],
)
def test_many_accented_clues_tell_the_language_of_a_plain_grid(clues, lang):
    assert guess_language("ABCD", clues.split("|")) == lang


@pytest.mark.parametrize(
    ("words", "lang"),
    [
        ("niño árbol mesa", "es"),
        ("Straße Tür Haus", "de"),
        ("élève forêt maison", "fr"),
        ("irmã maçã pé", "pt"),
        ("Bär Löwe", "en"),  # Swedish has these too
        ("café résumé cliché", "en"),
        ("piñata crêpe", "en"),
        ("piñata café a b c d e f g h i j k l", "en"),
    ],
)
def test_accents_tell_a_language_only_where_no_other_has_them(words, lang):
    assert language_by_accents(words.split()) == lang


def test_a_list_has_the_language_of_its_accents_unless_it_is_said_to_be_english():
    words = {"piñata": "It is hit", "café": "It serves coffee"}
    with pytest.warns(xw.PuzzleWarning, match="“es”"):
        assert xw.Exercise.from_words(words).puzzle.lang == "es"
    assert xw.Exercise.from_words(words, "en").puzzle.lang == "en"


def test_a_grid_with_no_answers_has_the_language_of_its_clues():
    assert guess_language("", ["חיית בית", "נובח"]) == "he"


@pytest.mark.parametrize("name", ["German", "Deutsch", "ALMANCA", "Almancası", "niemiecki", "de", "ger"])
def test_a_language_is_known_by_many_names(name):
    assert language_named(name) == "de"


@pytest.mark.parametrize("word", ["Germany", "polished", "male", "cat", "in"])
def test_a_word_that_is_only_like_a_name_is_none(word):
    assert language_named(word) is None


def test_a_tag_has_one_primary_language():
    assert [primary(tag) for tag in ("pt-BR", "TR_tr", "fil")] == ["pt", "tr", "fil"]


def test_a_guess_leaves_the_answers_of_a_file_as_they_are():
    puzzle = xw.read(ipuz(solution=[list("ΓΆΤ"), list("Α#Ο"), list("ΝΕΡ")]))
    assert (puzzle.lang, puzzle.word("1A").answer) == ("el", "ΓΆΤ")
