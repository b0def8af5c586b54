import pandas as pd
import pytest

from tests.tables.containers import xlsx_of
from xwidget import PuzzleError
from xwidget.tables.rosters import read_names


@pytest.mark.parametrize(
    "roster",
    [
        b"Class 9B\n\nName\nAda Demir,\nCan Kaya,\n",
        b'"Ada Demir","ada@example.edu"\n"Can Kaya","can@example.edu"',
        b"sep=,\nStudent ID,Student Name,Grade\n1001,Ada Demir,A\n1002,Can Kaya,B",
        b"Last name;First name\nDemir;Ada\nKaya;Can",
        b"Ada Demir <ada@example.edu>\nCan Kaya <can@example.edu>",
        b"Ada Demir, Can Kaya",
        b"Ada Demir\t9B\nCan Kaya\t9B",
        b'Student,ID,Quiz\n  Points Possible,,10\nAda Demir,1,9\nCan Kaya,2,8\n"Student, Test",3,',
        b"Last Name,First Name,Quiz\nDate,,Oct 3\nDemir,Ada,9\nKaya,Can,7\nClass average,,8",
        b"Name,Role\nJo Lee,Teacher\nAda Demir,Student\nCan Kaya,Student",
        b"Name;Vorname\nDemir;Ada\nKaya;Can",
        b"Student First Name,Student Last Name [Required]\nAda,Demir\nCan,Kaya",
        b"Teacher: Jo Lee\nGroup A\nAda Demir\nGroup B\nCan Kaya",
        b"Ada Demir <ada@example.edu>; Can Kaya <can@example.edu>",
        b"Name of student\n101 Ada Demir\n245 Can Kaya",
        b"Biology 101\nAda Demir\nCan Kaya",
        b"Girls\nAda Demir\nLate joiners:\nCan Kaya",
        b"Nombre y apellidos\nAda Demir\nCan Kaya",
        b"First and last name\nAda Demir - 9B\nCan Kaya (9C)",
        b"Name,Team\nAda Demir,Red\nCan Kaya,Red\nAverage,",
        xlsx_of([["Ada Demir"], ["Can Kaya"]]),
        xlsx_of(
            [["9-B Sınıfı"], ["No", "Adı", "Soyadı"], [1, "Ada", "Demir"], [2, "Can", "Kaya"], ["Toplam", 2]]
        ),
        pd.DataFrame({"Name": ["Ada Demir", "Can Kaya"], "Tutor": ["Bo Li", "Eda Su"]}),
        pd.Series(["Ada Demir", None, "Can Kaya"], name="Who"),
        ["1. Ada Demir\n", "2. Can Kaya\n"],
    ],
    ids=range(25),
)
def test_a_roster_gives_its_students_and_no_one_else(roster):
    assert read_names(roster).names == ["Ada Demir", "Can Kaya"]


@pytest.mark.parametrize(
    "names", [["Student 1", "Student 2"], ["Group 1", "Group 2"], ["101", "102"], ["Ada 101", "Ada 102"], []]
)
def test_numbered_names_are_names(names):
    assert read_names(names).names == names


def test_a_roster_whose_names_are_empty_is_refused():
    with pytest.raises(PuzzleError, match="no names"):
        read_names(b"Name,Email\n,ada@example.edu")


def test_two_columns_of_names_are_in_doubt():
    with pytest.raises(PuzzleError, match=r'column 1: Ada \| Can\nHead it "Name"'):
        read_names(b"Demir,Ada\nKaya,Can")
