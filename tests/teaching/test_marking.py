import csv
import json
import shutil

import openpyxl
import pytest

import xwidget as xw
from tests.conftest import ROOT
from tests.teaching.zoo import ANSWERS, WORDS, fill, zoo
from xwidget import Exercise, PuzzleError

FIXTURES = ROOT / "fixtures" / "exercise"


@pytest.fixture
def hand_in(tmp_path):
    """Fills in the handout as a student would, and saves the work in `tmp_path / "in"`."""
    student = Exercise.load(zoo().handout(tmp_path / "zoo.ipuz"))

    def submit(file, name, answers=ANSWERS):
        student.restart()
        (tmp_path / "in" / file).parent.mkdir(parents=True, exist_ok=True)
        return fill(student, answers).submit(tmp_path / "in" / file, name=name)

    return submit


def test_a_handout_does_not_depend_on_the_answers_or_the_teachers_letters(tmp_path):
    other = [entry | {"answer": "x" * len(entry["answer"]), "id": "secret"} for entry in WORDS]
    first = fill(zoo(points=7)).handout(tmp_path / "a.ipuz")
    assert first.read_bytes() == Exercise(other).handout(tmp_path / "b.ipuz").read_bytes()
    assert xw.read(first).solution is None
    assert Exercise.load(first).status == "new"


def test_a_handout_keeps_what_students_see_and_checks_only_for_gaps(tmp_path):
    teacher = zoo(prompt="Name <them>.", title="Zoo", lang="tr", look="playful", allow_solution=True)
    student = Exercise.load(teacher.handout(tmp_path / "zoo.ipuz"))
    assert student.puzzle == teacher.puzzle.without_solution()
    assert student._puzzle["look"] == "playful"
    result = fill(student, {"2D": "xxxxx", "3D": "frog", "4A": "deer"}).check()
    assert (result.points, result.words, result.wrong, result.empty) == (None, {}, (), ((0, 0), (0, 1)))
    for refused in (student.reveal, student.edit, student.to_markup, lambda: student.grade([])):
        with pytest.raises(PuzzleError):
            refused()


@pytest.mark.filterwarnings("ignore:.*words that touch")
def test_words_that_touch_keep_their_shape_in_a_handout(tmp_path):
    spots = [(0, 0), (0, 2), (1, 0)]
    teacher = Exercise(
        [{"answer": "ab", "clue": "c", "row": r, "column": c, "direction": "across"} for r, c in spots], 5, 5
    )
    assert Exercise.load(teacher.handout(tmp_path / "x.ipuz")).puzzle == teacher.puzzle.without_solution()


def test_a_class_is_marked_with_a_column_for_each_word(hand_in, tmp_path):
    hand_in("ada.json", "Ada")
    hand_in("Bo_123/work.json", "Bożena", ANSWERS | {"1A": "RAT"})
    (tmp_path / "in" / ".DS_Store").write_text("x")
    marks = zoo(points=2).grade(tmp_path / "in")
    assert list(marks) == [
        "name",
        "points",
        "max_points",
        "1A",
        "4A",
        "2D",
        "3D",
        "flag",
        "note",
        "file",
        "submitted",
    ]
    assert marks[["name", "points", "1A", "2D", "flag", "file"]].to_numpy().tolist() == [
        ["Ada", 8, 1, 1, "", "ada.json"],
        ["Bożena", 6, 0, 1, "", "Bo_123/work.json"],
    ]
    assert zoo(scoring="whole").grade(tmp_path / "in")[["points", "2D"]].to_numpy().tolist() == [
        [1, 1],
        [0, 1],
    ]


def test_bad_files_are_flagged_rows(hand_in, tmp_path):
    early = hand_in("early.json", "ışıl  İnce", {"1A": "CAT"})
    late = hand_in("late.json", "IŞIL ince")
    work = json.loads(late.read_text(encoding="utf-8"))
    spoiled = [b"", b"\xff\x00", b"[1]", late.read_bytes()[:60], b'{"a":' * 50_000, b" " * 2**20]
    changes = [
        {"letters": [["A"]]},
        {"letters": [1]},
        {"name": 7},
        {"name": " "},
        {"submitted": "?"},
        {"version": 2},
    ]
    spoiled += [json.dumps(work | change).encode() for change in changes]
    broken = [tmp_path / f"{n}.json" for n in range(len(spoiled))]
    for path, data in zip(broken, spoiled, strict=True):
        path.write_bytes(data)
    other = Exercise.starter().submit(tmp_path / "other.json", "Cem")
    marks = zoo().grade([early, late, late, other, tmp_path / "zoo.ipuz", tmp_path / "absent.json", *broken])
    assert list(marks["flag"]) == ["repeated", "", "repeated", "foreign", "foreign"] + ["broken"] * 13
    assert marks["points"].dropna().to_dict() == {0: 1, 1: 4, 2: 4}
    assert "late.json" in marks["note"][0] and marks["note"].drop(1).all()


def test_a_folder_that_is_not_there_is_an_error_and_an_empty_one_is_not(tmp_path):
    with pytest.raises(PuzzleError, match="no file or folder"):
        zoo().grade(tmp_path / "typo")
    (tmp_path / "none").mkdir()
    assert list(zoo().grade(tmp_path / "none")["points"]) == []


def test_a_submission_needs_a_name(tmp_path):
    with pytest.raises(ValueError, match="name"):
        zoo().submit(tmp_path / "x.json", name=" ")
    assert not (tmp_path / "x.json").exists()


def test_names_stay_text_in_a_spreadsheet(hand_in, tmp_path):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=2+2", "x;=3+3", "#N/A", "Bell\a", "Anne-Marie O'Neil"]
    marks = zoo().grade([hand_in(f"={n}.json", name) for n, name in enumerate(names)])
    assert marks["name"].iloc[-1] == names[-1]
    marks.to_excel(tmp_path / "marks.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "marks.xlsx").active
    assert not [cell.value for row in sheet for cell in row if cell.data_type in "fe"]
    for separator in ",;":
        cells = [cell for row in csv.reader(marks.to_csv().splitlines(), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t"))]


def test_the_chart_puts_the_most_missed_clue_first(hand_in, tmp_path):
    hand_in("a.json", "Ada", ANSWERS | {"3D": "PROG"})
    hand_in("b.json", "Bo", {"1A": "CAT", "2D": "TIGER"})
    (tmp_path / "in" / "c.json").write_text("broken")
    exercise = zoo()
    ax = exercise.plot_missed(exercise.grade(tmp_path / "in"))
    assert [bar.get_width() for bar in ax.patches] == [2, 1, 0, 0]
    assert ax.get_yticklabels()[0].get_text() == "Grown-up tadpole  3D"
    assert ax.get_title("left") == "Clues missed, of 2 students"
    assert not exercise.plot_missed(exercise.grade([])).patches


def test_the_first_version_of_each_file_still_works(tmp_path):
    student = fill(Exercise.load(FIXTURES / "handout-1.ipuz"), {"1A": "CAT"})
    student.submit(tmp_path / "new.json", "Bo")
    shutil.copy(FIXTURES / "submission-1.json", tmp_path)
    assert list(zoo().grade(sorted(tmp_path.glob("*.json")))["points"]) == [1, 4]
    with pytest.raises(PuzzleError, match="is a submission"):
        Exercise.load(tmp_path / "new.json")
