import gzip
import shutil
from pathlib import Path

import pytest

import xwidget as xw
from tests.records.machines import Machine
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.library import Library

FIXTURES = Path(__file__).parents[3] / "fixtures"
MONDAY, TUESDAY = daily("2024-03-04"), daily("2024-03-05", puzzle=KITAP)


@pytest.fixture
def record_of(tmp_path):
    def export(name, *puzzles, seconds=30):
        with (machine := Machine(tmp_path, name)).use():
            for puzzle in puzzles:
                solve(puzzle, seconds=seconds)
        return machine.export()

    return export


def solved():
    return dict(xw.league().table[["player", "solved"]].values)


def own_tables():
    store = Library.default().store
    return [
        store.query(f"SELECT * FROM {table}") for table in ("solves", "moves", "logs", "puzzles", "skips")
    ]


def test_a_friends_record_touches_nothing_of_yours_and_is_not_passed_on(tmp_path):
    xw.configure(name="Ada")
    Page(MONDAY).type("1A", "COT")
    with (can := Machine(tmp_path, "Can")).use():
        solve(MONDAY).session.restart()
        solve(MONDAY, "2024-03-09T09:00", seconds=1)
        solve(TUESDAY)
        Page(RING).type("1A", "CAT")
    before = own_tables()
    assert repr(xw.import_record(can.export())) == (
        "Imported(added=2, merged=0, known=0) as the results of 'Can'; 1 unfinished left out"
    )
    assert xw.import_record(can.export()) == (0, 0, 2)
    assert own_tables() == before
    assert b"Can" not in gzip.decompress(xw.export_record(tmp_path / "own.gz").read_bytes())
    stored = str(Library.default().store.query("SELECT * FROM results"))
    assert not any(text in stored for text in ("CAT", "ŞEKER", "Mouser", "Ring"))
    solve(MONDAY, seconds=90)
    assert xw.league().table[["player", "average"]].values.tolist() == [["Can", 60], ["Ada", 90]]


@pytest.mark.parametrize("own_name", [None, "Ada"])
def test_a_record_with_no_name_is_yours(record_of, own_name):
    xw.configure(name=own_name)
    xw.import_record(FIXTURES / "released/6ad045e/files/record.jsonl.gz", player="Can")
    xw.import_record(record_of(None, TUESDAY))
    xw.import_record(FIXTURES / "record-v2.jsonl")
    assert len(xw.history()) == 2


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_record_stays_with_the_player_that_it_was_given_to_until_you_say_otherwise(version):
    file = FIXTURES / f"record-v{version}.jsonl"
    added = xw.import_record(file, player="Ela").added
    assert xw.import_record(file).known == added > 0
    xw.import_record(file, player="Ela B")
    assert (solved(), len(xw.history())) == ({"Ela B": added}, 0)
    xw.import_record(file, mine=True)
    assert solved() == {"You": added}


def test_a_named_record_is_refused_while_you_have_no_name(record_of):
    file = record_of("Ada", MONDAY)
    with pytest.raises(ValueError, match=r"pass mine=True\. If not, pass player='Ada'"):
        xw.import_record(file)
    assert solved() == {}
    xw.import_record(file, mine=True)
    assert xw.import_record(file) == (0, 0, 1)


def test_your_name_is_yours_unless_the_same_puzzle_was_played_twice(record_of):
    xw.configure(name="Ada")
    xw.import_record(record_of("ADA", MONDAY))
    with pytest.warns(UserWarning, match="from a new computer"):
        xw.import_record(record_of("Ada", TUESDAY))
    namesake, before = record_of("Ada", MONDAY, seconds=5), own_tables()
    with pytest.raises(ValueError, match="has your name, but other solves"):
        xw.import_record(namesake)
    with pytest.raises(ValueError, match="your own name"):
        xw.import_record(namesake, player="ada")
    xw.import_record(namesake, player="Ada B")
    xw.import_record(namesake)
    assert (solved(), own_tables()) == ({"Ada": 2, "Ada B": 1}, before)


def test_two_friends_of_one_name_must_be_told_apart(record_of):
    xw.configure(name="Ada")
    xw.import_record(record_of("Can", MONDAY))
    with pytest.raises(ValueError, match="pass player='Can'; for a namesake"):
        xw.import_record(record_of("Can", TUESDAY))
    assert solved() == {"Can": 1}


def test_an_earlier_name_of_yours_is_yours_but_a_copy_of_your_store_may_not_be(tmp_path):
    with (own := Machine(tmp_path, "Ada")).use():
        solve(MONDAY)
    file, copy = shutil.copy(own.export(), tmp_path), Machine(tmp_path)
    with own.use():
        xw.configure(name="Ada L")
        assert xw.import_record(file) == (0, 0, 1)
    shutil.copytree(own.folder, copy.folder, dirs_exist_ok=True)
    with copy.use():
        xw.configure(name="Can")
        solve(TUESDAY)
    with pytest.raises(ValueError, match="comes from a store of yours"):
        copy.send_to(own)


def test_a_record_adds_its_pace_to_the_code_of_the_same_solve(tmp_path):
    xw.configure(name="Ada")
    with (can := Machine(tmp_path, "Can")).use():
        solve(MONDAY, seconds=30.7)
        text = xw.Crossword(MONDAY).share()
    xw.add_results(text)
    assert xw.import_record(can.export()) == (0, 1, 0)
    assert (xw.add_results(text).known, solved()) == (1, {"Can": 1})


def test_a_friends_record_that_is_cut_off_adds_nothing(record_of):
    file = record_of("Can", MONDAY, TUESDAY)
    file.write_bytes(file.read_bytes()[:-40])
    with pytest.raises(xw.PuzzleError, match="cut off"):
        xw.import_record(file, player="Can")
    assert solved() == {}
