"""What a print says, before it is laid out. The HTML page and the PDF are both made from this."""

from __future__ import annotations

from typing import NamedTuple

from xwidget.formats.printing.options import Options, Rows, solution
from xwidget.formats.printing.worksheet import as_written, word_bank
from xwidget.language.alphabet import is_right_to_left
from xwidget.language.tags import primary
from xwidget.locales import say
from xwidget.puzzle import Puzzle, Text, Word
from xwidget.puzzle.text import NO_TEXT


class Line(NamedTuple):
    """A clue in its list. Only a manuscript has an `answer` and an `annotation`."""

    label: str
    clue: Text
    pictures: tuple[str, ...]
    answer: str = ""
    annotation: Text = NO_TEXT


class Sheet(NamedTuple):
    """A grid and its texts, which begin a new page. The passages above and below it are by their kind."""

    title: str
    above: dict[str, Text]
    letters: Rows | None
    lists: list[tuple[str, list[Line]]]  # each under its heading
    below: dict[str, Text]


def sheets(puzzle: Puzzle, letters: Rows | None, options: Options, student: str) -> list[Sheet]:
    """The puzzle with `letters` in its squares, and after it the key if that is asked for."""
    title = puzzle.title or _say(puzzle, "print.untitled")
    of_key, is_solved = _say(puzzle, "print.solution", title=title), options.letters == "solution"
    explanation = {"explanation": puzzle.explanation}
    first = Sheet(
        of_key if is_solved and not options.manuscript else title,
        _above(puzzle, options, student),
        letters,
        _lists(puzzle, options.manuscript) if options.clues else [],
        {"epilogue": puzzle.epilogue} | (explanation if is_solved else {}),
    )
    return [first, Sheet(of_key, {}, solution(puzzle), [], explanation)] if options.answer_key else [first]


def reads_from_the_right(puzzle: Puzzle) -> bool:
    """The direction of the clues' script, which in a vocabulary exercise is not the grid's."""
    return is_right_to_left("".join(str(word.clue) for word in puzzle.words), puzzle.lang)


def _above(puzzle: Puzzle, options: Options, student: str) -> dict[str, Text]:
    byline = " · ".join(filter(None, (puzzle.author, str(puzzle.date or ""), puzzle.copyright)))
    above = {"byline": Text.plain(byline)}
    if options.manuscript:
        above["counts"] = Text.plain(_counts(puzzle))
    if options.name_line or student:
        above["name"] = Text.of([(_say(puzzle, "print.name"), ""), (student and f" {student}", "b")])
    above |= {"prologue": puzzle.prologue, "notes": puzzle.notes}
    if options.word_bank:
        answers = " · ".join(word_bank(puzzle))
        above["bank"] = Text.of([(_say(puzzle, "print.bank"), "b"), (f" {answers}", "")])
    return above


def _counts(puzzle: Puzzle) -> str:
    """What an editor looks at first: the size, and how many words and blocks there are."""
    counts = [f"{puzzle.cols}×{puzzle.rows}", _say(puzzle, "print.wordCount", n=len(puzzle.words))]
    if blocks := sum(cell.kind == "block" for _, cell in puzzle.squares()):
        counts.append(_say(puzzle, "print.blockCount", n=blocks))
    return " · ".join(counts)


def _lists(puzzle: Puzzle, answered: bool) -> list[tuple[str, list[Line]]]:
    return [
        (heading or _say(puzzle, f"common.{direction}"), lines)
        for direction, heading in zip(("across", "down"), puzzle.headings, strict=True)
        if (lines := [_line(puzzle, word, answered) for word in puzzle.words if word.direction == direction])
    ]


def _line(puzzle: Puzzle, word: Word, answered: bool) -> Line:
    clue = word.clue + Text.plain(f" ({word.enumeration})") if word.enumeration else word.clue
    line = Line(word.label or str(word.number or ""), clue, word.pictures)
    if not answered:
        return line
    return line._replace(answer=_answer(puzzle, word), annotation=Text.plain(word.annotation))


def _answer(puzzle: Puzzle, word: Word) -> str:
    """The answer with its spaces and hyphens, or as much of it as a draft has."""
    if word.answer:
        return as_written(word)
    cells = (puzzle.cells[row][col] for row, col in word.squares)
    return "".join(cell.answer or cell.given or "?" for cell in cells)


def _say(puzzle: Puzzle, key: str, **slots: object) -> str:
    return say(primary(puzzle.lang), key, **slots)
