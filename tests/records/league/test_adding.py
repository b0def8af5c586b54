from dataclasses import replace

import pytest

import xwidget as xw
from tests.records.machines import Machine
from tests.records.solving import KITAP, RING, Page, daily, solve

MONDAY, TUESDAY = daily("2024-03-04"), daily("2024-03-05")


@pytest.fixture
def can(tmp_path):
    return Machine(tmp_path, "Can")


def share(machine, puzzle, seconds, **options):
    with machine.use():
        solve(puzzle, seconds=seconds, **options)
        return xw.Crossword(puzzle).share()


def solved():
    return dict(xw.league().table[["player", "solved"]].values)


def test_a_chat_adds_each_result_once_and_says_what_it_passed_over(can):
    solve(MONDAY)
    monday, tuesday = share(can, MONDAY, 75), share(can, TUESDAY, 30, reveal=True)
    chat = "\n".join([monday, xw.Crossword(MONDAY).share(), tuesday, monday[:-3], monday, "xw2-0123456789"])
    before = xw.history()
    assert repr(xw.add_results(chat)).splitlines() == [
        "Added 2 results.",
        "  Can, 1:15: HaberTürk · 4 Mar 2024 · 3×3",
        "  Can, 0:30, with help: a puzzle of HaberTürk that you have not opened",
        "Passed over 2 that were here already.",
        "Passed over 2:",
        "  Line 24: the code is cut off or mistyped. Ask for it again.",
        "  Line 31: the code is from a newer xwidget. Upgrade to read it.",
    ]
    assert xw.add_results(chat).added == []
    assert solved() == {"You": 1, "Can": 2}
    assert xw.history().equals(before)
    assert "no result code" in repr(xw.add_results("hello"))


def test_only_a_first_finish_has_a_code_that_counts(can):
    with can.use():
        Page(TUESDAY).type("1A", "CAT")
        assert "xw1-" not in xw.Crossword(TUESDAY).share()
        solve(MONDAY).session.restart()
    assert (
        "only a first finish"
        in xw.add_results(share(can, MONDAY, 5, finished="2024-03-09T09:00")).passed_over[0]
    )
    assert solved() == {}


def test_a_code_with_no_name_needs_one_once(tmp_path):
    ela = Machine(tmp_path)
    monday = share(ela, MONDAY, 40)
    assert "no name" in xw.add_results(monday).passed_over[0]
    xw.add_results(f"04/03/2024, 09:15 - +90 555: {monday}")
    assert solved() == {"+90 555": 1}
    xw.add_results(monday, player="Ela")
    xw.add_results(share(ela, TUESDAY, 40))
    assert solved() == {"Ela": 2}


def test_two_people_of_one_name_are_not_merged_in_silence(tmp_path, can):
    other = Machine(tmp_path, "CAN")
    xw.add_results(share(can, MONDAY, 75))
    monday, tuesday = share(other, MONDAY, 50), share(other, TUESDAY, 50)
    assert "1:15 is here already" in xw.add_results(monday).passed_over[0]
    assert "another device" in repr(xw.add_results(tuesday))
    xw.add_results(f"{monday}\n{tuesday}", player="Can B")
    assert solved() == {"Can": 1, "Can B": 2}


def test_a_code_with_your_name_counts_for_you_only_if_you_say_so(tmp_path, can):
    xw.configure(name="Ada")
    phone = share(Machine(tmp_path, "Ada"), MONDAY, 40)
    assert "mine=True" in xw.add_results(phone).passed_over[0]
    with pytest.raises(ValueError, match="both 'Ada' and 'Can'"):
        xw.add_results(phone + "\n" + share(can, MONDAY, 9), mine=True)
    xw.add_results(phone, mine=True)
    assert (solved(), len(xw.history())) == ({"Ada": 1}, 0)


def test_a_puzzle_is_the_same_in_a_file_and_in_anyones_folder(tmp_path, can):
    (folder := tmp_path / "puzzles").mkdir()
    file = xw.write(replace(KITAP, title="Kitap"), folder / "kitap.ipuz")
    xw.add_folder(folder, "shelf")
    solve(xw.Crossword(xw.archive("shelf").iloc[0]).puzzle, seconds=50)
    xw.add_results(share(can, xw.read(file), 70) + "\n" + share(can, RING, 5))
    assert xw.league("shelf").table[["player", "average", "solved"]].values.tolist() == [
        ["You", 50, 1],
        ["Can", 70, 1],
    ]


def test_a_player_is_removed_by_name(can):
    xw.add_results(share(can, MONDAY, 75))
    with pytest.raises(ValueError, match="is called 'CAN'"):
        xw.configure(name="CAN")
    with pytest.raises(ValueError, match="The players are 'Can'"):
        xw.remove_player("Ela")
    assert (xw.remove_player("can"), solved()) == (1, {})


@pytest.mark.parametrize(
    ("text", "cause"),
    [(b"xw1-", "not a bytes"), (" " * 20_000_001, "too long"), ("xw1-" * 50_001, "too many codes")],
    ids=["bytes", "long", "many"],
)
def test_what_is_no_chat_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        xw.add_results(text)
