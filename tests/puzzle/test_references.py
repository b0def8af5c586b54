import pytest

from xwidget.puzzle import Text, Word
from xwidget.puzzle.references import references

IDS = {"1A", "1D", "3D", "5D", "17A", "9A"}


@pytest.mark.parametrize(
    ("clue", "named"),
    [
        ("See 17-Across", ["17A"]),
        ("With 17 across, a pair", ["17A"]),
        ("Like 3D and 1A", ["3D", "1A"]),
        ("1- and 5-Down", ["1D", "5D"]),
        ("Theme of 1-, 3-, and 5-Down", ["1D", "3D", "5D"]),
        ("See 1", ["1A"]),
        ("See 5", ["5D"]),
        ("17 soldan sağa ile", ["17A"]),
        ("See 2-Down, or 9-Across itself", []),
        ("1 Dalmatian of 101", []),
        ("1, " * 5000, []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_references(clue, named):
    assert references(Word(9, "across", (), Text.plain(clue)), IDS) == named


def test_a_clue_may_opt_out():
    assert references(Word(9, "across", (), Text.plain("3D glasses"), links=False), IDS) == []
