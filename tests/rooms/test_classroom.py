import json
import time
from urllib.request import ProxyHandler, build_opener

import pandas as pd
import pytest

import xwidget as xw
from xwidget.errors import StoreError
from xwidget.library import Library
from xwidget.store import Store, rooms

WORDS = {
    "nucleus": "It holds the chromosomes",
    "enzyme": "It speeds a reaction",
    "lysosome": "It digests",
    "vacuole": "It stores water",
}


@pytest.fixture
def exercise(tmp_path):
    """Makes the exercise as a new kernel would."""
    return lambda words=WORDS, **options: xw.Exercise.from_words(
        words, **{"lang": "en"} | options, library=Library(Store(tmp_path))
    )


def clues(student):
    student.until(lambda: student.puzzle)
    return {word["clue"][0][0]: word for word in student.puzzle["words"]}


def answer(student, *terms, **mistakes):
    """Write each term, and under each keyword's clue something else."""
    for term, text in (dict(zip(terms, terms, strict=True)) | mistakes).items():
        word = clues(student)[WORDS[term]]
        student.write(dict(zip(word["squares"], text.upper(), strict=False)), word=word["id"])


def work(student, at=None):
    letters = [student.letters.get(place, "") for place in range(len(student.puzzle["cells"]))]
    return {"solve": student.solve, "at": at or time.time(), "letters": letters}


def hand_in(student):
    sent = work(student)
    assert "error" not in student.ask("hand_in", **sent)
    student.until(lambda: (student.traits["_handed_in"] or {}).get("at") == sent["at"])
    return sent


def as_file(student, sent):
    """What a handout of the same layout would have saved."""
    puzzle, cols = student.puzzle, student.puzzle["cols"]
    entries = [
        "#" if cell.get("kind") else x for cell, x in zip(puzzle["cells"], sent["letters"], strict=True)
    ]
    return puzzle["handIn"] | {
        "kind": "xwidget submission",
        "version": 1,
        "name": puzzle["handIn"]["student"],
        "submitted": pd.Timestamp(sent["at"], unit="s", tz="UTC").isoformat(),
        "letters": [entries[start : start + cols] for start in range(0, len(entries), cols)],
    }


def missed(room):
    room._handler.room._saver.close()
    room._handler.room._save()
    return {each["clue"]: (each["missed"], each["right"]) for each in room._room["traits"]["_missed"]}


def test_results_are_what_grade_gives_for_the_handouts_of_the_same_names(exercise, join, tmp_path):
    ex = exercise(scoring="letter", points=0.5)
    room = xw.host(ex)
    ada, can = join(room, "Ada"), join(room, "=Can")
    answer(ada, *WORDS)
    answer(can, "nucleus", enzyme="enzime")
    files = [as_file(each, hand_in(each)) for each in (ada, can)]
    handouts = ex.handouts(["Ada", "=Can"], tmp_path / "out", ".ipuz").values()
    assert [xw.Exercise.load(path).answers()["layout"] for path in handouts] == [f["layout"] for f in files]
    assert files[0]["layout"] != files[1]["layout"]
    room.close()
    for roster, by in [(None, "number"), (["Eda", "ada"], "typed")]:
        ours, graded = room.results(roster, by), ex.grade(files, roster, by)
        assert (ours["submitted"] - graded["submitted"]).abs().max() < pd.Timedelta("1s")
        pd.testing.assert_frame_equal(ours, graded.assign(submitted=ours["submitted"]))
    ids = {word.answer.lower(): word.id for word in ex.puzzle.words}
    assert set(room.moves().query("player != 'Ada'")["word"]) == {ids["nucleus"], ids["enzyme"]}


def test_the_teacher_sees_work_as_it_stands_and_then_the_last_that_was_handed_in(exercise, join):
    room = xw.host(exercise())
    assert room.results().empty
    ada, can, eda = (join(room, name) for name in ("Ada", "Can", "Eda"))
    answer(ada, "nucleus")
    first = hand_in(ada)
    answer(ada, "enzyme")
    answer(can, "enzyme")
    answer(eda, enzyme="xxxxxx", vacuole="x")
    marks = room.results().set_index("name")
    assert marks["points"].tolist() == [1, 1, 0]
    assert marks["flag"].tolist() == ["", "not handed in", "not handed in"]
    assert marks["submitted"].isna().tolist() == [False, True, True]
    assert "typed on" in marks["note"]["Ada"]
    hand_in(ada)
    ada.ask("hand_in", **first)  # from a tab that was offline
    assert room.results()[["points", "note"]].values.tolist()[0] == [2, ""]
    assert missed(room) == {WORDS["enzyme"]: (1, 2), WORDS["lysosome"]: (1, 0), WORDS["vacuole"]: (1, 0)}
    room.remove("Ada")
    room.remove("Eda")
    assert room.results()[["name", "flag"]].values.tolist() == [["Ada", "removed"], ["Can", "not handed in"]]
    assert missed(room) == {}


def test_a_student_hears_of_no_answer_no_verdict_and_no_other_student(exercise, join):
    room = xw.host(exercise(scoring="letter", allow_solution=True))
    ada, can = join(room, "Adalet"), join(room, "Can")
    answer(ada, *WORDS)
    hand_in(ada)
    places = [place for word in clues(can).values() for place in word["squares"]]
    can.write(dict.fromkeys(places, "E"), autocheck=True)
    can.play(can.move("check", places), can.move("reveal", places))
    hand_in(can)
    for request in ("check", "reveal", "results"):
        assert "error" in can.ask(request)
    assert {(letter, mark) for letter, mark, _ in can.squares.values()} == {("E", 0)}
    assert ada.head | {"seconds": 0} == can.head | {"seconds": 0}
    page = build_opener(ProxyHandler({})).open(room.url).read().decode()
    told = (page + json.dumps(can.heard)).lower()
    assert [text for text in [*WORDS, "adalet"] if text in told] == []
    assert [term for term in WORDS if term in str(room.get_state("_room")).lower()] == []


def test_a_new_kernel_has_the_class_though_its_list_is_shuffled_and_corrected(exercise, join):
    room = xw.host(exercise())
    ada, can = join(room, "Ada"), join(room, "Can")
    answer(ada, "nucleus", "enzyme")
    answer(can, "vacuole")
    sent, url = hand_in(ada), room.url
    room.close()
    corrected = {term: WORDS[term] for term in reversed(WORDS)} | {"enzyme": "A catalyst"}
    room = xw.host(exercise(corrected, seed=5))
    assert room.url == url
    for before in (can, ada):
        again = join(room, "Whoever", before.token)
        assert clues(again)["A catalyst"]["squares"] == clues(before)[WORDS["enzyme"]]["squares"]
        assert (again.solve, again.letters) == (before.solve, before.letters)
    again.until(lambda: again.traits["_handed_in"])
    assert again.traits["_handed_in"]["letters"] == sent["letters"]
    marks = room.results()
    assert marks["points"].tolist() == [2, 1]
    assert "saw another clue" in marks["note"][0]


def test_an_answer_that_no_longer_fits_is_noted_and_the_rest_are_marked(exercise, join):
    ex = exercise()
    room = xw.host(ex)
    ada = join(room, "Ada")
    answer(ada, *WORDS)
    sent = hand_in(ada)
    ex._adopt(exercise({"enzymes" if term == "enzyme" else term: clue for term, clue in WORDS.items()})._plan)
    assert clues(join(room, "Ada", ada.token)) == clues(ada)
    columns = ["points", "max_points", "note"]
    assert room.results()[columns].equals(ex.grade(as_file(ada, sent))[columns])
    assert room.results()[["points", "max_points"]].values.tolist() == [[3, 3]]


def test_another_exercise_title_or_label_is_another_class(exercise):
    other_clues = {term: f"Not {clue}" for term, clue in WORDS.items()}
    other_word = dict(list(WORDS.items())[1:]) | {"cell": "A unit of life"}
    first = xw.host(exercise())
    first.close()
    others = [exercise(other_clues), exercise(other_word), exercise(title="Friday")]
    urls = [xw.host(each).url for each in others] + [xw.host(exercise(), label="7B").url]
    assert len({url.split("/")[-2] for url in [first.url, *urls]}) == 5
    longer = xw.host(exercise(WORDS | {"wall": "A plant's cell has one"}))
    assert longer.url == first.url


def test_a_hand_in_is_confirmed_only_once_it_is_stored(exercise, join, monkeypatch):
    room = xw.host(exercise())
    ada = join(room, "Ada")
    answer(ada, "nucleus")

    def refuse(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(rooms, "save_sheet", refuse)
        ada.ask("hand_in", **work(ada))
        ada.until(lambda: ada.traits["_not_saving"])
        assert ada.traits["_handed_in"] is None
    ada.until(lambda: ada.traits["_handed_in"])


def test_what_does_not_fit_a_class_is_refused(exercise, join, tmp_path):
    ex = exercise()
    room = xw.host(ex)
    ada = join(room, "Ada")
    assert join(room, "ADA").refused == "nameTaken"
    size = len(clues(ada) and ada.puzzle["cells"])
    wrong = [{"solve": "x"}, {"at": "now"}, {"at": float("nan")}, {"letters": ["A"]}]
    for fault in wrong + [{"letters": [entry] * size} for entry in (1, "\ud800", "A" * 41)]:
        assert "error" in ada.ask("hand_in", **work(ada) | fault)
    assert room.results()["flag"].tolist() == ["not handed in"]
    with pytest.raises(ValueError, match="makes a class"):
        xw.host(ex, "race")
    with pytest.raises(xw.PuzzleError, match="cannot be hosted"):
        xw.host(xw.Exercise.load(ex.handout(tmp_path / "quiz.ipuz")))
    with pytest.raises(ValueError, match="for a class"):
        xw.host(ex.puzzle, "race").results(by="term")
