"""Marking papers after the exercise was changed."""

import random

import pytest

from tests.teaching.test_class import FIRST_VERSION, code_of, rows
from tests.teaching.zoo import ANSWERS, WORDS, fill, word, zoo
from xwidget import Exercise
from xwidget.tables.glossary.reading import read_glossary
from xwidget.teaching import word_lists
from xwidget.teaching.files import slots, submission
from xwidget.teaching.handouts import versions
from xwidget.teaching.values import blank_plan

NOUNS = "house horse garden window river stone teacher orange letter mouse table street island winter"
TERMS = {term: f"Clue of {term[::-1]}" for term in NOUNS.split()}
NAMES = [f"Student {n}" for n in range(20)]


def paper(plan, name, instead=None):
    """A perfect paper, but for the entries in `instead`, which go in first."""
    letters = [["#"] * plan.cols for _ in range(plan.rows)]
    for each in sorted(plan.words, key=lambda each: each.answer not in (instead or {})):
        for (row, col), letter in zip(
            each.squares, (instead or {}).get(each.answer, each.answer), strict=True
        ):
            letters[row][col] = letter.strip("_")
    work = submission.Submission(plan.fingerprint, name, 1.8e9, letters, slots.of_plan(plan))
    return submission.to_dict(work)


def true_marks(plan, work):
    return {w.answer: "".join(work["letters"][r][c] for r, c in w.squares) == w.answer for w in plan.words}


def without(terms, *gone):
    return {term: clue for term, clue in terms.items() if term not in gone}


@pytest.fixture(scope="module")
def plans():
    """Each student's own layout."""

    plan, _ = word_lists.make(blank_plan(), read_glossary(TERMS))
    return {each.name: each.plan for each in versions(plan, NAMES)}


@pytest.fixture
def perfect(plans):
    return [paper(plan, name) for name, plan in plans.items()]


@pytest.mark.parametrize("reworded", [("house", "horse"), tuple(TERMS)])
def test_reworded_clues_cost_no_mark_in_a_class_or_alone(perfect, reworded):
    teacher = Exercise.from_words(TERMS | {term: f"{TERMS[term]}." for term in reworded})
    assert rows(teacher.grade(perfect), "points", "max_points", "flag") == [[14, 14, ""]] * 20
    for each in perfect:
        marks = teacher.grade(code_of(each))
        assert rows(marks, "points", "flag") == [[14, ""]] and "another clue" in marks["note"][0]


def test_words_that_could_swap_are_told_apart_by_the_class_or_else_noted(plans, perfect):
    teacher = Exercise.from_words(TERMS | {"house": "Home", "horse": "Mount"})
    swap = {"HOUSE": "HORSE", "HORSE": "HOUSE"}
    swapped = [paper(plan, f"Swapper {name}", swap) for name, plan in plans.items()]
    doubted = 0
    for each in swapped:
        marks = teacher.grade([each, *perfect[:3]], by="term")
        truth = true_marks(plans[each["name"].removeprefix("Swapper ")], each)
        assert rows(marks, "HOUSE", "HORSE")[0] == [truth["HOUSE"], truth["HORSE"]]
        alone = teacher.grade(each)
        if alone["points"][0] != sum(truth.values()):
            doubted += 1
            assert "Only the student's letters" in alone["note"][0]
    assert doubted


def test_an_added_word_is_left_unmarked(perfect):
    marks = Exercise.from_words(TERMS | {"lantern": "A light"}).grade(perfect, by="term")
    assert rows(marks, "points", "max_points", "LANTERN", "HOUSE", "flag") == [[14, 14, -1, 1, ""]] * 20
    assert marks["note"].str.contains("Not marked").all()


@pytest.mark.parametrize("scoring", ["word", "letter", "whole"])
def test_a_removed_word_is_noted(perfect, scoring):
    teacher = Exercise.from_words(without(TERMS, "garden"), scoring=scoring)
    marks = teacher.grade(perfect)
    assert rows(marks, "points", "max_points", "flag") == [[*[teacher.check().max_points] * 2, ""]] * 20
    assert marks["note"].str.contains("GARDEN").all()


def test_a_word_is_not_marked_against_the_one_that_replaced_it(perfect):
    marks = Exercise.from_words(without(TERMS, "mouse") | {"moose": "An elk"}).grade(perfect, by="term")
    assert rows(marks, "points", "max_points", "MOOSE") == [[13, 13, -1]] * 20
    alone = Exercise([word("bat", "Flier", 0, 0, "across"), *WORDS[1:]]).grade(fill(zoo()).answers())
    assert rows(alone, "points") == [[3]] and "mark that yourself" in alone["note"][0]


def test_other_words_that_were_picked_from_the_same_list_count():
    before = Exercise.from_words(TERMS, n=6)
    had = {each.answer.lower() for each in before.puzzle.words}
    afters = (Exercise.from_words(without(TERMS, unused), n=6) for unused in TERMS if unused not in had)
    after = next(each for each in afters if {w.answer.lower() for w in each.puzzle.words} != had)
    blank = {term.upper(): "_" * len(term) for term in had}
    marks = after.grade([paper(before._plan, "Ada"), paper(before._plan, "Bo", blank)])
    assert rows(marks, "points", "max_points", "flag") == [[6, 6, ""], [0, 6, ""]]
    assert "other words of the list" in marks["note"][0]


def test_the_first_releases_paper_is_marked_after_a_word_is_added_or_removed():
    added = Exercise([*WORDS, word("cow", "Milker", 0, 0, "down")]).grade(FIRST_VERSION, by="term")
    assert rows(added, "points", "max_points", "COW") == [[4, 4, -1]]
    assert rows(Exercise(WORDS[1:]).grade(FIRST_VERSION), "points", "max_points") == [[3, 3]]
    laid_anew = Exercise.from_words({w["answer"]: w["clue"] for w in WORDS} | {"otter": "Swimmer"})
    assert rows(laid_anew.grade(FIRST_VERSION), "points", "max_points") == [[4, 4]]


def test_clues_that_were_on_the_wrong_words_are_marked_by_place():
    swapped = [*WORDS[:2], WORDS[2] | {"clue": WORDS[3]["clue"]}, WORDS[3] | {"clue": WORDS[2]["clue"]}]
    assert rows(Exercise(swapped).grade(fill(zoo(), ANSWERS).answers()), "points") == [[4]]


@pytest.mark.parametrize("common", [(), ("river",), ("river", "stone")])
def test_another_exercise_is_foreign_though_it_has_a_few_of_the_words(perfect, common):
    others = "planet comet meteor saturn orbit lunar rocket nebula crater eclipse"
    terms = {term: f"Hint {n}" for n, term in enumerate(others.split())} | {t: TERMS[t] for t in common}
    assert set(Exercise.from_words(terms).grade(perfect)["flag"]) == {"foreign"}


@pytest.mark.parametrize("seed", range(4))
def test_after_any_changes_each_shared_word_has_its_true_mark(plans, seed):
    draw = random.Random(seed)
    terms = without(TERMS, *draw.sample(list(TERMS), draw.randrange(3)))
    terms |= {term: f"New {n}" for n, term in enumerate(draw.sample(list(terms), draw.randrange(8)))}
    terms |= {term: f"Added {term[::-1]}" for term in draw.sample(["lantern", "store", "sister"], seed % 3)}
    slips = [{t.upper(): "Q" * len(t) for t in draw.sample(list(TERMS), 3)} for _ in plans]
    works = [paper(plan, name, slip) for (name, plan), slip in zip(plans.items(), slips, strict=True)]
    teacher = Exercise.from_words(terms, seed=seed)
    marks = teacher.grade(works, by="term").fillna(-1)
    for n, (plan, work) in enumerate(zip(plans.values(), works, strict=True)):
        truth = true_marks(plan, work)
        for each in teacher.puzzle.words:
            assert marks[each.answer][n] == truth.get(each.answer, -1)
