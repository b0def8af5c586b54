"""What is wrong with an exercise. All of it is found at once, so that one round of fixes is enough."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from xwidget.errors import PuzzleError
from xwidget.locales import say
from xwidget.puzzle import Direction, Square, find_fields
from xwidget.teaching.plan import Placed, Plan
from xwidget.teaching.terms import all_letters, holds_answer

_SHOWN = 60  # characters of a word, and issues in one message
_WARNINGS = ("CROSSWORD_PROMPT_EMPTY", "CROSSWORD_CLUE_TELLS", "CROSSWORD_FALSE_RUN")

_Finding = tuple[str, dict[str, object]]


@dataclass(frozen=True)
class Issue:
    """An error or a warning about an exercise, as in `Exercise.issues` and `PuzzleError.issues`.

    `code` is its kind, and `params` has the values that its `message` names.
    """

    code: str
    params: Mapping[str, object]
    message: str
    severity: Literal["error", "warning"] = "error"
    words: tuple[int, ...] = ()  # which of the author's words, counted from 0

    def __str__(self) -> str:
        return self.message


def issue(code: str, params: Mapping[str, object], locale: str | None, words: tuple[int, ...] = ()) -> Issue:
    slots = {name: _clipped(str(value)) for name, value in params.items()}
    severity: Literal["error", "warning"] = "warning" if code in _WARNINGS else "error"
    return Issue(code, params, say(locale, f"teaching.{code}", **slots), severity, words)


def issues(plan: Plan, locale: str | None = None) -> list[Issue]:
    found: list[tuple[str, dict[str, object], tuple[int, ...]]] = []
    holders: dict[tuple[Square, Direction], tuple[int, str]] = {}
    for index, word in enumerate(plan.words):
        found += [(code, params, (index,)) for code, params in _of_word(word, plan)]
        found += [(code, params, (index, other)) for other, (code, params) in _clashes(word, plan, holders)]
        for square, letter in _inside(word, plan):
            holders.setdefault((square, word.direction), (index, letter))
    if not found:
        found += _doubts(plan)
    if plan.prompt is not None and not str(plan.prompt).strip():
        found.append(("CROSSWORD_PROMPT_EMPTY", {}, ()))
    return [issue(code, {"id": plan.id, **params}, locale, words) for code, params, words in found]


def refuse_errors(found: Sequence[Issue]) -> None:
    if any(each.severity == "error" for each in found):
        more = ["…"] if found[_SHOWN:] else []
        raise PuzzleError("\n".join([*map(str, found[:_SHOWN]), *more]), found)


def _of_word(word: Placed, plan: Plan) -> Iterator[_Finding]:
    if not all_letters(word.letters):
        yield "CROSSWORD_ANSWER_LETTERS", {"word": word.answer}
    if len(word.letters) < 2:
        yield "CROSSWORD_ANSWER_SHORT", {"word": word.answer}
    if len(_inside(word, plan)) < len(word.letters):
        yield "CROSSWORD_OUTSIDE", {"word": word.answer, "rows": plan.rows, "columns": plan.cols}
    if not str(word.clue).strip():
        yield "CROSSWORD_CLUE_EMPTY", {"word": word.answer}
    if word.linked:
        yield "CROSSWORD_CLUE_LINK", {"clue": str(word.clue)}


def _doubts(plan: Plan) -> Iterator[tuple[str, dict[str, object], tuple[int, ...]]]:
    """What can be played, but was hardly meant. A handout, which has no answers, is past mending."""
    if not plan.puzzle.has_solution:
        return
    for index, word in enumerate(plan.words):
        if holds_answer(str(word.clue), word.answer):
            yield "CROSSWORD_CLUE_TELLS", {"word": word.answer}, (index,)
    words = {word.squares for word in plan.words}
    for run in find_fields(plan.puzzle.cells):
        if run.squares not in words:
            touching = [
                i for i, word in enumerate(plan.words) if not set(run.squares).isdisjoint(word.squares)
            ]
            letters = "".join(plan.puzzle.cells[row][col].answer for row, col in run.squares)
            names = ", ".join(plan.words[index].answer for index in touching)
            yield "CROSSWORD_FALSE_RUN", {"run": letters, "words": names}, tuple(touching)


def _clashes(
    word: Placed, plan: Plan, holders: Mapping[tuple[Square, Direction], tuple[int, str]]
) -> Iterable[tuple[int, _Finding]]:
    """One finding for each earlier word that this one runs over or crosses badly."""
    found: dict[int, _Finding] = {}
    crosswise: Direction = "down" if word.direction == "across" else "across"
    for square, letter in _inside(word, plan):
        if held := holders.get((square, word.direction)):
            found[held[0]] = "CROSSWORD_OVERLAP", {"word": word.answer, "other": plan.words[held[0]].answer}
        if (held := holders.get((square, crosswise))) and plan.compared(held[1]) != plan.compared(letter):
            pair = {"word": word.answer, "other": plan.words[held[0]].answer}
            found[held[0]] = "CROSSWORD_CROSSING", {**pair, "letter": letter, "otherLetter": held[1]}
    return found.items()


def _inside(word: Placed, plan: Plan) -> list[tuple[Square, str]]:
    spelled = zip(word.squares, word.letters, strict=True)
    return [
        ((row, col), letter)
        for (row, col), letter in spelled
        if 0 <= row < plan.rows and 0 <= col < plan.cols
    ]


def _clipped(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
