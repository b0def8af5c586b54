from collections import Counter

import pytest

import xwidget as xw
from tests.setting.fill.grids import drawn
from xwidget.draft.fields import Fields
from xwidget.setting.fill.patterns import STYLES, starting_pattern
from xwidget.setting.fill.report import near_repeats, report


@pytest.mark.parametrize(("style", "size"), [(name, size) for name in STYLES for size in STYLES[name].sizes])
def test_a_starting_pattern_keeps_the_rules_of_its_style(style, size):
    for seed in range(2):
        pattern = starting_pattern(style, size, seed)
        fields = Fields(pattern)
        uses = Counter(square for field in fields for square in field.squares)
        assert (pattern.rows, pattern.cols, len(fields.pieces), fields.isolated()) == (size, size, 1, [])
        assert pattern.has(STYLES[style].symmetry)
        assert min(len(field.squares) for field in fields) >= (2 if style == "kare" else 3)
        if style in ("mini", "american"):
            assert set(uses.values()) == {2}
        if style == "british":
            assert all(
                sum(uses[at] == 2 for at in field.squares) >= len(field.squares) // 2 for field in fields
            )


def test_patterns_follow_their_seed_and_name_the_choices():
    assert (
        starting_pattern("american", seed=1)
        == starting_pattern("american", 15, 1)
        != starting_pattern("american")
    )
    with pytest.raises(ValueError, match="mini, american, british, kare"):
        starting_pattern("swedish")
    with pytest.raises(ValueError, match="4, 5, 6, 7, not 15"):
        starting_pattern("mini", 15)


def test_the_report_counts_the_grid_and_what_is_written():
    found = report(drawn("CATS", "A##.", "TOY."), {"CAT": 60, "CATS": 30})
    assert dict(found) == {
        "words": 4,
        "mean_length": 3.5,
        "blocks": 2,
        "unchecked": 6,
        "empty": 2,
        "lengths": {3: 2, 4: 2},
        "letters": {"A": 2, "T": 2, "C": 1, "S": 1, "O": 1, "Y": 1},
        "mean_score": 45,
        "lowest_score": 30,
        "lowest": [("1A", "CATS", 30), ("1D", "CAT", 60)],
        "unlisted": [],
        "near_repeats": [("CAT", "CATS")],
    }
    assert "CAT/CATS" in repr(found) and "1A CATS 30" in found._repr_html_()
    assert report(drawn("CAT", "###"), {}).unlisted == ["CAT"]
    assert report(drawn("..", "..")).mean_score is None


@pytest.mark.parametrize(
    ("pair", "lang", "near"),
    [
        ("RATE RATING", "en", True),
        ("TRIED TRIES", "en", True),
        ("BALL SNOWBALL", "en", True),
        ("ERA ERA", "en", True),
        ("YOL YOLLAR", "tr", True),
        ("ART PARTY", "en", False),
        ("ASH ASK", "en", False),
    ],
)
def test_near_repeats(pair, lang, near):
    assert bool(near_repeats(pair.split(), lang)) == near


def test_an_american_pattern_has_words_enough_for_the_default_list_to_fill_it():
    editor = xw.Editor.from_pattern("american")
    assert editor.report().words >= 76 and editor.fill(seconds=60)
