import gzip
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import xwidget as xw
from tests.records.machines import Machine
from tests.records.solving import KITAP, RING, Page, daily, solve
from xwidget.library import Library
from xwidget.store import standings

SAMPLE = Path(__file__).parents[2] / "fixtures" / "record-v1.jsonl"
SAMPLE_2 = SAMPLE.with_name("record-v2.jsonl")
slow = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def home(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def work(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def begun(home, work):
    """One solve, half done, is on both machines."""
    with home.use():
        Page(RING).type("1A", "CAT", 10)
    home.send_to(work)


def test_the_whole_record_arrives_and_a_second_import_changes_nothing(home, work):
    with home.use():
        solve(daily("2024-03-01", puzzle=KITAP)).session.restart()
        solve(daily("2024-03-01", puzzle=KITAP), "2024-03-02T09:00", reveal=True)
        Page(RING).type("1A", "COT", 7)
        tables = [xw.history(), xw.moves(), xw.clues()]
    assert home.send_to(work) == (3, 0, 0)
    assert home.send_to(work) == work.send_to(home) == (0, 0, 3)
    with work.use():
        assert all(a.equals(b) for a, b in zip(tables, [xw.history(), xw.moves(), xw.clues()], strict=True))
    assert work.grid() == "COT.#...."


def test_a_puzzle_solved_on_both_counts_once_and_the_earlier_is_the_first(home, work):
    with home.use():
        solve(RING, "2024-03-01T09:00", 90)
    with work.use():
        solve(RING, "2024-03-02T09:00", 20)
    home.send_to(work), work.send_to(home)
    assert home.times() == work.times() == [(90, False), (20, True)]


def test_a_solve_that_went_on_at_one_machine_is_taken_further(home, work, begun):
    with work.use():
        Page(RING, "2024-03-01T10:00").finish(5)
    assert home.send_to(work) == (0, 0, 1)
    assert work.send_to(home) == (0, 1, 0)
    assert home.times() == work.times() == [(15, False)]


def test_a_solve_that_went_on_at_both_keeps_the_letters_of_both(home, work, begun):
    with home.use():
        Page(RING, "2024-03-01T10:00").type("1D", "CAX")
    with work.use():
        Page(RING, "2024-03-01T11:00").type("3A", "BO")
    home.send_to(work), work.send_to(home)
    assert home.grid() == work.grid() == "CATA#.BO."


def test_a_finish_keeps_its_time_whatever_the_other_machine_did_meanwhile(home, work, begun):
    with home.use():
        Page(RING, "2024-03-01T10:00").type("3A", "XXX", 500)
    with work.use():
        Page(RING, "2024-03-01T11:00").finish(5)
    work.send_to(home), home.send_to(work)
    assert home.times() == work.times() == [(15, False)]
    assert home.grid() == work.grid() == "CATA#OBOY"


def test_a_solved_puzzle_opens_solved_where_it_was_only_looked_at(home, work):
    with home.use():
        solve(RING)
    with work.use():
        Page(RING, "2024-05-01T10:00").send("select", word="1A", dt=3)
    home.send_to(work), work.send_to(home)
    assert home.grid() == work.grid() == "CATA#OBOY"


def test_a_day_whose_grid_differs_keeps_both_solves(home, work):
    with home.use():
        solve(daily("2024-03-01"))
    with work.use():
        solve(daily("2024-03-01", puzzle=KITAP))
    assert home.send_to(work) == (1, 0, 0)
    assert home.send_to(work) == (0, 0, 1)
    with work.use():
        assert {"CAT", "KİTAP"} < set(xw.clues()["answer"])


@slow
@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["1A", "3A", "typo", "finish", "restart", "send"])))
)
def test_whatever_is_done_no_finish_is_lost_or_doubled_and_imports_settle(tmp_path, steps):
    machines, finishes = (Machine(tmp_path), Machine(tmp_path)), set()
    for hour, (which, step) in enumerate(steps[:20]):
        if step == "send":
            machines[which].send_to(machines[1 - which])
            continue
        with machines[which].use():
            page = Page(RING, f"2024-03-01T{hour:02}:00")
            match step:
                case "restart":
                    page.session.restart()
                case "finish":
                    page.finish(hour + 1)
                case "typo":
                    page.type("1D", "X", 1)
                case word:
                    page.type(word, RING.word(word).answer, 1)
            finishes |= set(xw.history()["finished"])
    home, work = machines
    home.send_to(work), work.send_to(home)
    assert home.send_to(work)[:2] == work.send_to(home)[:2] == (0, 0)
    assert home.times() == work.times()
    with home.use():
        assert sorted(finishes) == list(xw.history()["finished"])


@pytest.mark.parametrize(
    "saved", [bytes, gzip.compress, lambda b: b"\xef\xbb\xbf" + b.replace(b"\n", b"\r\n\r\n")]
)
def test_the_first_format_is_read(tmp_path, saved):
    (file := tmp_path / "record").write_bytes(saved(SAMPLE.read_bytes()))
    assert xw.import_record(file) == (2, 0, 0)
    assert xw.history()[["source", "title", "seconds"]].values.tolist() == [["haberturk", "Ring", 42]]
    assert Library.default().open(KITAP).solve.letters[:2] == ["K", "İ"]
    assert Library.default().store.query("SELECT puzzle FROM skips") == [("sabah:9",)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda b: b"", "not a record"),
        (lambda b: b"date,seconds\n", "not a record"),
        (lambda b: gzip.compress(b)[:-30], "cut off"),
        (lambda b: b"".join(b.splitlines(True)[:-1]), "cut off"),
        (lambda b: b[:-30], "damaged at line 3"),
        (lambda b: b.replace(b'["write",[1]', b'["write",[99]'), "damaged at line 2"),
        (lambda b: b + b"[" * 200_000, "damaged at line 4"),
        (lambda b: b.replace(b'"version":1', b'"version":4'), "newer xwidget"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(tmp_path, spoil, cause):
    (file := tmp_path / "record").write_bytes(spoil(SAMPLE.read_bytes()))
    with pytest.raises(xw.PuzzleError, match=cause):
        xw.import_record(file)
    assert Library.default().store.query("SELECT * FROM solves") == []


@settings(slow, max_examples=60)
@given(st.data(), st.sampled_from([SAMPLE, SAMPLE_2]))
def test_any_altered_value_is_refused_or_leaves_a_record_that_can_be_read(tmp_path, data, sample):
    lines = node = [json.loads(line) for line in sample.read_text().splitlines()]
    while isinstance(node, dict | list) and node:
        parent, key = (
            node,
            data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node))))),
        )
        node = parent[key]
    parent[key] = data.draw(st.sampled_from([None, -1, 1e99, "x", "\ud800", [], {}, [[1]]]))
    (file := tmp_path / "record").write_text("\n".join(map(json.dumps, lines)))
    with Machine(tmp_path).use():
        try:
            xw.import_record(file)
        except xw.PuzzleError:
            assert Library.default().store.query("SELECT * FROM solves") == []
        else:
            assert set(xw.clues()["solve_id"]) == set(xw.moves()["solve_id"]) == set(xw.history()["solve_id"])


def test_the_second_format_has_hints_and_how_each_clue_went():
    assert xw.import_record(SAMPLE_2) == (1, 0, 0)
    assert xw.history()[["seconds", "hints", "timed"]].values.tolist() == [[42, 1, True]]
    Library.default().store.query("DELETE FROM logs")
    assert xw.clues()["checked"].tolist() == [True, False, False, False]


@pytest.mark.parametrize(
    "change", [(b'"summary":["solved"', b'"summary":["playing"'), (b'"page:0",3,', b'"page:0",2,')]
)
def test_a_summary_that_cannot_be_that_of_its_log_is_damage(tmp_path, change):
    (file := tmp_path / "record").write_bytes(SAMPLE_2.read_bytes().replace(*change))
    with pytest.raises(xw.PuzzleError, match="damaged at line 2"):
        xw.import_record(file)


def test_a_clue_with_half_a_surrogate_pair_is_imported(tmp_path):
    (file := tmp_path / "record").write_bytes(SAMPLE.read_bytes().replace(b"Mouser", rb"Mouser\ud800"))
    assert xw.import_record(file) == (2, 0, 0)


def test_a_fault_after_many_good_lines_changes_nothing(tmp_path):
    with xw.demo(), pytest.warns(UserWarning, match="made-up record"):
        whole = gzip.decompress(xw.export_record(tmp_path / "record.gz").read_bytes())
    (file := tmp_path / "record").write_bytes(whole[:-30].replace(b',"made_up":true', b""))
    with pytest.raises(xw.PuzzleError, match="damaged"):
        xw.import_record(file)
    assert xw.history().empty


def test_the_made_up_record_is_kept_out_of_the_real_one(tmp_path):
    with xw.demo(), pytest.warns(UserWarning, match="made-up record"):
        file = xw.export_record(tmp_path / "record.gz")
    with pytest.raises(xw.PuzzleError, match="made-up record"):
        xw.import_record(file)
    assert xw.history().empty
    with xw.demo():
        assert xw.import_record(file).known > 200


def test_the_store_is_never_overwritten_by_an_export():
    with pytest.raises(ValueError, match="the store itself"):
        xw.export_record(Library.default().store.path)


def test_a_skip_arrives_even_if_its_puzzle_was_shown_again(home, work):
    with home.use():
        standings.skip(Library.default().store, daily("2024-03-01").key, 1.0)
        Page(daily("2024-03-01"))
    home.send_to(work)
    with work.use():
        assert xw.archive("haberturk", "2024-03")["status"][0] == "skipped"
