"""The enumerations, such as (5,4), that a British draft's clues get by themselves.

They are not in a clue as typed. A `Phrasing` says how a word's answer divides, and `written_out` adds that.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from xwidget.draft.draft import Clue, Draft, Phrasing
from xwidget.draft.layers import answer_of
from xwidget.draft.lines import Line, lines
from xwidget.language.tags import primary
from xwidget.puzzle.enumeration import breaks

SMALLEST_BRITISH = 7  # squares a side
UNCHECKED_IN_BRITISH = {"block": 0.4, "bar": 0.1}  # the least share of the squares, by separator


class Listed(NamedTuple):
    """How a word list divides an answer. With no `enumeration`, it is taken for one word."""

    enumeration: str = ""
    is_guess: bool = False


Lookup = Callable[[str, str], Listed]  # given an answer and its language

_TYPED = re.compile(r" ?[(\[](\d{1,2}(?!\d)[^()\[\]]{0,60}|\w+ words)[)\]]\W{0,3}$")


def is_enumerated(draft: Draft) -> bool:
    """Whether clues get enumerations: as the setter says, or else if the grid is a British one."""
    if draft.settings.enumerations is not None:
        return draft.settings.enumerations
    pattern = draft.pattern
    if primary(draft.lang) != "en" or min(pattern.rows, pattern.cols) < SMALLEST_BRITISH:
        return False
    squares = [square for field in draft.fields for square in field.squares]
    unchecked = 2 * len(set(squares)) - len(squares)
    return unchecked > UNCHECKED_IN_BRITISH[pattern.separator] * len(set(squares))


def typed_in(markup: str) -> str:
    """The enumeration that the setter has typed at the end of a clue, if any."""
    found = _TYPED.search(markup.rstrip()[-70:])
    return found[1] if found else ""


def without_typed(markup: str) -> str:
    markup = markup.rstrip()
    return markup[:-70] + _TYPED.sub("", markup[-70:])


def enumerations(draft: Draft, listed: Iterable[Line]) -> dict[str, str]:
    """How each line's answer divides, by id: as typed in its clue, or by its phrasing, or as one word."""
    last = _last_phrasings(draft)
    return {
        line.id: typed_in(line.markup) or _phrasing(draft, line, last).enumeration or str(len(line.squares))
        for line in listed
    }


def guessed(draft: Draft, listed: Iterable[Line]) -> list[Line]:
    """The lines whose clues are given an enumeration that is only a guess."""
    last = _last_phrasings(draft)
    found = [line for line in listed if lacks_enumeration(line) and _phrasing(draft, line, last).is_guess]
    return found if found and is_enumerated(draft) else []


def lacks_enumeration(line: Line) -> bool:
    return bool(line.markup.strip()) and not line.refers and not typed_in(line.markup)


def written_out(draft: Draft) -> Draft:
    """The draft as a file has it, with each enumeration in the text of its clue."""
    lacking = list(filter(lacks_enumeration, lines(draft))) if is_enumerated(draft) else []
    added = enumerations(draft, lacking)
    ended = {
        line.clue: line.clue._replace(markup=f"{line.markup.rstrip()} ({added[line.id]})")
        for line in lacking
        if line.clue
    }
    return replace(draft, clues=tuple(ended.get(clue, clue) for clue in draft.clues), phrasings=())


def as_it_came(draft: Draft) -> Draft:
    """A draft that was read, set to add no enumerations if its author left any out."""
    if draft.settings.enumerations is None and written_out(draft).clues != draft.clues:
        return replace(draft, settings=draft.settings.changed(enumerations=False))
    return draft


def with_phrasing(draft: Draft, line: Line, enumeration: str, is_guess: bool = False) -> Draft:
    """Note how a line's present answer divides. Those of its earlier answers are kept if they are known."""
    new = Phrasing(line.runs, answer_of(draft, line.squares), enumeration, is_guess)
    kept = (old for old in draft.phrasings if old.runs != new.runs or (_is_known(old) and old[:2] != new[:2]))
    return replace(draft, phrasings=(*kept, new))


def with_phrases(draft: Draft, phrases: Mapping[str, str]) -> Draft:
    """Give each word whose answer is among the `phrases` its enumeration."""
    for line in lines(draft):
        if enumeration := phrases.get(answer_of(draft, line.squares)):
            draft = with_phrasing(draft, line, enumeration)
    return draft


def kept_right(before: Draft, after: Draft, lookup: Lookup) -> Draft:
    """`after` an edit, with the phrasing of each answer, and no enumeration typed for an earlier answer."""
    if not is_enumerated(after):
        return after
    if not after.phrasings:  # what was typed in a clue is for the answer that it had before this edit
        after = replace(after, phrasings=_followed(before, set(), lookup).phrasings)
    return _followed(after, set(before.clues), lookup)


def _followed(draft: Draft, unchanged: set[Clue], lookup: Lookup) -> Draft:
    last = _last_phrasings(draft)
    known = {each.answer: each.enumeration for each in filter(_is_known, draft.phrasings)}
    for line in lines(draft):
        if line.refers or not (answer := answer_of(draft, line.squares)):
            continue
        length, old = len(line.squares), last.get(line.runs)
        given = fitting(typed_in(line.markup), length)
        if old and given and old.answer != answer and line.clue in unchanged:
            bare = line.clue._replace(markup=without_typed(line.markup))
            draft = replace(draft, clues=tuple(bare if clue == line.clue else clue for clue in draft.clues))
            given = ""
        said = given or fitting(known.get(answer, ""), length)
        found = Listed(said) if said else lookup(answer, draft.lang)
        enumeration = fitting(found.enumeration, length)
        # A rebus takes fewer squares than a list counts.
        is_guess = found.is_guess or bool(found.enumeration and not enumeration)
        if old != (line.runs, answer, enumeration, is_guess):
            draft = with_phrasing(draft, line, enumeration, is_guess)
    return draft


def fitting(enumeration: str, length: int) -> str:
    """An enumeration of one word or several, if it adds up to `length`; else nothing."""
    return str(length) if enumeration.strip("() ") == str(length) else breaks(enumeration, length)


def _is_known(phrasing: Phrasing) -> bool:
    return bool(phrasing.enumeration) and not phrasing.is_guess


def _phrasing(draft: Draft, line: Line, last: Mapping[object, Phrasing]) -> Phrasing:
    """The phrasing of a line's answer or, while that is not written in full, of its last answer."""
    found, answer = last.get(line.runs), answer_of(draft, line.squares)
    return found if found and answer in ("", found.answer) else Phrasing(line.runs, answer, "")


def _last_phrasings(draft: Draft) -> dict[object, Phrasing]:
    return {phrasing.runs: phrasing for phrasing in draft.phrasings}
