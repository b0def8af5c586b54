"""A layout for each student, and marking whatever comes back."""

import base64
import io
import json
import warnings
import zipfile
import zlib

import pytest

from tests.conftest import ROOT
from tests.teaching.zoo import ANSWERS, WORDS, fill, word, zoo
from xwidget import Exercise, PuzzleError, PuzzleWarning

TERMS = {
    "nucleus": "Core",
    "enzyme": "Catalyst",
    "cell wall": "Rigid layer",
    "mitosis": "Division",
    "osmosis": "Seeping",
}
FIRST_VERSION = ROOT / "fixtures" / "exercise" / "submission-1.json"


@pytest.fixture
def teacher():
    return Exercise.from_words(TERMS)


def solved(path, but=()):
    student = Exercise.load(path)
    terms = {clue: term for term, clue in TERMS.items()}
    for each in student.puzzle.words:
        if terms[str(each.clue)] not in but:
            student.write(each.id, terms[str(each.clue)])
    return student


def code_of(answers):
    """As the page makes it."""
    typed = "".join(entry or "." for row in answers["letters"] for entry in row if entry != "#")
    text = "\n".join([answers["layout"], answers["name"], "1800000000", typed])
    return "XW1:" + base64.b64encode(zlib.compress(text.encode())).decode()


def rows(marks, *columns):
    return marks[list(columns)].fillna(-1).to_numpy().tolist()


def test_each_student_has_a_layout_that_follows_from_their_name(teacher, tmp_path):
    names = ["Ada", "Can", "../Sıla", "CON", "a/b", "a:b"]
    files = teacher.handouts(names, tmp_path / "out", ".ipuz")
    assert [path.name for path in files.values()] == [
        f"{stem}.ipuz" for stem in ("Ada", "Can", "Sıla", "CON-1", "a-b", "a-b-2")
    ]
    assert list(files) == names and len({Exercise.load(path).puzzle.cells for path in files.values()}) == 6
    again, other = (teacher.handouts(["Ada"], tmp_path / str(seed), ".ipuz", seed)["Ada"] for seed in (0, 1))
    assert files["Ada"].read_bytes() == again.read_bytes() != other.read_bytes()
    with pytest.raises(ValueError, match="'Ada' twice"):
        teacher.handouts(["Ada", "ADA"], tmp_path)


def test_students_who_must_share_a_layout_are_named(tmp_path):
    with pytest.warns(PuzzleWarning, match="No layout of their own.*Can"):
        Exercise.from_words({"cat": "Pet", "cow": "Beast"}).handouts(["Ada", "Can"], tmp_path, ".ipuz")


def test_a_zip_of_different_layouts_is_marked_by_term_against_a_roster(teacher, tmp_path):
    files = teacher.handouts(["Ada", "Can", "Eda"], tmp_path, ".ipuz")
    ada = solved(files["Ada"]).submit(tmp_path / "a.json", "ada")
    code = code_of(solved(files["Can"], but=["enzyme"]).answers("Can"))
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        archive.write(ada, "Ada_12_assignsubmission_file_/a.json")
        archive.writestr(
            "Can_13_onlinetext/onlinetext.html", f"<p>Hi! {code[:30]}<br>\n{code[30:]}</p><p>Bye</p>"
        )
        archive.writestr("__MACOSX/._a.json", "x")
        archive.writestr("visitor.json", json.dumps(solved(files["Eda"]).answers("Zed")))
    marks = teacher.grade(tmp_path / "in.zip", roster=["Eda", "Can", "Ada"], by="term")
    assert rows(marks, "name", "points", "ENZYME", "CELLWALL", "flag") == [
        ["Eda", -1, -1, -1, "missing"],
        ["Can", 4, 0, 1, ""],
        ["Ada", 5, 1, 1, ""],
        ["Zed", 5, 1, 1, ""],
    ]
    assert list(marks["note"][1:]) == ["", "", "The name is not on the roster."]
    assert teacher.plot_missed(marks).get_yticklabels()[0].get_text().startswith("Catalyst")


def test_what_was_typed_is_shown_for_each_term_in_any_layout(teacher, tmp_path):
    mine = solved(teacher.handouts(["Can"], tmp_path, ".ipuz")["Can"], but=["enzyme"])
    [word] = [word for word in mine.puzzle.words if str(word.clue).startswith("Catalyst")]
    mine.write(word.id, "enzime")
    blank = Exercise.load(teacher.handout(tmp_path / "all.ipuz")).answers("Ada")
    marks = teacher.grade([mine.answers("Can"), blank], roster=["Can", "Ada", "Eda"], by="typed")
    assert marks["ENZYME"].fillna("absent").tolist() == ["ENZIME", "", "absent"]
    assert marks["CELLWALL"][0] == "CELLWALL" and marks["points"][0] == 4
    mine.clear(word.squares[2])
    assert teacher.grade(mine.answers("Can"), by="typed")["ENZYME"][0] == "EN_IME"
    with pytest.raises(ValueError, match="not from what was typed"):
        teacher.plot_missed(marks)


def test_an_ipuz_handout_has_its_students_name(teacher, tmp_path):
    mine = Exercise.load(teacher.handouts(["Sıla Öz"], tmp_path, ".ipuz")["Sıla Öz"])
    assert mine._puzzle["handIn"]["student"] == mine.answers()["name"] == "Sıla Öz"
    assert list(teacher.grade(mine.submit(tmp_path / "work.json"))["name"]) == ["Sıla Öz"]
    with pytest.raises(ValueError, match="needs the student's name"):
        Exercise.load(teacher.handout(tmp_path / "all.ipuz")).submit(tmp_path / "other.json")


def test_pasted_codes():
    ada, bo = code_of(fill(zoo()).answers("Ada")), code_of(fill(zoo(), {"1A": "RAT"}).answers("Bo"))
    marks = zoo().grade(f"From Ada: {ada}\nthanks\n{bo[:-6]}\n{bo}")
    assert rows(marks, "name", "points", "flag", "note")[::2] == [["Ada", 4, "", ""], ["Bo", 3, "", ""]]
    assert "cut off" in marks["note"][1]
    assert list(zoo().grade([ada, float("nan")])["flag"]) == ["", "broken"]


def test_answers_are_a_dict_that_grade_takes(tmp_path):
    answers = json.loads(json.dumps(fill(Exercise.load(zoo().handout(tmp_path / "a.ipuz"))).answers()))
    assert rows(zoo().grade(answers), "points") == [[4]]
    assert rows(zoo().grade([answers, answers]), "points") == [[4], [4]]
    assert rows(zoo().grade({"Ada": answers}), "name", "points") == [["Ada", 4]]


@pytest.mark.parametrize(
    ("changed", "note"),
    [
        ([WORDS[0] | {"clue": "Purrer"}, *WORDS[1:]], "another clue for 1A"),
        ([each | {"clue": "Other"} for each in WORDS], "another clue for 1A, 2D"),
        ([each | {"row": each["row"] + 2} for each in reversed(WORDS)], "grid was 5×6"),
    ],
)
def test_a_reworded_or_resized_exercise_still_marks_and_notes_it(changed, note):
    marks = Exercise(changed).grade([fill(zoo(), ANSWERS | {"3D": "PROG"}).answers(), FIRST_VERSION])
    assert rows(marks, "points", "3D", "flag") == [[3, 0, ""], [4, 1, ""]]
    assert note in marks["note"][0] and marks["note"][1]


def test_a_submission_of_the_first_version_marks_against_another_layout():
    turned = [
        word(
            w["answer"],
            w["clue"],
            w["column"],
            w["row"],
            {"across": "down", "down": "across"}[w["direction"]],
        )
        for w in WORDS
    ]
    assert rows(Exercise(turned).grade(FIRST_VERSION), "points", "flag") == [[4, ""]]


def test_a_students_own_layout_survives_a_reworded_clue(teacher, tmp_path):
    answers = solved(teacher.handouts(["Ada"], tmp_path, ".ipuz")["Ada"], but=["mitosis"]).answers()
    marks = Exercise.from_words(TERMS | {"osmosis": "Water's way"}, seed=4).grade(answers, by="term")
    assert rows(marks, "MITOSIS", "OSMOSIS") == [[0, 1]] and "another clue" in marks["note"][0]


def test_another_exercise_of_the_same_shape_is_foreign():
    pets, other = (
        [word(a, f"Clue {n}", 0, 0, "across"), word(d, f"Hint {n}", 0, 0, "down")]
        for n, (a, d) in enumerate([("cat", "cow"), ("dim", "den")])
    )
    assert rows(Exercise(pets).grade(fill(Exercise(other), {"1A": "dim"}).answers()), "flag") == [["foreign"]]


def test_names_that_differ_by_a_letter_are_two_students():
    names = ["Sıla", "Sila", "علی\u200cرضا"]
    marks = zoo().grade([zoo().answers(name) for name in names], roster=names)
    assert rows(marks, "name", "flag") == [[name, ""] for name in names]


def test_a_damaged_zip_and_a_lock_file_are_flagged_rows(tmp_path):
    (tmp_path / "in").mkdir()
    for name in ("a.zip", "~$marks.xlsx"):
        (tmp_path / "in" / name).write_bytes(b"PK\x03\x04 no more")
    assert list(zoo().grade(tmp_path / "in")["flag"]) == ["broken", "broken"]


def test_a_page_does_not_depend_on_the_answers(tmp_path):
    other = Exercise([each | {"answer": "x" * len(each["answer"])} for each in WORDS], scoring="whole")
    assert zoo().handout(tmp_path / "a.html").read_bytes() == other.handout(tmp_path / "b.html").read_bytes()
    assert rows(zoo().grade(tmp_path / "a.html"), "flag") == [["foreign"]]
    with pytest.raises(PuzzleError, match="plays in a browser"):
        Exercise.load(tmp_path / "a.html")


@pytest.mark.parametrize("name", ["alike", "long", "turkish"])
def test_a_paper_that_lists_no_slots_is_marked_by_the_saved_exercise(name):
    """6ad045e saved them. One has words that could swap places, one is very long, and one is in Turkish."""
    teacher = Exercise.load(FIRST_VERSION.with_name(f"saved-1-{name}.html"))
    marks = teacher.grade(FIRST_VERSION.with_name(f"submission-1-{name}.json"))
    assert rows(marks, "points", "flag", "note") == [[3, "", ""]]
    assert marks[[word.id for word in teacher.puzzle.words]].sum(axis=1)[0] == 3


@pytest.mark.parametrize(
    ("name", "mark", "note"),
    [("alike", [3, 10, ""], "in other places"), ("turkish", [-1, -1, "foreign"], "as it was saved")],
)
def test_its_list_laid_out_anew_marks_it_rightly_or_asks_for_the_saved_exercise(name, mark, note):
    with warnings.catch_warnings(action="ignore"):
        teacher = Exercise.from_words(FIRST_VERSION.with_name(f"list-{name}.csv"))
    marks = teacher.grade(FIRST_VERSION.with_name(f"submission-1-{name}.json"))
    assert rows(marks, "points", "max_points", "flag") == [mark] and note in marks["note"][0]


def test_every_layout_has_the_same_most_points(tmp_path):
    teacher = Exercise.from_words(
        TERMS | {"vacuole": "Sac", "tissue": "Cells", "stoma": "Pore"}, scoring="letter"
    )
    terms = {str(each.clue): each.answer for each in teacher.puzzle.words}
    students = [
        *map(Exercise.load, teacher.handouts(["A", "B", "C", "D", "E", "F"], tmp_path, ".ipuz").values())
    ]
    assert len({len(student.check().empty) for student in students}) > 1
    work = [fill(each, {w.id: terms[str(w.clue)] for w in each.puzzle.words}).answers() for each in students]
    assert rows(teacher.grade(work), "points", "max_points") == [[teacher.check().max_points] * 2] * 6


def test_the_zips_of_blackboard_canvas_and_classroom(tmp_path):
    ada, bo, can, eda = (fill(zoo()).answers(name) for name in ("Ada", "Bo", "Can", "Eda"))
    document, code = io.BytesIO(), code_of(eda)
    with zipfile.ZipFile(document, "w") as parts:
        runs = f"<w:t>{code[:2]}</w:t><w:t>{code[2:]}</w:t><w:t>Bye</w:t>"
        parts.writestr("word/document.xml", f"<w:document>{runs}</w:document>")
        parts.writestr("settings/empty.xml", "")
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        archive.writestr("Quiz_ada_attempt_2026-03-12-09-15-02.txt", "Name: Ada (ada)\nFiles:")
        archive.writestr("Quiz_ada_attempt_2026-03-12-09-15-02_Ada.json", json.dumps(ada))
        archive.writestr("Quiz_bo_attempt_2026-03-12-09-16-40.txt", f"<p>{code_of(bo)}</p>\nFiles:")
        archive.writestr("can_LATE_1234_text.html", f"<h1>Quiz: Can</h1><p>{code_of(can)}</p>")
        archive.writestr("Quiz/Eda - Untitled.docx", document.getvalue())
    marks = zoo().grade(tmp_path / "in.zip", roster=["Ada", "Bo", "Can", "Eda"])
    assert rows(marks, "points", "flag") == [[4, ""]] * 4


def test_a_roster_is_read_in_the_exercises_language(tmp_path):
    (tmp_path / "class.txt").write_bytes("Sıla\nDoğa".encode("cp1254"))
    assert list(zoo(lang="tr").grade([], tmp_path / "class.txt")["name"]) == ["Sıla", "Doğa"]


def test_a_roster_may_put_surnames_first_and_have_a_title(tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_text('"Curie, Marie"\n"Born, Max"\n')
    marks = zoo().grade(zoo().answers("marie curie"), roster)
    assert rows(marks, "name", "flag") == [["Curie, Marie", ""], ["Born, Max", "missing"]]
    roster.write_text("Class 9B\nMax Born,max@example.org\n")
    with pytest.warns(UserWarning, match="“Class 9B”, was taken for a title"):
        assert list(zoo().handouts(roster, tmp_path / "out")) == ["Max Born"]


def test_a_handout_never_replaces_the_teachers_file(tmp_path):
    saved = zoo().save(tmp_path / "zoo.astl.html")
    with pytest.raises(ValueError, match="with the answers"):
        zoo().handout(saved)
    assert Exercise.load(saved).puzzle.has_solution
