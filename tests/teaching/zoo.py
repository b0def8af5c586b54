"""A small exercise, and an independent check of a layout."""

from xwidget import Exercise

FIELDS = ("answer", "clue", "row", "column", "direction")
ANSWERS = {"1A": "CAT", "2D": "TIGER", "3D": "FROG", "4A": "DEER"}


def word(*values):
    return dict(zip(FIELDS, values, strict=True))


WORDS = [
    word("cat", "Mouser", 0, 0, "across"),
    word("tiger", "Striped hunter", 0, 2, "down"),
    word("frog", "Grown-up tadpole", 2, 4, "down"),
    word("deer", "Fawn's parent", 3, 1, "across"),
]


def zoo(**settings):
    return Exercise(WORDS, rows=6, cols=5, **settings)


def fill(exercise, answers=ANSWERS):
    for id, answer in answers.items():
        exercise.write(id, answer)
    return exercise


def measure(words, positions):
    """Crossings and area, having asserted that the grid is one piece whose every run is a word."""
    grid, laid = {}, set()
    for letters, position in zip(words, positions, strict=True):
        if position:
            row, col, direction = position
            down = direction == "down"
            squares = tuple((row + n * down, col + n * (not down)) for n in range(len(letters)))
            assert squares not in laid
            laid.add(squares)
            for square, letter in zip(squares, letters, strict=True):
                assert grid.setdefault(square, letter) == letter
    assert laid == {run for step in ((0, 1), (1, 0)) for run in _runs(grid, *step) if len(run) > 1}
    reached = set(min(laid))
    for _ in laid:
        reached.update(*(squares for squares in laid if not reached.isdisjoint(squares)))
    assert reached == set(grid)
    rows, cols = zip(*grid, strict=True)
    assert (min(rows), min(cols)) == (0, 0) and max(*rows, *cols) < 30
    return sum(map(len, laid)) - len(grid), (max(rows) + 1) * (max(cols) + 1)


def _runs(grid, down, right):
    for row, col in grid:
        if (row - down, col - right) not in grid:
            run = [(row, col)]
            while (after := (run[-1][0] + down, run[-1][1] + right)) in grid:
                run.append(after)
            yield tuple(run)
