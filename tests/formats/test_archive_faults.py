"""What real archives get wrong or spell oddly, on files of our own, and the progress that must outlast it."""

import datetime
import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.formats.test_archives import FILES, XWORDINFO
from xwidget.formats import parse
from xwidget.library import Library
from xwidget.puzzle.digests import folder_digest, word_texts
from xwidget.store import folder_answers, puzzles


def xwordinfo(**fields):
    return json.dumps(json.loads((FILES / XWORDINFO).read_bytes()) | fields).encode()


def with_clues(*down):
    return xwordinfo(clues={"across": ["1. Mouser", "3. Lad"], "down": [f"1. {down[0]}", f"2. {down[-1]}"]})


def guardian(clue, *answers, date=1719788400000):
    """One answer over several rows. As in old files, the first part's group has only the last."""
    ids = [f"{n + 1}-across" for n in range(len(answers))]
    entries = [
        {
            "id": id,
            "number": n + 1,
            "clue": "See 1" if n else clue,
            "direction": "across",
            "length": len(answer),
            "group": [ids[0], id if n else ids[-1]],
            "position": {"x": 0, "y": 2 * n},
            "solution": answer,
        }
        for n, (id, answer) in enumerate(zip(ids, answers, strict=True))
    ]
    return json.dumps({"date": date, "dimensions": {"rows": 9, "cols": 9}, "entries": entries}).encode()


CHANGED = {
    "blank": xwordinfo(
        grid=[*"C T.A.O.BOY", "ISH"], answers={"across": ["C T", "BOYISH"], "down": ["CAB", "TOY"]}
    ),
    "withheld": xwordinfo(grid=[*"   . . .   ", "ISH"]),
    "twice": with_clues("Ã‰mile's <i>cafÃ©</i>", "Toy vis-Ã -vis tool"),
    "group": guardian("Proverb (4,5,3,4)", "MANY", "WORK", "HANDS", "ALL"),
    "seconds": guardian("Pets (4,3)", "CATS", "DOG", date=1719788400),
}
RELEASED = {
    "blank": ("file:f851214d61225ab1c1f0", "6953f26704dd9026f3e9"),
    "withheld": ("file:f851214d61225ab1c1f0", "c666bbed08a142630a7b"),
    "twice": ("file:b078f88648af08be69e5", "7062efafa6964e5456dc"),
    "group": ("file:9d491c4311f18410fbf3", "a5a36907e77f1777ed53"),
    "seconds": ("file:0ee11b21ccb535a30e27", "c50601160f61c56d63cb"),
}


@pytest.mark.parametrize("name", CHANGED)
def test_a_file_that_is_read_better_keeps_the_digests_of_the_releases(name):
    puzzle = parse(CHANGED[name])
    assert (puzzle.key, folder_digest(puzzle, *word_texts(puzzle))) == RELEASED[name]
    assert puzzles.loads(puzzles.dumps(puzzle)).key == puzzle.key
    assert replace(puzzle, title="Another").key != puzzle.key


def test_bars_are_pairs_of_a_row_and_a_column():
    answers = {"across": ["CAT", "BOY"], "down": ["CAB", "TO"]}
    puzzle = parse(xwordinfo(rbars=[2, 2], bbars=[1, 2], answers=answers))
    assert ([word.answer for word in puzzle.words], puzzle.reading_notes) == (["CAT", "BOY", "CAB", "TO"], ())
    for bars in ([1], [3, 0], [-1, 0]):
        with pytest.raises(xw.PuzzleError, match="not pairs of a row and a column"):
            parse(xwordinfo(bbars=bars))


@pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")
@pytest.mark.parametrize("suffix", [".json", ".ipuz", ".jpz", ".xd"])
def test_a_square_that_is_blank_by_design_needs_no_letter(tmp_path, suffix):
    path, puzzle = tmp_path / f"blank{suffix}", parse(CHANGED["blank"])
    assert puzzle.reading_notes == ("The solution leaves squares blank (1). Each shows a dash.",)
    path.write_bytes(CHANGED["blank"]) if suffix == ".json" else xw.write(puzzle, path)
    cw = xw.Crossword.load(path)
    for square, letter in {(0, 0): "C", (0, 2): "T", (1, 0): "A", (1, 2): "O"}.items():
        cw.write(square, letter)
    cw.write("3A", "BOYI")
    assert cw.status == "solved"


def test_an_empty_grid_is_filled_from_the_answers():
    assert parse(CHANGED["withheld"]) == parse(xwordinfo())


@pytest.mark.parametrize("across", [[], ["BAT", "BOYISH"], ["CART", "BOYISH"]])
def test_a_square_whose_answer_is_unknown_or_in_doubt_is_named(across):
    data = xwordinfo(grid=[*"  T.A.O.BOY", "ISH"], answers={"across": across, "down": ["CAB", "TOY"]})
    with pytest.warns(xw.PuzzleWarning, match="no answer for the square in row 1, column 1 and 1 more"):
        assert not xw.read(data).has_solution


def test_text_that_was_encoded_twice_is_mended_with_its_styles():
    first, second = parse(CHANGED["twice"]).words[2:]
    assert first.clue.spans == (("Émile's ", ""), ("café", "i"))
    assert str(second.clue) == "Toy vis-à-vis tool"


@given(st.text("abc éèñüçÉ’“”—ğşıłżαж€", min_size=1).map(lambda text: f"Café {text}."))
def test_any_clue_is_mended_and_no_clean_one_is_touched(clue):
    twice = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in clue.encode())
    for spelling in (clue, twice):
        assert str(parse(with_clues(spelling)).word("1D").clue) == clue


@pytest.mark.parametrize("clue", ["“AMANHÃ”", "IRMÃ…", "MAÇÃ DO AMOR", "„groß“", "CAFÉ…", "HÂLÂ…", "Ã or Õ"])
def test_text_that_only_looks_encoded_twice_stays(clue):
    assert str(parse(with_clues(clue)).word("1D").clue) == clue


@pytest.mark.parametrize(
    ("clue", "meant"), [("Bond\x90s boss", "Bond’s boss"), ("\x93It\x92s\x94 \x96 é", "“It’s” – é")]
)
def test_a_control_character_is_the_sign_that_it_stands_for(clue, meant):
    puzzle = parse(with_clues(clue))
    assert str(puzzle.word("1D").clue) == meant
    assert puzzle.key != parse(with_clues(meant)).key  # It keeps the key of the file as it stands.


def test_clean_text_does_not_import_ftfy():
    code = "import sys, xwidget; xwidget.read(sys.argv[1]); assert 'ftfy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code, FILES / XWORDINFO], check=True)


@pytest.mark.parametrize(
    ("clue", "answers", "whole"),
    [
        ("Proverb (4,5,3,4)", "MANY WORK HANDS ALL", "MANYHANDSALLWORK"),
        (",2,3 Finished (4,4,4)", "DONE AWAY WITH", "DONEAWAYWITH"),
        ("(and 3, 2) Finished (4)", "DONE WITH AWAY", "DONEAWAYWITH"),
    ],
)
def test_the_parts_that_a_group_leaves_out_join_it_in_order(clue, answers, whole):
    puzzle = parse(guardian(clue, *answers.split()))
    assert (puzzle.word("1A").answer, puzzle.reading_notes) == (whole, ())
    assert {word.part_of for word in puzzle.words[1:]} == {"1A"}


def test_an_order_that_the_clue_leaves_open_is_said():
    with pytest.warns(xw.PuzzleWarning, match="in which order the parts of 1-across come"):
        puzzle = xw.read(guardian("Finished (4,4,4)", "DONE", "AWAY", "WITH"))
    assert puzzle.word("1A").answer == "DONEAWAYWITH"


@pytest.mark.parametrize("date", [1719788400000, 1719788400, 1719788400.0, "1719788400", "2024-07-01"])
def test_a_date_may_be_in_seconds(date):
    assert parse(guardian("Pet (3)", "CAT", date=date)).date == datetime.date(2024, 7, 1)


def test_a_guardian_file_with_no_entries_says_so():
    with pytest.raises(xw.PuzzleError, match='no words in its "entries"'):
        parse(b'{"entries": [], "dimensions": {"rows": 3, "cols": 3}, "crosswordType": "prize"}')


def test_an_index_takes_the_answers_of_a_better_reading(tmp_path, monkeypatch):
    (folder := tmp_path / "mine").mkdir()
    (folder / "a.json").write_bytes(CHANGED["withheld"])
    with monkeypatch.context() as earlier:
        earlier.setattr("xwidget.formats.xwordinfo._answered", lambda *_: None)
        xw.add_folder(folder)
        (key,) = xw.archive("mine")["puzzle"]
    (folder / "a.json").rename(folder / "b.json")
    assert list(xw.archive("mine")["puzzle"]) == [key]
    store = Library.default().store
    assert [file.ref for file, _ in folder_answers.puzzles_with(store, "mine", "CAT")] == [key[5:]]
