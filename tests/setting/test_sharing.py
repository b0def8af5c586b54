"""Several editors of one draft, in one kernel and in several."""

import subprocess
import sys
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.widgets.test_editor import restarted, ring
from xwidget import Editor
from xwidget.draft.draft import Draft
from xwidget.draft.merge import merged
from xwidget.library import Library
from xwidget.setting.edits import clue_edits, grid_edits, letters, text_edits

SETTER = """
import sys
from xwidget import Editor

editor, first_row = Editor(20, 10, name="both"), int(sys.argv[1])
print(flush=True)
input()
for place in range(100):
    editor.write((first_row + place // 10, place % 10), sys.argv[2])
for _ in range(int(sys.argv[3])):
    editor.undo()
"""


@pytest.fixture(params=["one kernel", "two kernels"])
def editors(request):
    return ring(name="a"), Editor(name="a", **(restarted() if request.param == "two kernels" else {}))


def test_two_editors_in_one_kernel_agree_at_once():
    one, other = ring(name="a"), Editor(name="a")
    one.write("1A", "cut")
    assert (other.solution[0], other._state["solution"][:3], other.edits) == (list("CUT"), list("CUT"), 1)


def test_an_idle_editor_reads_what_the_other_has_written(editors):
    one, other = editors
    one.write("1A", "cut")
    assert other.solution[0] == list("CUT")
    one.title = "Mine"
    assert other.puzzle.title == "Mine"
    one.set_clue("1A", "Slice")
    assert "Slice" in other.export("clues")


def test_two_processes_lose_no_edit_and_undo_takes_back_only_their_own():
    setters = [
        subprocess.Popen(
            [sys.executable, "-c", SETTER, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        for arguments in (("0", "a", "0"), ("10", "b", "30"))
    ]
    for setter in setters:
        setter.stdout.readline()
    for setter in setters:
        setter.stdin.write(b"\n")
        setter.stdin.flush()
    assert [(setter.communicate(), setter.returncode)[1] for setter in setters] == [0, 0]
    written = [letter for row in Editor(name="both").solution for letter in row]
    assert written == ["A"] * 100 + ["B"] * 70 + [""] * 30


def test_undo_and_redo_leave_the_others_edits(editors):
    one, other = editors
    one.write("1A", "cut")
    one.set_clue("1A", "Slice")
    other.write((0, 1), "o")
    other.set_clue("3A", "Youth")
    other.title = "Theirs"
    one.undo()
    one.undo()  # its letter has been written over, so this takes back the clues before it
    assert (one.solution[0], one.title, one.clue("1A"), one.clue("3A")) == (
        list("COT"),
        "Theirs",
        "",
        "Youth",
    )
    one.redo()
    one.redo()
    assert [one.clue(word) for word in ("1A", "3A", "1D")] == ["Slice", "Youth", "Taxi"]


def test_edits_made_while_the_store_failed_join_those_of_another_kernel(recwarn):
    one, other = ring(name="a"), Editor(name="a", **restarted())
    Library.default().store._db.execute("PRAGMA query_only = ON")
    one.title = "Mine"
    other.author = "Theirs"
    one.write("1A", "cut")
    Library.default().store._db.execute("PRAGMA query_only = OFF")
    one.close()
    later = Editor(name="a", **restarted())
    assert (later.title, later.author, later.solution[0]) == ("Mine", "Theirs", list("CUT"))
    assert sum("Not saved yet" in str(warning.message) for warning in recwarn) == 1


def test_observers_that_edit_each_others_drafts_from_two_threads_do_not_lock_up():
    pair = Editor(9, 9), Editor(9, 9)
    for editor, other in (pair, pair[::-1]):
        editor.observe(lambda _, other=other: setattr(other, "title", "Seen"), "edits")

    def write(editor):
        for place in range(81):
            editor.write(divmod(place, 9), "x")

    threads = [threading.Thread(target=write, args=[editor], daemon=True) for editor in pair]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(60)
    assert [editor.solution for editor in pair] == [[["X"] * 9] * 9] * 2


def changes(rows):
    squares = st.tuples(st.sampled_from(rows), st.integers(0, 3))
    return st.lists(
        st.one_of(
            squares.map(lambda at: lambda draft: grid_edits.set_circle(draft, at, True)),
            squares.map(lambda at: lambda draft: letters.write(draft, "solution", at, "x")),
            st.sampled_from(rows).map(
                lambda row: lambda draft: clue_edits.set_clue(draft, [f"{(1, 5, 6, 7)[row]}A"], "Clue")
            ),
            st.just(lambda draft: text_edits.set_text(draft, "author" if 0 in rows else "title", "Text")),
        ),
        max_size=5,
    )


@given(changes([0, 1]), changes([2, 3]))
def test_changes_to_different_things_merge_as_if_made_in_turn(ours, theirs):
    def made(*edits):
        draft = Draft.blank(4, 4)
        for edit in edits:
            draft = edit(draft)
        return draft

    def in_any_order(draft):
        return draft.looks, draft.solution, set(draft.clues), draft.title, draft.author

    both = made(*ours, *theirs)
    assert in_any_order(merged(made(), made(*ours), made(*theirs))) == in_any_order(both)
    assert in_any_order(merged(made(*ours), made(), both)) == in_any_order(made(*theirs))


def test_undoing_a_resize_keeps_what_another_has_written(editors):
    one, other = editors
    one.resize(2, 2)
    other.write((0, 0), "b")
    one.undo()
    assert one.solution == [["B", "A", "T"], ["A", "#", "O"], ["B", "O", "Y"]]


def test_a_symmetry_that_is_given_is_applied_to_a_puzzle():
    lopsided = Editor(3, 3, symmetry=None)
    lopsided.toggle_block(0, 0)
    editor = Editor(lopsided.puzzle, symmetry="rotate180")
    assert (Editor(lopsided.puzzle).symmetry, editor.symmetry, editor.solution[2][2]) == (
        None,
        "rotate180",
        "#",
    )
