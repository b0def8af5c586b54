"""From answers and clues to a plan: choosing among them, and laying them out."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from xwidget.language.squares import are_syllables
from xwidget.puzzle.limits import LONGEST_CLUE
from xwidget.tables.glossary.reading import Term
from xwidget.teaching.issues import Issue, issue
from xwidget.teaching.layout import Pieces, Position, Variations, interlocking, lay_out
from xwidget.teaching.plan import LARGEST, SMALLEST, Placed, Plan, has_digits
from xwidget.teaching.terms import all_letters, holds_answer, spell_term
from xwidget.teaching.values import has_link, styled

_HANDY = range(3, 17)  # lengths of the words that are picked first
_POOLS = (1.5, 4, 12)  # how many words are drawn for each that is wanted, until enough of them join
_LARGEST_POOL = 400


class Usable(NamedTuple):
    entry: Term
    word: Placed  # not yet in its place


class Unusable(NamedTuple):
    entry: Term
    issue: Issue


def sort_out(
    entries: Iterable[Term], lang: str, locale: str | None = None
) -> tuple[list[Usable], list[Unusable]]:
    """The entries that can be words, and the others with the first fault of each."""
    usable: dict[tuple[str, ...], Usable] = {}
    unusable = []
    for index, entry in enumerate(entries):
        letters, enumeration = spell_term(entry.answer, lang)
        params = {"row": entry.row, "word": entry.answer}
        if fault := _fault(entry, letters):
            unusable.append(Unusable(entry, issue(fault, params, locale, (index,))))
        elif first := usable.get(letters):
            params["first"] = first.entry.row
            unusable.append(Unusable(entry, issue("LIST_REPEATED", params, locale, (index,))))
        else:
            word = Placed(letters, styled(entry.clue), 0, 0, "across", enumeration=enumeration)
            usable[letters] = Usable(entry, word)
    return list(usable.values()), unusable


def pick(words: Sequence[Usable], count: int, seed: int) -> list[Usable]:
    """Up to `count` words that interlock, from among some drawn by `seed`, in the list's own order."""
    drawn = random.Random(seed).sample(range(len(words)), len(words))
    drawn.sort(key=lambda index: len(words[index].word.letters) not in _HANDY)
    drawn = sorted(drawn[: 5 * _LARGEST_POOL], key=lambda index: _tells(words[index].word))
    best: list[int] = []
    for factor in _POOLS:
        pool = drawn[: min(round(factor * count) + 1, _LARGEST_POOL)]
        joined = interlocking([words[index].word.letters for index in pool], count, seed, LARGEST)
        best = max(best, [pool[index] for index in joined], key=len)
        if len(best) == count or len(pool) == len(words):
            break
    if _may_be_in_pieces([each.word for each in words]):
        best += [index for index in drawn if index not in best][: count - len(best)]
    return [words[index] for index in sorted(best)]


def arrange(blank: Plan, words: Sequence[Usable], seed: int) -> tuple[Plan, list[Usable]]:
    """The plan with the settings of `blank`, and the words that found no place in it."""
    letters = [each.word.letters for each in words]
    if _may_be_in_pieces([each.word for each in words]):
        positions = Pieces(letters, seed, LARGEST).packed(random.Random(seed))
    else:
        positions = lay_out(letters, seed, LARGEST)
    unplaced = [each for each, position in zip(words, positions, strict=True) if not position]
    return _laid(blank, [each.word for each in words], positions), unplaced


def rearranger(plan: Plan, seed: int) -> Callable[[str], Iterator[Plan]]:
    """Gives, for any name, the same words in other places. Words that cannot all be laid have none."""
    letters = [word.letters for word in plan.words]
    pieces = Pieces(letters, seed, LARGEST) if _may_be_in_pieces(plan.words) else None
    variations = pieces if pieces and len(pieces) > 1 else Variations(letters, seed, LARGEST)
    return lambda name: (_laid(plan, plan.words, positions) for positions in variations.of(f"{seed} {name}"))


def _may_be_in_pieces(words: Sequence[Placed]) -> bool:
    """Words of syllables seldom share one, so a grid in one piece would leave most of a list out."""
    return are_syllables([letter for word in words for letter in word.letters])


def _tells(word: Placed) -> bool:
    return holds_answer(str(word.clue), word.answer)


def _laid(plan: Plan, words: Sequence[Placed], positions: Sequence[Position | None]) -> Plan:
    placed = tuple(replace(word, **at._asdict()) for word, at in zip(words, positions, strict=True) if at)
    rows, cols = (
        max(SMALLEST, max(axis) + 1) for axis in zip(*(word.squares[-1] for word in placed), strict=True)
    )
    return replace(plan, words=placed, rows=rows, cols=cols, digits=has_digits(placed))


def _fault(entry: Term, letters: tuple[str, ...]) -> str | None:
    faults = {
        "LIST_ANSWER_EMPTY": not entry.answer,
        "LIST_ANSWER_LETTERS": not (letters and all_letters(letters)),
        "LIST_ANSWER_SHORT": len(letters) < SMALLEST,
        "LIST_ANSWER_LONG": len(letters) > LARGEST,
        "LIST_CLUE_EMPTY": not entry.clue,
        "LIST_CLUE_LONG": len(entry.clue) > LONGEST_CLUE,
        "LIST_CLUE_LINK": has_link(entry.clue),
    }
    return next((code for code, found in faults.items() if found), None)
