import io

import pandas as pd
import pytest

import xwidget as xw
from xwidget import WordList
from xwidget.library import Library
from xwidget.store import Store, default_folder

SCORED = {"CAT": 60, "ICECREAM": 45, "WORD": 50, "DOG": 30}


def scores(source, **options):
    return dict(WordList.load(source, **options).scores())


@pytest.mark.parametrize(
    "text",
    [
        "CAT;60\nICECREAM;45\nWORD;50\nDOG;30\n",
        "cat;60;a pet, they say\r\nice-cream; 45\r\nword\r\n\r\ndog;30",
        "word\ncat;60\nice cream;45\ndog;30",
        '"cat;60\nice cream;45\nword;50\ndog;30',
        "# Made for a test\ncat 60\nice cream 45\nword 50\ndog 30",
        "My own list\n\nWord,Score\ncat,60\nice cream,45.0\nword,50\ndog,30\n,\n",
        "My own list;\nWort;Punkte\ncat;60,0\nice cream;45,0\nword;50,0\ndog;30,0",
        '```\nword,score,clue\ncat,60,"two\nlines"\nice cream,45\nword,50\ndog,30\n```',
        "score\tentry\n60\tcat\n45\tice cream\n\tword\n30\tdog",
        ",fill,quality\n0,cat,60\n1,ice cream,45\n2,word,50\n3,dog,30",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(text, encoding):
    assert scores(text.encode(encoding)) == SCORED


@pytest.mark.parametrize(
    "source",
    [
        SCORED,
        list(SCORED.items()),
        ["cat;60", "ice cream;45", "word", ("dog", "30")],
        pd.Series(SCORED),
        pd.DataFrame({"Score": [60, 45, None, 30], "Word": list(SCORED)}),
        pd.DataFrame(SCORED.items()),
        pd.DataFrame({"score": SCORED}),
        WordList(SCORED),
    ],
    ids=type,
)
def test_objects_are_read_too(source):
    assert scores(source) == SCORED


@pytest.mark.parametrize(
    "source",
    [
        b"cat\ndog\n",
        b"answer,clue\ncat,Purrs\ndog,Barks",
        b"word\ncat\ndog",
        pd.DataFrame({"word": ["cat", "dog"]}),
    ],
    ids=["bare", "clued", "headed", "frame"],
)
def test_words_without_scores_get_fifty(source, tmp_path):
    if isinstance(source, bytes):
        (tmp_path / "list.csv").write_bytes(source)
        source = tmp_path / "list.csv"
    assert scores(source) == {"CAT": 50, "DOG": 50}


def test_any_alphabet():
    assert list(WordList.load(io.BytesIO("kâğıt\niğne\n".encode()))) == ["KAĞIT", "İĞNE"]
    assert list(WordList.load(["bir"], lang="tr")) == ["BİR"]
    words = WordList.load(["żółw", "кот", "кит", "猫咪"])
    assert (words.match("к?т"), words.match("??"), "Żółw" in words) == (["КОТ", "КИТ"], ["猫咪"], True)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"cat;60\ndog;high\ncow;1", "Row 2: the score 'high'"),
        (b"cat;n/a\ndog;5\ncow;1", "Row 1: the score 'n/a'"),
        (b"1\n2\n", "no words"),
        ([], "no words"),
        ({"cat": float("nan")}, "nor a word with a number"),
        (b"PK\x03\x04\0\0\0abc", "damaged"),
        (b"%PDF-1.4", "not a word list"),
        ("no-such.dict", "no file"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(source, cause):
    with pytest.raises(xw.PuzzleError, match=cause):
        WordList.load(source)


def test_lists_merge_and_match():
    words = WordList.load({"cat": 60, "cot": 50}) + WordList.load({"cut": 55, "cat": 10, "coat": 1})
    assert (len(words), words["cat"], words.match("c?t")) == (4, 10, ["CUT", "COT", "CAT"])
    assert (words.match("C.T", min_score=50), words.match("Q??"), words.match("")) == (["CUT", "COT"], [], [])


def test_bans_and_scores_are_remembered_for_every_list_and_kernel():
    words = WordList.load(["cat", "cot", "cut"])
    words.ban("Cot")
    words.rescore("cut", 90)
    assert words.match("C?T") == ["CUT", "CAT"]
    other_kernel = Library(Store(default_folder()))
    other = WordList.load(["cot", "cut", "dog"], library=other_kernel)
    assert (dict(other.scores()), other.changes) == ({"CUT": 90, "DOG": 50}, {"COT": None, "CUT": 90})
    other.restore(*other.changes)
    assert words.match("C?T") == ["CAT", "COT", "CUT"]
    with pytest.raises(ValueError, match="has no EMU"):
        words.rescore("emu", 5)


def test_a_turkish_list_is_known_by_its_letters_or_by_the_list_that_it_joins():
    assert list(WordList.load(["kedi", "şiş"])) == ["KEDİ", "ŞİŞ"]
    turkish, unmarked = WordList.load(["ışık"]), WordList.load(["pilav"])
    assert (list(turkish + unmarked), list(unmarked + turkish)) == (["IŞIK", "PİLAV"], ["PİLAV", "IŞIK"])
    assert list(turkish + WordList.load(["ice"], "en")) == ["IŞIK", "ICE"]
