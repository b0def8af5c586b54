"""Handouts on paper."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import xwidget as xw
from xwidget import Exercise
from xwidget.errors import MissingFont

WORDS = {"nucleus": "Core", "enzyme": "Catalyst", "cell": "Unit", "gene": "Heredity", "lens": "Focus"}


@pytest.fixture
def ex(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Exercise.from_words(WORDS, title="Biology")


def text_of(file):
    [page] = PdfReader(file).pages
    return "".join(page.extract_text().split())


def test_each_student_has_a_named_sheet_and_a_key_to_that_layout(ex):
    files = ex.handouts(["Ada", "Çağla Su"], "out", suffix=".pdf", paper="Letter")
    assert files == {"Ada": Path("out/Ada.pdf"), "Çağla Su": Path("out/Çağla-Su.pdf")}
    assert sorted(Path("out").iterdir()) == sorted(files.values())
    for name, ipuz in ex.handouts(list(files), "played", suffix=".ipuz").items():
        own = xw.read(ipuz)
        sheet, key = text_of(files[name]), text_of(f"out-keys/{files[name].stem}-key.pdf")
        for text in (sheet, key):
            assert f"Name:{name}".replace(" ", "") in text
            assert all(f"{word.number}{word.clue}({len(word.squares)})" in text for word in own.words)
        answers = {clue: answer.upper() for answer, clue in WORDS.items()}
        letters = {
            at: each for w in own.words for at, each in zip(w.squares, answers[str(w.clue)], strict=True)
        }
        assert "".join(letters[at] for at in sorted(letters)) in key
        assert PdfReader(files[name]).pages[0].mediabox.width == 612


def test_keys_never_go_outside_the_working_folder(ex):
    ex.handouts(["Ada"], ".", suffix=".pdf")
    assert Path("keys/Ada-key.pdf").exists()


def test_a_sheet_gives_way_to_a_sheet_and_never_to_a_key(ex):
    for seed in (0, 1):
        ex.handouts(["Ada"], "out", suffix=".pdf", seed=seed)
    with pytest.raises(FileExistsError, match="a handout"):
        xw.write(ex, "out/Ada.pdf", answer_key=True)


def test_a_refusal_leaves_no_class_half_done(ex, only_typsts_fonts):
    with pytest.raises(MissingFont):
        ex.handouts(["Ada", "さくら"], "out", suffix=".pdf")
    for options in ({"answer_key": True}, {"manuscript": True}, {"letters": "solution"}):
        with pytest.raises(ValueError, match="no key"):
            ex.handouts(["Ada"], "out", suffix=".pdf", **options)
    with pytest.raises(ValueError, match=r"only a \.pdf"):
        ex.handouts(["Ada"], "out", word_bank=True)
    assert not Path("out").exists()
