import datetime as dt
import html
import re
from dataclasses import replace

import pytest

import xwidget as xw
from tests.handlers.host import Host
from tests.records.solving import CLUES, KITAP, RING, Page, daily, solve
from xwidget.handlers.answer import AnswerHandler
from xwidget.library import Library
from xwidget.puzzle import Puzzle


def ring(day, clue="Mouser", author="Heron", rows=("CAT", "A#O", "BOY")):
    puzzle = Puzzle.from_rows(list(rows), CLUES | {"1A": clue}, title=f"Ring {day}", author=author)
    return replace(puzzle, date=day and dt.date.fromisoformat(day))


def add_folder(path, *puzzles):
    path.mkdir(exist_ok=True)
    for n, puzzle in enumerate(puzzles):
        xw.write(puzzle, path / f"{n}.ipuz")
    xw.add_folder(path, "mine")


def text_of(card):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", card._repr_html_())).split())


def page_card(word, **more):
    host = Host()
    host.page.serve(AnswerHandler(Library.default()))
    return host.ask("answer", word=word, lang="en", **more)


@pytest.fixture
def mine(tmp_path):
    days = [("2021-01-01", "Tom"), ("2021-01-11", "Mouser"), ("2021-01-31", "mouser!"), ("2023-06-02", "Pet")]
    add_folder(tmp_path / "mine", *(ring(*day) for day in days), ring(None, "<b>Purrer", "Wren"))
    Page(xw.fetch("mine", "2021-01-01")).type("1A", "CAT", 12).finish()
    Page(xw.fetch("mine", "2021-01-11")).type("1A", "COT", 20).finish()


def test_the_card_has_the_years_the_clues_the_wait_and_how_it_went(mine):
    card = xw.answer("cat", spoilers=True)
    assert text_of(card).startswith(
        "CAT mine 5 uses 1 Jan 2021 first 2 Jun 2023 latest 20 days usual wait 1 of 2 you got right "
        "0:16 your time Uses by year · 1 has no date ● you met it 3 2021 2022 1 2023 4 different clues "
        "● mouser! ×2 ▾ Sun 31 Jan 2021 · Heron Mon 11 Jan 2021 · Heron · you had a wrong try "
        "Pet Fri 2 Jun 2023 · Heron ● Tom Fri 1 Jan 2021 · Heron · took you 0:12 <b>Purrer Ring None · Wren"
    )
    assert (card.wait, card.held_back) == (20, 0)
    assert card.uses["clue"].tolist() == ["Tom", "Mouser", "mouser!", "Pet", "<b>Purrer"]
    assert card.uses["wrong_tries"].tolist() == [0, 1, 0, 0, 0]
    assert card.uses["finished"].notna().tolist() == [True, True, False, False, False]
    assert xw.Crossword(card.uses.iloc[-1]).puzzle.author == "Wren"
    assert [bar.get_height() for bar in card.plot().patches] == [3, 0, 1, 2, 0, 0]
    assert [value for value, _ in page_card("CAT", spoilers=True)["figures"]][3:5] == ["20 days", "1 of 2"]


def test_without_spoilers_nothing_shown_depends_on_what_unfinished_puzzles_hold(tmp_path, monkeypatch):
    def shown(name, rows):
        monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / f"store-{name}"))
        add_folder(tmp_path / name, ring("2021-01-01"), ring("2022-01-01", "Secret", rows=rows))
        solve(xw.fetch("mine", "2021-01-01"))
        Page(daily("2024-03-01", puzzle=ring(None, "Begun", rows=rows))).type("1A", "CAT")
        cards = [xw.answer(word) for word in ("CAT", "BOW", "TOW")]
        seen = [(repr(c), c._repr_html_(), c.uses.to_csv(), c.wait, page_card(c.answer)) for c in cards]
        return seen, len(xw.answer("CAT", spoilers=True).uses)

    holding, lacking = shown("one", ["CAT", "A#O", "BOW"]), shown("other", ["PUB", "I#U", "NUN"])
    assert holding[0] == lacking[0]
    assert (holding[1], lacking[1]) == (3, 1)
    assert re.search("2 unfinished puzzles were not searched.*spoilers=True", text_of(xw.answer("CAT")))


@pytest.mark.parametrize("locale", ["en", "tr", "pl"])
def test_an_answer_never_seen_has_a_card_a_chart_and_the_same_columns(mine, locale):
    xw.configure(locale=locale)
    never, seen = xw.answer("ice cream", spoilers=True), xw.answer("CAT")
    assert never.uses.empty
    assert never.uses.dtypes.equals(seen.uses.dtypes)
    assert never.wait is None
    assert text_of(never) == f"ICECREAM {never.plot().texts[0].get_text()}"


@pytest.mark.parametrize(
    ("lang", "written", "typed"),
    [
        ("en", "ICECREAM", " Ice-cream\n"),
        ("en", "DONT", "don’t"),
        ("en", "CAFE", "café"),
        ("en", "CAFÉ", "cafe"),
        ("tr", "KİTAP", "kitap"),
        ("tr", "CİMRİ", "CİMRİ".lower()),
        ("tr", "IŞIK", "ışık"),
        ("tr", "ŞEKER", "seker"),
        ("pl", "ŁÓDŹ", "łódź"),
        ("de", "STRASSE", "Straße"),
        ("de", "BAER", "Bär"),
        ("fr", "COEUR", "cœur"),
        ("el", "ΚΑΦΕΣ", "καφές"),
        ("ru", "ЕЛКА", "ёлка"),
        ("ja", "ガツコウ", "がっこう"),
    ],
)
def test_a_word_is_found_however_it_is_typed(lang, written, typed):
    Library.default().open(Puzzle.from_rows([written], {"1A": "A clue"}, lang=lang))
    card = xw.answer(typed, spoilers=True)
    assert (card.answer, len(card.uses)) == (written, 1)


def test_words_that_differ_by_a_letter_of_their_alphabet_stay_apart():
    for word in ("CAM", "ÇAM", "KIR", "KİR"):
        solve(Puzzle.from_rows([word], {"1A": word.lower()}, lang="tr"))
    found = [xw.answer(word).uses["answer"].tolist() for word in ("cam", "çam", "kır", "kir", "KIR")]
    assert found == [["CAM"], ["ÇAM"], ["KIR"], ["KİR"], ["KIR"]]


def test_a_source_keeps_its_own_and_a_replay_is_no_second_use(mine):
    solve(daily("2024-03-01")).session.restart()
    solve(daily("2024-03-01")), solve(KITAP)
    assert [len(xw.answer("CAT", source).uses) for source in (None, "HaberTürk", "file")] == [3, 1, 0]
    assert xw.answer("CAT", "haberturk").held_back == 0


def test_a_new_file_is_found_and_a_finished_one_stays_when_it_is_deleted(mine, tmp_path):
    xw.answer("CAT")
    xw.write(ring("2024-01-01", "New"), tmp_path / "mine" / "new.ipuz")
    (tmp_path / "mine" / "0.ipuz").unlink()
    assert xw.answer("CAT", spoilers=True).uses["clue"].tolist()[::4] == ["Tom", "New"]
    (tmp_path / "mine").rename(tmp_path / "gone")
    with pytest.warns(xw.PuzzleWarning, match="cannot be opened"):
        assert len(xw.answer("CAT", spoilers=True).uses) == 6


def test_a_locked_puzzle_that_was_finished_by_its_checksum_is_in_the_history(tmp_path):
    page = Page(xw.read(xw.write(RING, tmp_path / "locked.puz", passphrase=1234)))
    for word in RING.words:
        page.type(word.id, word.answer)
    assert xw.answer("CAT").uses["clue"].tolist() == ["Mouser"]


def test_many_clues_are_folded_away(tmp_path):
    add_folder(tmp_path / "mine", *(ring(f"{2000 + n}-01-01", f"Clue {n}") for n in range(30)))
    card = page_card("CAT", spoilers=True)
    assert (len(card["clues"]), card["more_title"], len(card["more"])) == (8, "22 more clues", 22)
    assert len(repr(xw.answer("CAT", spoilers=True)).splitlines()) == 11


@pytest.mark.parametrize("word", [None, 5, "", "  ", "C?T", RING.word("1A")])
def test_what_is_no_answer_is_refused(word):
    with pytest.raises(ValueError, match="answer"):
        xw.answer(word)
