"""Letters outlast a change to the exercise."""

from tests.teaching.test_playing import ask
from tests.teaching.zoo import WORDS, fill, zoo
from xwidget import Exercise

REWORDED = [WORDS[0] | {"clue": "Purrer"}, *WORDS[1:]]


def typed(exercise):
    return "".join(entry for row in exercise.letters for entry in row if entry != "#")


def test_letters_outlast_each_edit_in_the_inspector():
    exercise = fill(zoo())
    form = ask(exercise.edit(), "open", locale="en")["form"]
    reworded = [each | {"clue": f"New {n}"} for n, each in enumerate(form["words"])]
    moved = [each | {"row": each["row"] + 1} for each in reworded]
    for change, points in [
        ({"words": reworded}, 4),
        ({"points": 2, "rows": 8, "cols": 7}, 8),
        ({"words": moved}, 8),
        ({"words": moved[1:]}, 6),
        ({"words": moved}, 8),
    ]:
        form |= change
        assert ask(exercise.edit(), "edit", form=form, locale="en")["sound"]
        assert exercise.check().points == points


def test_a_handout_that_is_posted_again_has_the_students_letters(tmp_path):
    def posted(words):
        return Exercise.load(Exercise(words).handout(tmp_path / f"{len(list(tmp_path.iterdir()))}.ipuz"))

    fill(zoo(), {"2D": "tiger"})
    posted(WORDS).write("1A", "cat", pencil=True)
    second = posted(REWORDED)
    assert typed(second) == "CAT"
    second.clear((0, 0))
    second.write("4A", "deer")
    assert typed(posted(WORDS)) == typed(posted(REWORDED)) == "ATDEER"


def test_starting_over_is_not_undone_by_an_earlier_edition():
    fill(zoo())
    Exercise(REWORDED).restart()
    assert typed(Exercise(REWORDED)) == typed(Exercise(REWORDED, points=2)) == ""


def test_another_exercise_of_the_same_shape_begins_empty():
    fill(zoo())
    assert typed(Exercise([WORDS[0], *(each | {"clue": "Other"} for each in WORDS[1:])], 6, 5)) == ""
