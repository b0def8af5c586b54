import re

import pytest

from xwidget.draft.settings import ClueSettings


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("City (5,6)", 11),
        ("Hyphen (10-4)", 14),
        ("Phrase (9, 2 words)", 9),
        ("Phrase (2 wds.)", None),
        ("Film (1994)", None),
        ("Not at the (4) end", None),
    ],
)
def test_stated_lengths(text, length):
    assert ClueSettings().stated_length(text) == length


def test_a_document_has_its_own_pattern_and_substitutions():
    settings = ClueSettings().changed(
        length_pattern=r"\Q[\E(\p{L}+.*)\]", length_substitutions=[("five", "5"), r"/x(\d)/$1+$1/"]
    )
    assert settings.stated_length("Odd [five x2]") == 9
    assert ClueSettings().changed(length_substitutions={re.compile(r"\d+w"): ""}).stated_length("(4 2w)") == 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"colour": "red"}, "reference_keyword"),
        ({"length_pattern": "("}, "not a regular expression"),
        ({"length_pattern": r"\d+"}, "needs a group"),
        ({"length_pattern": r"(?P<n>\d)"}, "Java"),
        ({"length_pattern": "((a{9999}){9999})"}, "repeats too much"),
        ({"length_substitutions": ["/a/b"]}, "no substitution"),
        ({"length_substitutions": ["/a/$2/"]}, "no group 2"),
        ({"line_break": ""}, "one line"),
    ],
)
def test_faulty_settings_are_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        ClueSettings().changed(**changes)
