"""A plan from loose values, as a caller, a file or the inspector gives them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from inspect import signature
from itertools import islice
from typing import Any, TypeVar

from xwidget.errors import BadValue
from xwidget.game.scoring import LEAST_POINTS, MODES, MOST_POINTS
from xwidget.language.squares import split_at_marks
from xwidget.language.tags import primary
from xwidget.puzzle import Direction, Text, split_letters
from xwidget.puzzle.enumeration import breaks
from xwidget.puzzle.limits import LONGEST_CLUE, check_length
from xwidget.tables.cells import plain
from xwidget.teaching.plan import LARGEST, LOOKS, SMALLEST, Placed, Plan, has_digits
from xwidget.teaching.terms import spell

MAX_WORDS = 1000
MAX_ANSWER = 1000  # characters

_DIRECTIONS: dict[str, Direction] = {"across": "across", "down": "down", "a": "across", "d": "down"}
_LINK = re.compile(r"<a\s[^<>]{0,200}?href[^<>]*+>(?=.{0,500}?</a>)|\]\((?:https?://|mailto:)", re.I | re.S)
_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{1,8}){0,3}")

Choice = TypeVar("Choice", bound=str)


def make_plan(
    words: Any,
    rows: object = None,
    cols: object = None,
    *,
    prompt: object = None,
    scoring: object = "word",
    points: object = 1,
    lang: object = "en",
    look: object = None,
    title: object = "",
    id: object = "crossword-1",
    allow_solution: bool = False,
    accents: bool = True,
) -> Plan:
    """A plan from loose values. A size that is left out is the least that holds the words."""
    tag = language(lang)
    check_length(title, "The title")
    check_length(prompt, "The prompt")
    placed = tuple(_placed(fields, tag, number) for number, fields in enumerate(_records(words), 1))
    squares = [square for word in placed for square in word.squares]
    return Plan(
        placed,
        _side(rows, "rows", (row for row, _ in squares)),
        _side(cols, "columns", (col for _, col in squares)),
        prompt=None if prompt is None else styled(prompt),
        scoring=_choice(scoring, "scoring", MODES),
        points=_points(points),
        lang=tag,
        look=None if look in (None, "") else _choice(look, "look", LOOKS),
        title=plain(title),
        id=plain(id) or "crossword-1",
        allow_solution=bool(allow_solution),
        accents=bool(accents),
        digits=has_digits(placed),
    )


def blank_plan(**settings: Any) -> Plan:
    """A plan with `make_plan`'s settings, for a layout to put words in."""
    if settings.keys() & {"rows", "cols"}:
        raise BadValue("The layout chooses the rows and columns. Another seed gives another shape.")
    if unknown := settings.keys() - signature(make_plan).parameters.keys():
        raise TypeError(f"An exercise has no setting {min(unknown)!r}.")
    return make_plan([{"answer": "", "row": 0, "column": 0, "direction": "across"}], **settings)


def language(lang: object) -> str:
    if not (isinstance(lang, str) and _LANGUAGE.fullmatch(lang.strip())):
        raise BadValue(f'lang is a language tag such as "en", "tr" or "pl", not {lang!r}.')
    return primary(lang)


def styled(value: object) -> Text:
    """A value as styled text. A string is taken as it stands: `<b>` in it is no tag."""
    return value.strip() if isinstance(value, Text) else Text.plain(plain(value))


def has_link(clue: str) -> bool:
    return bool(_LINK.search(clue))


def _records(words: Any) -> list[Any]:
    if hasattr(words, "columns"):
        words = words.to_dict("records")
    if isinstance(words, str | bytes | Mapping) or not isinstance(words, Iterable):
        raise BadValue(
            "The words are a DataFrame, or a list of dicts, of answer, clue, row, column and direction. "
            "Exercise.from_words places words for you, and Exercise.load opens a file."
        )
    records = list(islice(words, MAX_WORDS + 1))
    if not 1 <= len(records) <= MAX_WORDS:
        raise BadValue(f"An exercise has from 1 to {MAX_WORDS} words.")
    return records


def _placed(record: object, lang: str, number: int) -> Placed:
    fields = {str(k).strip().lower(): v for k, v in record.items()} if isinstance(record, Mapping) else {}
    if "col" in fields:
        fields.setdefault("column", fields["col"])
    if absent := [name for name in ("answer", "row", "column", "direction") if name not in fields]:
        advice = " Exercise.from_words places words for you." if len(absent) > 2 else ""
        raise BadValue(f"Word {number} has no {', '.join(absent)}.{advice}")
    clue, direction = fields.get("clue"), plain(fields["direction"]).lower()
    if direction not in _DIRECTIONS:
        raise BadValue(f"The direction of word {number} is across or down, not {fields['direction']!r}.")
    if len(answer := plain(fields["answer"])) > MAX_ANSWER:
        raise BadValue(f"The answer that begins {answer[:20]!r} is over {MAX_ANSWER} characters long.")
    check_length(clue, f"The clue of word {number}", LONGEST_CLUE)
    letters, enumeration = spell(
        answer, lang, split_at_marks if fields.get("parted") is True else split_letters
    )
    return Placed(
        letters,
        styled(clue),
        _whole(fields["row"], f"The row of word {number}"),
        _whole(fields["column"], f"The column of word {number}"),
        _DIRECTIONS[direction],
        plain(fields.get("id")),
        linked=fields.get("linked") is True or (isinstance(clue, str) and has_link(clue)),
        enumeration=breaks(enumeration or plain(fields.get("enumeration")), len(letters)),
    )


def _number(value: Any) -> float:
    if not isinstance(value, bool):
        with suppress(TypeError, ValueError, OverflowError):
            return float(value)
    return math.nan


def _whole(value: object, name: str) -> int:
    if not _number(value).is_integer():
        raise BadValue(f"{name} is a whole number, not {value!r}.")
    return int(_number(value))


def _side(value: object, name: str, used: Iterable[int]) -> int:
    if value is None:
        return min(max(SMALLEST, max(used, default=0) + 1), LARGEST)
    if not (_number(value).is_integer() and SMALLEST <= _number(value) <= LARGEST):
        raise BadValue(f"An exercise has from {SMALLEST} to {LARGEST} {name}, not {value!r}.")
    return int(_number(value))


def _points(value: object) -> float:
    if not LEAST_POINTS <= _number(value) <= MOST_POINTS:
        raise BadValue(f"points is a number from {LEAST_POINTS} to {MOST_POINTS}, not {value!r}.")
    return _number(value)


def _choice(value: object, name: str, choices: tuple[Choice, ...]) -> Choice:
    for choice in choices:
        if plain(value).lower() == choice:
            return choice
    raise BadValue(f"{name} is one of {', '.join(choices)}; not {value!r}.")
