"""How a document's clues are written: its keywords, its answer lengths and its line breaks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import chain, count
from typing import Any, NamedTuple, TypeVar

import regex

from xwidget.draft.fields import DIRECTIONS, Name
from xwidget.errors import PuzzleError
from xwidget.language.accents import unaccented
from xwidget.puzzle import Direction

LENGTH_PATTERN = r"\((\d[^\(]*?)\)$"

_KEYWORDS: dict[Direction, tuple[str, ...]] = {
    "across": ("across", "ac", "a", "soldan sağa", "yatay", "poziomo"),
    "down": ("down", "dn", "d", "yukarıdan aşağıya", "yukarıdan aşağı", "dikey", "pionowo"),
}
_LONGEST_ANSWER = 999  # so that "Film (1994)" states no length
_LONGEST_PATTERN = 500
_PATIENCE = 0.25  # seconds for one search: a pattern may come from a stranger's file
# Escapes, sets and counts are passed over. The group is what CrosswordEditor would refuse a document for.
_NOT_JAVA = re.compile(
    r"\\[pPxNb]\{[^}]*\}|\\[^KmMLUg]|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{[0-9]+(?:,[0-9]*)?\}"
    r"|(\\.|\{|\(\?[#|(&R0-9aLV]|\(\?<[^\W_]*_|\(\*)"
)

_Result = TypeVar("_Result")


class SlowPattern(PuzzleError):
    """A regular expression that backtracks without end."""


class Substitution(NamedTuple):
    """Replace every `target`. Unless `literal`, it is a regular expression and `$1` is its first group."""

    target: str
    replacement: str
    literal: bool = True

    def apply(self, text: str) -> str:
        if self.literal:
            return text.replace(self.target, self.replacement)
        return _patiently(self.target, lambda found: found.sub(self._expand, text, timeout=_PATIENCE))

    def _expand(self, match: regex.Match[str]) -> str:
        return re.sub(r"\\(.)|\$(\d)", lambda part: part[1] or match[int(part[2])] or "", self.replacement)


class Reference(NamedTuple):
    """What "See 1d#2" says."""

    name: Name
    number_in_list: int = 0


@dataclass(frozen=True, slots=True)
class ClueSettings:
    """How a document's clues are written. Its keywords add to the English, Turkish and Polish ones."""

    reference_keyword: str = "See"
    across_keywords: tuple[str, ...] = ()
    down_keywords: tuple[str, ...] = ()
    length_pattern: str | None = LENGTH_PATTERN
    length_substitutions: tuple[Substitution, ...] = (Substitution(r"\d+ (words|wds)", "", literal=False),)
    line_break: str = "$$"
    entry_characters: str = ""  # all that may be written in a square; any, if empty
    implicit_direction: bool = False  # a later field in the clue's own direction has no "a" or "d"
    enumerations: bool | None = None  # whether clues get theirs by themselves; None: in a British grid

    def changed(self, **changes: Any) -> ClueSettings:
        """A copy with a caller's changes, checked."""
        names = [field.name for field in fields(self)]
        for name, value in changes.items():
            if name not in names:
                raise ValueError(f"There is no setting {name!r}. The settings are {', '.join(names)}.")
            if name == "length_pattern":
                changes[name] = _length_pattern(value)
            elif name == "length_substitutions":
                changes[name] = substitutions(value)
            elif name == "implicit_direction":
                changes[name] = bool(value)
            elif name == "enumerations":
                changes[name] = None if value is None else bool(value)
            elif name == "entry_characters":
                changes[name] = _one_line(value, name) if value else ""
            elif name.endswith("_keywords"):
                words = value.split(",") if isinstance(value, str) else value
                changes[name] = tuple(_one_line(word, name) for word in words if word != "")
            else:
                changes[name] = _one_line(value, name)
        return replace(self, **changes)

    def direction(self, keyword: str) -> Direction | None:
        """The direction that a keyword names, whatever its case and accents."""
        return _directions(self.across_keywords, self.down_keywords).get(_plain(keyword))

    def reference(self, text: str) -> Reference | None:
        """What `text` refers to, if the whole of it is a reference."""
        keyword = self.reference_keyword
        found = text.startswith(keyword) and re.fullmatch(
            r" +([0-9]{1,5})([ad])?(?: *#([0-9]{1,4}))?", text[len(keyword) :].rstrip()
        )
        if not found:
            return None
        direction = DIRECTIONS["ad".index(found[2])] if found[2] else None
        return Reference(Name(int(found[1]), direction), int(found[3] or 0))

    def enumeration(self, text: str) -> str | None:
        """The answer-length expression in `text`: "5,6" in "A Malaysian city (5,6)"."""
        if not self.length_pattern:
            return None
        match = _patiently(self.length_pattern, lambda found: found.search(text, timeout=_PATIENCE))
        return match[1] if match else None

    def stated_length(self, text: str) -> int | None:
        """How many letters `text` says its answer has, if it says."""
        expression = self.enumeration(text) or ""
        for substitution in self.length_substitutions if expression else ():
            expression = substitution.apply(expression)[:_LONGEST_PATTERN]
        total = sum(int(digits[:9]) for digits in re.findall(r"[0-9]+", expression))
        return total if 0 < total <= _LONGEST_ANSWER else None


def substitutions(given: Mapping[str, str] | Iterable[Any] | None) -> tuple[Substitution, ...]:
    """Substitutions from a dict, or a list of `(target, replacement)` or "/target/replacement/l".

    A pair's target is literal, unless it is a compiled regular expression.
    """
    items = given.items() if isinstance(given, Mapping) else [given] if isinstance(given, str) else given
    return tuple(map(_substitution, items or ()))


def spell(substitution: Substitution) -> str:
    """A substitution as "/target/replacement/l", with a delimiter that neither part holds."""
    target, replacement, literal = substitution
    delimiter = next(c for c in chain("/|", map(chr, count(0xA1))) if c not in target + replacement)
    return delimiter.join(("", target, replacement, "l" if literal else ""))


def _substitution(given: Any) -> Substitution:
    match given:
        case str() if len(parts := given[1:].split(given[:1] or "/")) == 3 and parts[2] in ("", "l"):
            made = Substitution(parts[0], parts[1], parts[2] == "l")
        case (re.Pattern() as target, str(replacement)):
            made = Substitution(_source(target), _in_dollars(replacement), literal=False)
        case (str(target), str(replacement), *flag) if len(flag) <= 1:
            made = Substitution(target, replacement, all(flag))
        case _:
            raise ValueError(f'{given!r} is no substitution: give (target, replacement) or "/target/new/l".')
    if not made.target or len(made.target + made.replacement) > _LONGEST_PATTERN:
        raise ValueError(f"A substitution needs a target, and has at most {_LONGEST_PATTERN} characters.")
    groups = [int(n) for n in re.findall(r"\\.|\$(\d)", made.replacement) if n]
    if not made.literal and max(groups, default=0) > _compiled(made.target).groups:
        raise ValueError(f"{made.target!r} has no group {max(groups)} for {made.replacement!r}.")
    return made


def _length_pattern(given: object) -> str | None:
    pattern = _source(given) if isinstance(given, re.Pattern) else given
    if pattern and not (isinstance(pattern, str) and _compiled(pattern).groups):
        raise ValueError(f"The answer-length pattern {pattern!r} needs a group round the lengths.")
    return str(pattern) if pattern else None


def _source(pattern: re.Pattern[str]) -> str:
    """A pattern's text with its flags in it, since a document holds only the text."""
    flags = "".join(letter for letter in "imsx" if pattern.flags & re.RegexFlag[letter.upper()])
    return f"(?{flags}){pattern.pattern}" if flags else pattern.pattern


def _in_dollars(replacement: str) -> str:
    """A Python replacement as a document writes it: $1 for a group, and a lone $ escaped."""
    return re.sub(
        r"\\([1-9])|\\g<([0-9])>|(\\.)|\$(?![0-9])|\\$",
        lambda part: f"${part[1] or part[2]}" if part[1] or part[2] else part[3] or f"\\{part[0]}",
        replacement,
    )


def _one_line(given: object, name: str) -> str:
    if not (isinstance(given, str) and given.strip() and given.isprintable()):
        raise ValueError(f"{name} takes one line of text, not {given!r}.")
    return given.strip()


@lru_cache(maxsize=64)
def _compiled(pattern: str) -> regex.Pattern[str]:
    """Compile a document's regular expression. Those are Java's, so Python's own forms are refused."""
    repeats = 1
    for times in re.findall(r"\{([0-9]+)[,}]", pattern[:_LONGEST_PATTERN]):
        repeats *= max(int(times), 1)
    if len(pattern) > _LONGEST_PATTERN or repeats > 10_000:
        raise ValueError(f"The pattern {pattern[:40]!r} is too long, or repeats too much.")
    if "(?P" in pattern:
        raise ValueError(f"In {pattern!r}, name a group with (?<name>…): a document's patterns are Java's.")
    quoted = re.sub(r"\\Q(.*?)(?:\\E|$)|\\.", lambda m: m[0] if m[1] is None else re.escape(m[1]), pattern)
    if foreign := next(filter(None, _NOT_JAVA.findall(quoted)), None):
        raise ValueError(f"A document's patterns are Java's, which cannot read {foreign!r} in {pattern!r}.")
    try:
        return regex.compile(quoted)
    except (regex.error, RecursionError) as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}.") from None


def _patiently(pattern: str, use: Callable[[regex.Pattern[str]], _Result]) -> _Result:
    try:
        return use(_compiled(pattern))
    except TimeoutError:
        raise SlowPattern(f"The pattern {pattern!r} takes too long to search with.") from None


@lru_cache(maxsize=8)
def _directions(across: tuple[str, ...], down: tuple[str, ...]) -> dict[str, Direction]:
    lists = (*_KEYWORDS.items(), *zip(DIRECTIONS, (across, down), strict=True))
    return {_plain(keyword): direction for direction, keywords in lists for keyword in keywords}


def _plain(keyword: str) -> str:
    return "".join(unaccented(keyword).casefold().replace("ı", "i").split())
