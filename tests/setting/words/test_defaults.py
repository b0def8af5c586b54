"""The default lists, and the puzzles that are generated from them."""

import re
from itertools import islice
from xml.etree import ElementTree

import pytest

import xwidget as xw
from xwidget.setting.fill.report import near_repeats
from xwidget.setting.words import dictionary, extra, wordnet
from xwidget.setting.words.clueing import Meaning, clues_for, is_fair, own_clues, words_of
from xwidget.setting.words.generate import generate


@pytest.mark.parametrize(
    ("lang", "kept", "left_out"),
    [
        (
            "en",
            "the geese hoped stopping icecream spade spices assess cocktail hoe hoes oreo ipad noidea",
            "fucked kike wops nigger slut chinaman peckerwood papist ho",
        ),
        (
            "tr",
            "kitap kâğıt ığdır amca sikke boks götürmek",
            "orospu göt sikmek ibne zenci şopar aşüfte büzük",
        ),
    ],
)
def test_a_default_list_has_ordinary_words_and_no_slurs(lang, kept, left_out):
    words = xw.WordList.default(lang)
    assert len(words) > 60_000
    assert [word for word in kept.split() if words.scores().get(words._word(word), 0) < 40] == []
    assert [word for word in left_out.split() if word in words] == []


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setattr(extra, "MODULES", ("no_such_module",))
    with pytest.raises(xw.MissingExtra, match=re.escape('pip install "xwidget[words]"')):
        dictionary.all_words.__wrapped__("en")
    with pytest.raises(ValueError, match='"en" or "tr"'):
        xw.WordList.default("pl")


def test_a_list_is_built_once_and_again_if_its_file_is_damaged(monkeypatch, tmp_path):
    built = []
    monkeypatch.setenv("XWIDGET_WORDS_DIR", str(tmp_path / "words"))
    monkeypatch.setattr(dictionary, "_run", lambda lang, _: built.append(lang) or {"scores": {"A": 1}})
    read = dictionary.all_words.__wrapped__
    assert (read("en").scores, read("en").scores, built) == ({"A": 1}, {"A": 1}, ["en"])
    next((tmp_path / "words").iterdir()).write_text('{"scores": {')
    assert (read("en").scores, built) == ({"A": 1}, ["en", "en"])


@pytest.mark.parametrize(
    ("answer", "meaning", "clues"),
    [
        ("CAR", Meaning(["carriage", "auto"], "road vehicle"), ["Auto"]),
        ("HONOR", Meaning(["honour"], "high (public) respect; esteem"), ["High respect"]),
        ("BAKER", Meaning([], "one who bakes"), []),
        ("USE", Meaning([], "act of using"), []),
        ("ROPE", Meaning([], "thick cord " * 9), []),
    ],
)
def test_a_clue_is_a_synonym_or_a_short_definition_without_the_stem(answer, meaning, clues):
    assert clues_for(answer, [meaning], "en") == clues


@pytest.mark.parametrize(
    ("answer", "clue", "fair"),
    [
        ("DİŞSİZ", "Dişi olmayan", False),
        ("AĞIZLI", "Ağzı olan", False),
        ("ALIM", "Alma işi", False),
        ("KALAN", "Kalma işini yapan", False),
        ("ATLI", "Süvari", True),
    ],
)
def test_a_turkish_clue_has_not_the_root_of_its_answer(answer, clue, fair):
    assert is_fair(clue, answer, "tr") is fair


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_a_wordnet_is_read_as_an_xml_parser_reads_it(lang):
    senses = wordnet.Wordnet(lang)
    with wordnet.path_of(wordnet.FILES[lang]).open("rb") as lines:
        sample = [ElementTree.fromstring(line) for line in islice(lines, 1, 70_000, 200)]
    for element in sample:
        words = [literal.text for literal in element.iter("LITERAL")]
        found = [
            ([lemma.text for lemma in synset.lemmas], synset.part, synset.definition, synset.links)
            for synset, _ in senses[words[0]]
        ]
        definition = element.findtext("DEF").strip()
        assert (words, element.findtext("POS"), definition, len(element.findall("SR"))) in found


@pytest.mark.parametrize("lang", ["en", "tr"])
def test_our_own_clues_are_fair_too(lang):
    assert [
        (word, c) for word, clues in own_clues(lang).items() for c in clues if not is_fair(c, word, lang)
    ] == []


@pytest.mark.parametrize(("lang", "size", "credit"), [("en", 5, "WordNet"), ("tr", 8, "KeNet")])
def test_generated_puzzles_are_whole_and_follow_their_seed(lang, size, credit):
    puzzles = [generate(lang, None, seed) for seed in range(5)]
    assert generate(lang, size, 3) == puzzles[3] and len({puzzle.key for puzzle in puzzles}) == 5
    words = xw.WordList.default(lang)
    for puzzle in puzzles:
        answers = [word.answer for word in puzzle.words]
        assert (puzzle.rows, puzzle.cols, puzzle.lang, puzzle.source) == (size, size, lang, "generated")
        assert credit in puzzle.copyright and not near_repeats(answers, lang)
        assert all(
            word.answer in words and is_fair(str(word.clue), word.answer, lang) for word in puzzle.words
        )
        in_clues = {each for word in puzzle.words for each in words_of(str(word.clue), lang) if len(each) > 2}
        assert in_clues.isdisjoint(answers)
        assert len({str(word.clue) for word in puzzle.words}) == len(answers)


def test_other_sizes_and_bad_arguments():
    assert [generate(lang, size, 0).rows for lang, size in [("en", 4), ("en", 9), ("tr", 6)]] == [4, 9, 6]
    with pytest.raises(ValueError, match="5, 6, 7, 8, 9, 10, not 30"):
        generate("tr", 30, 0)
    with pytest.raises(ValueError, match="seed"):
        generate("en", None, "x")
