"""`<astl-crossword>`, the element that holds an exercise in a course's HTML."""

from __future__ import annotations

import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html import escape, unescape
from typing import NamedTuple

from xwidget.errors import PuzzleError, PuzzleWarning
from xwidget.formats.language import guess_language
from xwidget.formats.limits import check_count, check_tags
from xwidget.plan.plan import LOOKS, Placed, Plan
from xwidget.plan.values import MAX_WORDS, make_plan
from xwidget.puzzle import Text
from xwidget.puzzle.html import from_html, to_html

VERSION = 1

_CROSSWORD, _PROMPT, _WORD = "astl-crossword", "astl-prompt", "astl-crossword-word"
_BREAKS = "data-enumeration"
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
# Elements whose end tag may be left out, and the tags that then end them.
_ENDED_BY = {
    "p": {"p", "div", "section", "article", "ul", "ol", "table", *_HEADINGS},
    "li": {"li"},
    **{cell: {"td", "th", "tr"} for cell in ("td", "th")},
}
# Not html.parser, which takes quadratic time over unclosed tags.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*+>|\Z)", re.I | re.S)
_TAG = re.compile(r"""<(/?)([a-z][\w-]*+)((?:[^<>"']++|"[^<"]*+"|'[^<']*+')*+)>""", re.I)
_ATTRIBUTE = re.compile(r"""([^\s=/]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_SPACES = re.compile(r"[ \t\n]++")


class _Child(NamedTuple):
    attributes: dict[str, str]
    content: str


@dataclass
class _Element:
    attributes: dict[str, str]  # with those that it inherits
    title: str
    prompts: list[_Child] = field(default_factory=list)
    words: list[_Child] = field(default_factory=list)


class _Ancestors:
    """The elements that are open, each with what it hands down."""

    def __init__(self) -> None:
        self._open: list[tuple[str, dict[str, str]]] = [("", {})]
        self._counts: Counter[str] = Counter()

    @property
    def inherited(self) -> dict[str, str]:
        return self._open[-1][1]

    def open(self, name: str, attributes: Mapping[str, str]) -> None:
        if name in _ENDED_BY.get(last := self._open[-1][0], ()):
            self.close(last)
        own = {key: attributes[key] for key in ("lang", "style-template") if key in attributes}
        self._open.append((name, self.inherited | own))
        self._counts[name] += 1

    def close(self, name: str) -> None:
        """Those left open inside it end with it."""
        remaining = max(self._counts[name] - 1, 0)
        while self._counts[name] > remaining:
            self._counts[self._open.pop()[0]] -= 1


def read(markup: str, id: str | None = None, lang: str | None = None) -> Plan:
    """`id` picks one of a document's several crosswords."""
    element = _pick(list(_elements(_UNSEEN.sub("", markup))), id)
    given = element.attributes.get
    if given("v", "1").strip() != str(VERSION):
        raise PuzzleError(f"The crossword is of version {given('v')!r}, and only version {VERSION} is known.")
    if absent := [name for name in ("rows", "columns") if given(name) is None]:
        raise PuzzleError(f"<{_CROSSWORD}> lacks the attribute {' and '.join(absent)}.")
    if len(element.prompts) > 1:
        raise PuzzleError(f"<{_CROSSWORD}> has more than one <{_PROMPT}>.")
    answers = "".join(word.attributes.get("answer", "") for word in element.words)
    return make_plan(
        [
            {
                **attributes,
                "clue": _text(clue),
                "linked": _has_link(clue),
                "enumeration": attributes.get(_BREAKS),
            }
            for attributes, clue in element.words
        ],
        given("rows"),
        given("columns"),
        prompt=_text(element.prompts[0].content) if element.prompts else None,
        scoring=given("scoring", "word"),
        points=given("points", 1),
        lang=lang or given("lang") or guess_language(answers, [word.content for word in element.words]),
        look=_look(given("style-template", "").strip().lower()),
        title=element.title,
        id=given("id"),
        allow_solution=given("data-solution") == "allowed",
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
    }
    prompt = [] if plan.prompt is None else [_inline(_PROMPT, {}, plan.prompt)]
    words = [_word(word, id) for word, id in zip(plan.words, _ids(plan), strict=True)]
    lines = [
        *([_inline("h3", {}, Text.plain(plan.title))] if plan.title else []),
        _opening(_CROSSWORD, attributes),
        *(f"  {child}" for child in prompt + words),
        f"</{_CROSSWORD}>",
    ]
    return "\n".join(
        [_opening("astl-doc", {"lang": plan.lang}), *(f"  {line}" for line in lines), "</astl-doc>\n"]
    )


def _elements(markup: str) -> Iterator[_Element]:
    ancestors = _Ancestors()
    title, element, opened = "", None, None
    for count, tag in enumerate(_TAG.finditer(markup)):
        check_tags(count)
        closing, name = bool(tag[1]), tag[2].lower()
        if opened and (name.startswith(_CROSSWORD) or name == _PROMPT or name in _HEADINGS):
            child = _Child(_attributes(opened), markup[opened.end() : tag.start()])
            if element is None:
                title = child.content
            else:
                (element.words if opened[2].lower() == _WORD else element.prompts).append(child)
                check_count(len(element.words), MAX_WORDS, "words")
            opened = None
        if closing:
            if name == _CROSSWORD and element:
                yield element
                title, element = "", None
            elif not element:
                ancestors.close(name)
        elif element:
            if name == _CROSSWORD:
                break
            opened = tag if name in (_WORD, _PROMPT) else opened
        elif name == _CROSSWORD:
            element = _Element(ancestors.inherited | _attributes(tag), str(_text(title)))
        else:
            opened = tag if name in _HEADINGS else opened
            if name not in _VOID and not tag[3].endswith("/"):
                ancestors.open(name, _attributes(tag))
    if element:
        raise PuzzleError(f"The markup is cut off or damaged: <{_CROSSWORD}> is never closed.")


def _pick(elements: list[_Element], id: str | None) -> _Element:
    if not elements:
        raise PuzzleError(f"There is no <{_CROSSWORD}> element in this markup.")
    wanted = [element for element in elements if id in (None, element.attributes.get("id"))]
    if len(wanted) != 1:
        ids = ", ".join(element.attributes.get("id", "?")[:40] for element in elements[:20])
        raise PuzzleError(f"Choose one of the markup's crosswords with id=. They are: {ids}.")
    return wanted[0]


def _attributes(tag: re.Match[str]) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(tag[3])
    return {name.lower(): unescape("".join(value)[:10_000]) for name, *value in reversed(pairs)}


def _text(content: str) -> Text:
    """Lines of the source run together, as in a browser."""
    return from_html(_SPACES.sub(lambda spaces: " " if "\n" in spaces[0] else spaces[0], content))


def _has_link(content: str) -> bool:
    return any(tag[2].lower() == "a" for tag in _TAG.finditer(content))


def _look(name: str) -> str | None:
    """Another host may have registered looks of its own."""
    if name and name not in LOOKS:
        warnings.warn(
            f"The look {name[:40]!r} is not one of {', '.join(LOOKS)}.", PuzzleWarning, stacklevel=5
        )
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
    return _inline(
        _WORD, {"id": id, "answer": word.answer, **place, _BREAKS: word.enumeration or None}, word.clue
    )


def _inline(name: str, attributes: Mapping[str, object], text: Text) -> str:
    return f"{_opening(name, attributes)}{to_html(text)}</{name}>"


def _opening(name: str, attributes: Mapping[str, object]) -> str:
    pairs = (f' {key}="{escape(str(value))}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{''.join(pairs)}>"
