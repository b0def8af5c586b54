"""Making an exercise from a word list, with an account of what was guessed and left out."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xwidget.errors import PuzzleError
from xwidget.language.guess import guess_language, language_by_accents
from xwidget.locales import say
from xwidget.tables.glossary.reading import Glossary
from xwidget.tables.table import LeftOut
from xwidget.tables.terms import main_part
from xwidget.teaching.issues import Issue, issue, refuse_errors
from xwidget.teaching.layout import fits
from xwidget.teaching.layout.arranging import Unusable, Usable, arrange, pick, sort_out
from xwidget.teaching.plan import Placed, Plan
from xwidget.teaching.terms import spell_term

USUAL_COUNT = 25  # words that are picked from a list that no grid would hold
MOST_WORDS = 100

_NAMED = 5  # examples in a note


class Skipped(NamedTuple):
    row: object
    text: str
    reason: str


@dataclass(frozen=True)
class ListReport:
    skipped: Sequence[Skipped] = ()
    unplaced: list[str] = field(default_factory=list)
    notes: Sequence[str] = ()  # sentences for the teacher
    spare: Sequence[Placed] = field(default=(), repr=False)  # the list's words that are not in the grid


def make(
    blank: Plan,
    found: Glossary,
    seed: int = 0,
    n: int | None = None,
    strict: bool = False,
    locale: str | None = None,
    is_lang_given: bool = False,
) -> tuple[Plan, ListReport]:
    """Lay out a list's entries, with the settings of `blank`."""
    if n is not None and not 1 <= operator.index(n) <= MOST_WORDS:
        raise ValueError(f"n is a number of words from 1 to {MOST_WORDS}, not {n!r}.")
    notes = [note.text(locale) for note in found.notes]
    if blank.lang == "en" and (lang := _language(found, is_lang_given)) != "en":
        blank = replace(blank, lang=lang)
        notes.append(say(locale, "teaching.list_language", language=lang))
    usable, unusable = sort_out(found.terms, blank.lang, locale)
    if strict or not usable:
        faults = [_issue(each, locale) for each in found.left_out if each.is_fault]
        refuse_errors([*(each.issue for each in unusable), *faults])
    if not usable:
        raise PuzzleError("The word list has no words.")
    wanted = n or (len(usable) if fits([each.word.letters for each in usable]) else USUAL_COUNT)
    chosen = (pick(usable, wanted, seed) if wanted < len(usable) else None) or usable
    plan, unplaced = arrange(blank, chosen, seed)
    if n is None and chosen is not usable:
        notes.append(say(locale, "teaching.list_too_long", total=len(usable), count=len(plan.words)))
    elif n and len(plan.words) < n:
        notes.append(say(locale, "teaching.list_too_few", wanted=n, count=len(plan.words)))
    reasons = [each.issue.message for each in unusable]
    reasons += (each.message(locale) for each in found.left_out if not each.is_harmless)
    notes += _losses([each for each in chosen if each not in unplaced], reasons, unplaced, locale)
    unusable += (
        Unusable(entry, issue("LIST_UNPLACED", {"row": entry.row, "word": entry.answer}, locale))
        for entry, _ in unplaced
    )
    skipped = [Skipped(entry.row, entry.answer or entry.clue, fault.message) for entry, fault in unusable]
    skipped += (Skipped(each.row, each.text, each.message(locale)) for each in found.left_out)
    laid = {word.letters for word in plan.words}
    spare = [each.word for each in usable if each.word.letters not in laid]
    spare += _as_written(usable, blank.lang)
    return plan, ListReport(skipped, [each.word.answer for each in unplaced], notes, spare)


def _as_written(words: Sequence[Usable], lang: str) -> Iterator[Placed]:
    """The words that take other squares as they are written, as on a paper that has Œ in one."""
    for term, word in words:
        letters = spell_term(term.answer, lang, as_written=True).letters
        if len(letters) != len(word.letters):
            yield replace(word, letters=letters)


def _issue(row: LeftOut, locale: str | None) -> Issue:
    return Issue(f"LIST_{row.reason.upper()}", {"row": row.row, "word": row.text}, row.message(locale))


def _language(found: Glossary, is_given: bool) -> str:
    """The answers' own language, which overrules English. Accents alone do not, if English was given."""
    answers = [entry.answer for entry in found.terms[:1000]]
    lang = found.lang or guess_language("\n".join(answers))
    return language_by_accents(answers) if lang == "en" and not is_given else lang


def _losses(
    placed: Sequence[Usable], reasons: Sequence[str], unplaced: Sequence[Usable], locale: str | None
) -> Iterator[str]:
    if reasons:
        yield say(locale, "teaching.list_skipped", n=len(reasons), first=reasons[0])
    if unplaced:
        yield say(
            locale,
            "teaching.unplaced",
            n=len(unplaced),
            words=", ".join(each.word.answer for each in unplaced),
        )
    shortened = [
        f"{entry.answer[:40]} → {word.written}"
        for entry, word in placed
        if main_part(entry.answer) != entry.answer
    ]
    if shortened:
        yield say(
            locale,
            "teaching.list_shortened",
            words="; ".join(shortened[:_NAMED]) + "; …" * (len(shortened) > _NAMED),
        )
