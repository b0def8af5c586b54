"""Lists that are fetched from an address, and lists that are saved."""

import httpx
import pytest

import xwidget as xw
from xwidget import WordList
from xwidget.library import Library
from xwidget.setting.words import fetching
from xwidget.sources import Client
from xwidget.store import Store

ADDRESS = "https://lists.test/big%20list.dict"


@pytest.fixture(autouse=True)
def nothing_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("XWIDGET_WORDS_DIR", str(tmp_path / "words"))


def answering(*replies):
    """A library whose requests get these replies in turn."""
    left = iter(replies)
    return Library(Store(None), client=Client(httpx.MockTransport(lambda request: next(left))))


def test_an_address_is_fetched_once_unless_it_is_refreshed(site):
    site.pages["/mine.dict"] = "CAT;60\nDOG;40\n"
    address = f"{site.url}/mine.dict"
    assert dict(WordList.load(address).scores()) == {"CAT": 60, "DOG": 40}
    site.pages["/mine.dict"] = "EMU;50\n"
    assert (list(WordList.load(address)), len(site.requests)) == (["CAT", "DOG"], 1)
    assert list(WordList.load(address, refresh=True)) == ["EMU"]
    site.fault = 503
    with pytest.raises(xw.Offline, match="503"):
        WordList.load(address, refresh=True)
    assert repr(WordList.load(address)) == "<WordList 'mine.dict', 1 words>"


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([httpx.Response(404)], "lists.test has no file at that address"),
        ([httpx.Response(200, text="<!DOCTYPE html><p>Sign in")], "a web page"),
        ([httpx.Response(200, text="")], "empty"),
        ([httpx.Response(200, text="CAT;60\nDOG;50\nEMU;many\n")], "many"),
        ([httpx.Response(200, text="CAT;60\n" * 2**18)], "larger than 1 MB"),
        (
            [
                httpx.Response(302, headers={"Location": "http://lists.test/"}),
                httpx.Response(200, text="CAT"),
            ],
            "https address",
        ),
    ],
)
def test_a_reply_that_is_no_list_is_refused_and_not_kept(replies, message, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_BYTES", 2**20)
    library = answering(*replies, httpx.Response(200, text="CAT;60\n"))
    with pytest.raises(xw.PuzzleError, match=message):
        WordList.load(ADDRESS, library=library)
    assert repr(WordList.load(ADDRESS, library=library)) == "<WordList 'big list.dict', 1 words>"


@pytest.mark.parametrize("address", ["http://lists.test/mine.dict", "https://", "https://[x/"])
def test_only_an_https_address_is_asked(address):
    with pytest.raises(ValueError, match="https address"):
        WordList.load(address, library=answering())


def test_a_list_that_cannot_be_kept_says_so(tmp_path):
    (tmp_path / "words").touch()
    with pytest.warns(xw.PuzzleWarning, match="fetched again"):
        assert "cat" in WordList.load(ADDRESS, library=answering(httpx.Response(200, text="CAT;60\n")))


@pytest.mark.parametrize(
    ("name", "text"), [("a.dict", "IŞIK;30\nÇAM;60\n"), ("a.CSV", "word,score\nIŞIK,30\nÇAM,60\n")]
)
def test_a_saved_list_has_the_setters_changes_and_reads_back(tmp_path, name, text):
    words = WordList.load({"çam": 60, "ışık": 50, "etüt": 20}, "tr")
    words.ban("etüt")
    words.rescore("ışık", 30)
    assert words.save(tmp_path / name).read_bytes() == text.encode()
    assert WordList.load(tmp_path / name, library=Library.scratch()).scores() == words.scores()


@pytest.mark.parametrize(
    ("old", "is_replaced"),
    [
        ("CAT;60\r\n", True),
        ("CAT;60\nDOG;45\n", True),
        ("CAT;10\nDOG;45\n", False),
        ("GNU;50\n", False),
        ("CAT;60;a note of mine\n", False),
        ("Shopping: eggs", False),
    ],
)
def test_only_an_earlier_edition_is_replaced(tmp_path, old, is_replaced):
    words, path = WordList.load({"cat": 60, "dog": 50, "emu": 40}), tmp_path / "mine.txt"
    path.write_bytes(old.encode())
    if not is_replaced:
        with pytest.raises(FileExistsError, match="overwrite=True"):
            words.save(path)
        assert path.read_bytes() == old.encode()
    assert words.save(path, overwrite=not is_replaced).read_text() == "CAT;60\nDOG;50\nEMU;40\n"


def test_saving_says_what_it_rounds_and_which_suffixes_it_writes(tmp_path):
    with pytest.warns(xw.PuzzleWarning, match="changed 1"):
        assert (
            WordList.load({"cat": 59.7, "dog": 3}).save(tmp_path / "a.dict").read_text() == "CAT;60\nDOG;3\n"
        )
    with pytest.raises(ValueError, match=r"\.dict, \.txt, \.csv"):
        WordList.load(["cat"]).save(tmp_path / "a.puz")
