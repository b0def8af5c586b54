from xml.etree import ElementTree

from xwidget.puzzle import BLOCK, VOID, Cell, Puzzle
from xwidget.puzzle.svg import Look, draw

CELLS = (
    (Cell("A", circled=True), Cell("B", given="B", shade="#ffcc00"), VOID),
    (Cell("C", bar_right=True), Cell("<D>"), BLOCK),
)
PUZZLE = Puzzle.from_grid(CELLS, title="<One> & \x00two")


def texts(picture, name):
    return [text.text for text in ElementTree.fromstring(picture).iterfind(f"*[@class='{name}']/*")]


def test_each_kind_of_square_is_drawn_and_a_void_is_not():
    root = ElementTree.fromstring(draw(PUZZLE))
    shapes = {path.get("class"): path.get("d").count("M") for path in root.iterfind("{*}path")}
    assert shapes == {"squares": 3, "shaded": 1, "blocks": 1, "circles": 1, "bars": 1}
    assert root.findtext("{*}title") == "<One> & two"


def test_only_given_letters_show_unless_others_are_handed_over():
    assert texts(draw(PUZZLE), "letters") == ["B"]
    assert texts(draw(PUZZLE, PUZZLE.solution), "letters") == ["A", "B", "C", "<D>"]


def test_numbers_can_be_hidden():
    assert (texts(draw(PUZZLE), "numbers"), texts(draw(PUZZLE, look=Look(numbers=False)), "numbers")) == (
        ["1", "2"],
        [],
    )


def test_the_picture_is_small():
    assert len(draw(Puzzle.from_rows(["A" * 15] * 15))) < 6000
