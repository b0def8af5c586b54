"""What every reader shares: finding the format, encodings, limits and bad input."""

import io
import json
import subprocess
import sys
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.formats.made import RING, everything, ipuz
from xwidget import formats
from xwidget.formats import jpz, puz, xd
from xwidget.formats.ipuz import write as write_ipuz
from xwidget.formats.limits import MAX_BYTES
from xwidget.formats.xmltree import parse_xml
from xwidget.language.encoding import decode
from xwidget.language.guess import guess_language
from xwidget.samples import sample


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


TEXT_WRITERS = {"ipuz": write_ipuz, "jpz": jpz.write, "xd": xd.write}
WRITERS = TEXT_WRITERS | {"puz": puz.write, "zip": lambda puzzle: zipped({"x": jpz.write(puzzle)})}
WHOLE = {name: write(everything()) for name, write in WRITERS.items()}


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_is_known_by_its_content(tmp_path, name):
    data = WRITERS[name](RING)
    (path := tmp_path / "misnamed.ipuz").write_bytes(data)
    for puzzle in map(xw.read, (path, str(path), data, bytearray(data), memoryview(data), io.BytesIO(data))):
        assert (puzzle, puzzle.key) == (RING, RING.key)


def test_a_text_stream_reads_and_a_binary_file_opened_as_text_says_so(tmp_path):
    assert xw.read(io.StringIO(ipuz().decode())) == RING
    (tmp_path / "x").write_bytes(b"\xff\xfe\xfa")
    with (tmp_path / "x").open(encoding="utf-8") as stream, pytest.raises(xw.PuzzleError, match='"rb"'):
        xw.read(stream)


def test_a_zip_is_searched_for_its_puzzle():
    assert xw.read(zipped({"__MACOSX/._x": ipuz(title="No"), "read me": b"Hello", "a/b": ipuz()})) == RING


@pytest.mark.parametrize("name", TEXT_WRITERS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1254"])
def test_text_reads_the_same_in_another_encoding_with_crlf(name, encoding):
    text = TEXT_WRITERS[name](sample("kare")).decode().replace("\n", "\r\n").replace("UTF-8", encoding)
    assert xw.read(text.encode(encoding)) == sample("kare")


@pytest.mark.parametrize("name", TEXT_WRITERS)
def test_accents_may_be_saved_apart_from_their_letters(name):
    text = unicodedata.normalize("NFD", TEXT_WRITERS[name](sample("kare")).decode())
    assert xw.read(text.encode()) == sample("kare")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Fútbol’s “olé” ¿qué?", "cp1252"),
        ("Óðinn á Íslandi", "cp1252"),
        ("Zażółć gęślą jaźń", "cp1250"),
        ("Ð, in Old English", "cp1252"),
        ("kedi, ayı", "cp1254"),
        ("Hafnarfjörður's land, and the Þing's", "cp1252"),
        ("It isn’t what the café’s garçon says\nThey’re at the résumé’s end", "mac_roman"),
        ("Kısa kış", "cp1254"),
        ("Mały książę", "cp1250"),
    ],
)
def test_an_old_encoding_is_declared_or_guessed(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", TEXT_WRITERS)
@pytest.mark.parametrize(
    ("lang", "clue", "encoding"),
    [("tr", "Ağaç", "cp1254"), ("pl", "Żółw", "cp1250"), ("he", "חתול", "cp1255")],
)
def test_the_language_that_a_file_states_chooses_its_code_page(name, lang, clue, encoding):
    puzzle = xw.Puzzle.from_rows(["AB"], {"1A": clue}, lang=lang)
    assert xw.read(TEXT_WRITERS[name](puzzle).decode().encode(encoding)) == puzzle


def test_a_declaration_or_a_language_narrows_the_encoding():
    assert parse_xml('<?xml version="1.0" encoding="KOI8-R"?><a>кот</a>'.encode("koi8-r")).text == "кот"
    assert decode("“é”".encode("cp1252"), declared="ISO-8859-1") == "“é”"
    assert decode("şiş".encode(), declared="ISO-8859-1") == "şiş"
    assert decode("şiş".encode("cp1254"), lang="tr") == "şiş"
    assert decode(b"a" * 300_000 + "ş".encode()).endswith("ş")


@pytest.mark.parametrize(
    ("answers", "clues", "lang"),
    [
        ("KEDİ", [], "tr"),
        ("ŻABA", [], "pl"),
        ("AT", ["Binek hayvanı", "Bir bağlaç", "Nota"], "tr"),
        ("AÑO", ["Łódź resident", "Erdoğan's land", "Year"], "en"),
    ],
)
def test_the_language_is_told_by_its_letters(answers, clues, lang):
    assert guess_language(answers, clues) == lang


XML = b"<crossword-compiler>%b</crossword-compiler>"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n", "a PNG"),
        (b"<!DOCTYPE html><html>Not found</html>", "a web page"),
        (b'<?xml version="1.0"?><svg/>', "<svg>"),
        (b"Milk, eggs", "plain text"),
        (b'{"cells": []}', "not an .ipuz"),
        (b'{"kind": [] "x": 1, "y": 2}', "JSON is damaged.*line 1"),
        (b'{"kind": [],}', "JSON is damaged"),
        (XML % b"<a></b>", "XML is damaged.*line 1"),
        (zipped({"notes.txt": b"Hello"}), "zip with no crossword"),
        (b'<?xml version="1.0" encoding="nonsense"?><crossword>\xff', "unknown encoding"),
        (b'<!DOCTYPE crossword-compiler [<!ENTITY a "aa">]>' + XML % b"&a;", "entities"),
        (ipuz(dimensions={"width": 100, "height": 3}), "99×99"),
        (XML % b'<crossword><grid width="100000" height="100000"/></crossword>', "99×99"),
        (b"Title: x\n\n" + b"A" * 100 + b"\n\nA1. x\n", "99×99"),
        (b'{"a":' + b"[" * 70 + b"]" * 70 + b"}", "nested"),
        (b'{"a":' + b"[" * 100_000, "nested"),
        (XML % (b"<a>" * 70), "nested"),
        (ipuz(clues={"Across": [[1, ""]] * 20_001}), "too many clues"),
        (ipuz(solution=[["A" * 101, "A", "T"], list("A#O"), list("BOY")]), "in one square"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_names_the_cause(data, cause):
    with pytest.raises(xw.PuzzleError, match=cause):
        xw.read(data)


def test_a_file_is_refused_past_the_size_limit_zipped_or_not():
    class Endless:
        def read(self, size):
            return b"x" * size

    with pytest.raises(xw.PuzzleError, match=r"too large.*16 MB"):
        xw.read(Endless())
    with pytest.raises(xw.PuzzleError, match=r"Unzipped.*16 MB"):
        xw.read(zipped({"x": bytes(MAX_BYTES + 1)}))


def test_a_missing_file_is_both_kinds_of_error(tmp_path):
    with pytest.raises(xw.PuzzleError, match=r"no file.*gone\.puz") as caught:
        xw.read(tmp_path / "gone.puz")
    assert isinstance(caught.value, FileNotFoundError)
    with pytest.raises(xw.PuzzleError, match="cannot be read"):
        xw.read(tmp_path)
    with pytest.raises(xw.PuzzleError, match="Download it first"):
        xw.read("http://127.0.0.1:0/monday.puz")


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("share", [0.2, 0.5, 0.8])
def test_a_file_that_is_cut_off_says_so(name, share):
    data = WRITERS[name](sample("kare"))
    with pytest.raises(xw.PuzzleError, match="cut off"):
        xw.read(data[: int(len(data) * share)])


def reads_or_refuses(data):
    try:
        puzzle = xw.read(data)
    except xw.PuzzleError as error:
        return bool(str(error))
    return bool(puzzle.key and puzzle._repr_svg_().encode())


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@pytest.mark.parametrize("name", WHOLE)
@given(st.randoms(use_true_random=False), st.lists(st.binary(max_size=2), max_size=3), st.booleans())
def test_only_a_puzzle_error_comes_of_cut_or_altered_bytes(name, chance, splices, cut):
    data = bytearray(WHOLE[name])
    for splice in splices:
        place = chance.randrange(len(data))
        data[place : place + 1] = splice
    assert reads_or_refuses(data[: chance.randrange(len(data))] if cut else data)


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, True, -1, 1e99, "", "\ud800", [], [[]], {"": 0}]),
)
def test_only_a_puzzle_error_comes_of_a_json_value_of_the_wrong_type(chance, wrong):
    parent = document = json.loads(WHOLE["ipuz"])
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list) and chance.random() < 0.8):
            break
        parent = parent[key]
    parent[key] = wrong
    assert reads_or_refuses(json.dumps(document).encode())


def test_a_passphrase_is_ignored_where_nothing_is_locked():
    assert xw.read(ipuz(), passphrase="1234") == formats.unlock(RING, "x") == RING


def test_readers_are_loaded_only_when_used():
    code = "import sys, xwidget.formats, xwidget.samples; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"puz", "pyexpat", "xwidget.formats.sniff", "xwidget.formats.ipuz"} & set(loaded.split())


@pytest.mark.parametrize(
    ("name", "tag"),
    [("ipuz", b"<b>"), ("ipuz", rb"\u003cb>"), ("jpz", b"<br/>"), ("jpz", b"&lt;br>"), ("xd", b"{*")],
)
def test_tags_are_counted_over_the_whole_file(name, tag):
    data = WRITERS[name](RING)
    for clue in (b"Mouser", b"Taxi"):
        data = data.replace(clue, tag * 50_001)
    with pytest.raises(xw.PuzzleError, match=r"too many tags.*100,000"):
        xw.read(data)
