"""`<astl-crossword>`, the element that holds an exercise in a course's HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from html import escape

from xwidget.errors import PuzzleError
from xwidget.formats.replacing import is_edition
from xwidget.language.encoding import decode
from xwidget.language.guess import guess_language
from xwidget.language.squares import split_at_marks
from xwidget.notes import Notes
from xwidget.puzzle import Text
from xwidget.puzzle.html import from_html, to_html
from xwidget.teaching.files.elements import CROSSWORD, PROMPT, WORD, Child, CrosswordElement, crosswords_in
from xwidget.teaching.plan import LOOKS, Placed, Plan
from xwidget.teaching.values import MAX_WORDS, make_plan

VERSION = 1

_BREAKS = "data-enumeration"
_CONJUNCTS = "data-conjuncts"  # without it, क्ष takes two squares
_TAG = re.compile(r"<([a-z][\w-]*)")
_SPACES = re.compile(r"[ \t\n]++")


def read(markup: str, notes: Notes, id: str | None = None, lang: str | None = None) -> Plan:
    """Read an exercise from markup. `id` picks one of a document's several crosswords."""
    element = _pick(crosswords_in(markup), id)
    given = element.attributes.get
    if given("v", "1").strip() != str(VERSION):
        raise PuzzleError(f"The crossword is of version {given('v')!r}, and only version {VERSION} is known.")
    if absent := [name for name in ("rows", "columns") if given(name) is None]:
        raise PuzzleError(f"<{CROSSWORD}> lacks the attribute {' and '.join(absent)}.")
    if len(element.prompts) > 1:
        raise PuzzleError(f"<{CROSSWORD}> has more than one <{PROMPT}>.")
    answers = "".join(word.attributes.get("answer", "") for word in element.words)
    return make_plan(
        map(_fields, element.words),
        given("rows"),
        given("columns"),
        prompt=_text(element.prompts[0].html) if element.prompts else None,
        scoring=given("scoring", "word"),
        points=given("points", 1),
        lang=lang or given("lang") or guess_language(answers, [word.html for word in element.words]),
        look=_look(given("style-template", "").strip().lower(), notes),
        title=str(_text(element.title.html)),
        id=given("id"),
        allow_solution=given("data-solution") == "allowed",
        accents=given("data-accents") != "ignored",
    )


def write(plan: Plan) -> str:
    attributes = {
        "id": plan.id,
        "rows": plan.rows,
        "columns": plan.cols,
        "scoring": plan.scoring,
        "points": repr(plan.points).removesuffix(".0"),
        "style-template": plan.look,
        "data-solution": "allowed" if plan.allow_solution else None,
        "data-accents": None if plan.accents else "ignored",
    }
    prompt = [] if plan.prompt is None else [_inline(PROMPT, {}, plan.prompt)]
    words = [_word(word, id) for word, id in zip(plan.words, _ids(plan), strict=True)]
    lines = [
        *([_inline("h3", {}, Text.plain(plan.title))] if plan.title else []),
        _opening(CROSSWORD, attributes),
        *(f"  {child}" for child in prompt + words),
        f"</{CROSSWORD}>",
    ]
    return "\n".join(
        [_opening("astl-doc", {"lang": plan.lang}), *(f"  {line}" for line in lines), "</astl-doc>\n"]
    )


def lost(old: bytes, new: bytes) -> str:
    """What the saved exercise `old` holds and `new` does not. Empty if `new` is an edition of it."""
    text = decode(old)
    before = read(text, notes=[])
    if _tags(text) - _tags(write(before)) - {"html", "head", "meta", "body"}:
        return "a document with more in it than the exercise"
    return "" if is_edition(before.puzzle, read(decode(new), notes=[]).puzzle) else "another exercise"


def _tags(text: str) -> set[str]:
    return set(_TAG.findall(text.lower()))


def _fields(word: Child) -> dict[str, object]:
    own = {"clue": _text(word.html), "linked": word.has_link, "enumeration": word.attributes.get(_BREAKS)}
    return word.attributes | own | {"parted": word.attributes.get(_CONJUNCTS) != "whole"}


def _pick(elements: list[CrosswordElement], id: str | None) -> CrosswordElement:
    if not elements:
        raise PuzzleError(f"There is no <{CROSSWORD}> element in this markup.")
    wanted = [element for element in elements if id in (None, element.attributes.get("id"))]
    if len(wanted) != 1:
        ids = ", ".join(element.attributes.get("id", "?")[:40] for element in elements[:20])
        raise PuzzleError(f"Choose one of the markup's crosswords with id=. They are: {ids}.")
    return wanted[0]


def _text(content: str) -> Text:
    """An element's text. Lines of the source run together, as in a browser."""
    return from_html(_SPACES.sub(lambda spaces: " " if "\n" in spaces[0] else spaces[0], content))


def _look(name: str, notes: Notes) -> str | None:
    """The exercise's look, if it is one of ours. Another host may have registered its own."""
    if name and name not in LOOKS:
        notes.append(f"The look {name[:40]!r} is not one of {', '.join(LOOKS)}.")
    return name if name in LOOKS else None


def _ids(plan: Plan) -> Iterator[str]:
    """The author's own ids, and fresh ones for words that have none or share one."""
    own, used = {word.id for word in plan.words}, {"", plan.id}
    fresh = (
        id for number in range(1, 2 * MAX_WORDS + 2) if (id := f"w{number}") not in own and id != plan.id
    )
    for word in plan.words:
        yield next(fresh) if word.id in used else word.id
        used.add(word.id)


def _word(word: Placed, id: str) -> str:
    place = {"row": word.row, "column": word.column, "direction": word.direction}
    is_parted = list(word.letters) == split_at_marks(word.answer)
    squares = {_BREAKS: word.enumeration or None, _CONJUNCTS: None if is_parted else "whole"}
    return _inline(WORD, {"id": id, "answer": word.answer, **place, **squares}, word.clue)


def _inline(name: str, attributes: Mapping[str, object], text: Text) -> str:
    return f"{_opening(name, attributes)}{to_html(text)}</{name}>"


def _opening(name: str, attributes: Mapping[str, object]) -> str:
    pairs = (f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{''.join(pairs)}>"
