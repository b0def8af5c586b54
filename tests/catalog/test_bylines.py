"""One spelling for each author, with the editor apart."""

import random

import pytest

from xwidget.catalog.bylines import Byline, unify


def spelt(*authors):
    return [byline.author for byline in unify(map(Byline, authors)).values()]


@pytest.mark.parametrize(
    "spellings",
    [
        ["Grey Heron", "GREY HERON", "grey  heron", "By Grey Heron", "G. Heron", "Grey Heron (1909-97)"],
        ["Grey Égret", "Grey Egret"],
        ["Işık Turna", "IŞIK TURNA", "Hazırlayan: Isik Turna"],
        ["Grey Heron, Jr.", "Grey Heron Jr."],
        ["Grey Heron", "Grey Heron, Marsh College '13"],
        ["Thomas W. Heron", "Tom W. Heron", "Tom Heron", "T. W. Heron"],
        ["Robert Heron", "Bob Heron", "B. Heron", "R. Heron"],
        ["Grey Night Heron", "Grey N. Heron", "G.N. Heron", "G. N. Heron", "Grey Heron"],
        ["Grey Heron and Barn Owl", "Barn Owl & Grey Heron", "G. Heron ve B. Owl"],
    ],
)
def test_spellings_of_one_author_become_the_best(spellings):
    assert spelt(*spellings) == [spellings[0]] * len(spellings)


@pytest.mark.parametrize(
    "people",
    [
        ["Grey Heron", "Great Heron", "G. Heron", "Heron"],
        ["Grey A. Heron", "Grey B. Heron", "Grey Heron"],
        ["Grey Heron", "Grey Heron Jr.", "Greyling Heron"],
        [
            "Ed Heron",
            "Byrd Owl",
            "Heron, Grey",
            "Grey Heron i Owl",
            "Arts and Crafts Club",
            "",
            "?",
            "x" * 9999,
        ],
        ["Grey Heron / Barn Owl"],
        ["Paul Heron", "Paula Heron", "Mike Heron", "Michael Owl"],
        ["Chris Heron", "Christine Heron", "Christopher Heron"],
    ],
)
def test_names_that_may_be_of_different_people_stay_as_they_are(people):
    assert spelt(*people) == people


def test_a_rare_misprint_does_not_make_an_initial_doubtful():
    assert spelt(*["Grey Heron"] * 200, "Greyy Heron", "G. Heron") == [
        "Grey Heron",
        "Greyy Heron",
        "Grey Heron",
    ]


def test_a_shared_family_name_is_written_out_where_the_source_knows_the_person():
    both = "Grey Heron and Night Heron"
    assert spelt("Grey & Night Heron", "G. & N. Heron", "Grey Heron") == [both, both, "Grey Heron"]


@pytest.mark.parametrize(
    "byline",
    [
        Byline("By Grey Heron / Ed. Barn Owl"),
        Byline("Grey Heron, edited by Barn Owl"),
        Byline("Grey Heron (ed. Barn Owl)"),
        Byline("Grey Heron; Editor: Barn Owl"),
        Byline("Grey Heron / Barn Owl", "Barn Owl"),
        Byline("Grey Heron", "Edited by Barn Owl"),
    ],
)
def test_the_editor_is_taken_out_of_the_byline(byline):
    assert unify([byline]) == {byline: ("Grey Heron", "Barn Owl")}


def test_whoever_follows_a_slash_after_three_authors_is_their_editor():
    authors = ["Grey Heron", "Sea Tern", "Rock Wren"]
    found = unify(Byline(f"{author} / Barn Owl") for author in authors)
    assert list(found.values()) == [(author, "Barn Owl") for author in authors]


def test_a_family_name_is_never_changed_and_the_order_of_the_files_does_not_matter():
    chance = random.Random(0)
    given = ["Grey", "G.", "Great", "Grey N.", "G. N.", "Grey Night", "Little"]
    for _ in range(200):
        bylines = [Byline(f"{chance.choice(given)} {chance.choice(['Heron', 'Owl'])}") for _ in range(6)]
        found = unify(bylines)
        assert found == unify(reversed(bylines))
        assert all(old.author.split()[-1] == new.author.split()[-1] for old, new in found.items())
