"""Pasted clues, checked against the grid and put into a draft: all of them, or none."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from xwidget.draft import settings
from xwidget.draft.draft import Clue, Draft, clue_for
from xwidget.draft.fields import Run
from xwidget.draft.lines import is_placed, lines
from xwidget.draft.problems import Problem, clue_problems, missing_clues
from xwidget.puzzle import Direction
from xwidget.puzzle.braces import escape
from xwidget.puzzle.limits import LONGEST_CLUE
from xwidget.setting.edits import clue_edits, exchange
from xwidget.setting.edits.pasted import PastedClue, loose_reference, read_clues

Substitutions = Mapping[str, str] | Iterable[Any] | None


class Trial(NamedTuple):
    """The draft with every clue that has a place in it, what is wrong, and the words still unclued."""

    draft: Draft
    faults: list[Problem]
    missing: list[Problem]


def import_clues(
    draft: Draft,
    text: str,
    direction: str | None = None,
    substitutions: Substitutions = None,
    force: bool = False,
) -> Draft:
    """Take pasted clues. A `PuzzleError` lists any faults; `force` takes whatever has a place."""
    trial = try_clues(draft, text, direction, substitutions)
    if trial.faults and not (force and trial.draft != draft):
        raise exchange.refusal(trial.faults)
    return trial.draft


def try_clues(
    draft: Draft, text: str, direction: str | None = None, substitutions: Substitutions = None
) -> Trial:
    """Try pasted clues on the draft. Each replaces its word's, and other words keep theirs."""
    changes = settings.substitutions(substitutions)
    pasted, faults = read_clues(draft, exchange.pasted(text), _direction(draft, direction))
    placed: dict[tuple[Run, ...], str] = {}
    for clue in pasted:
        runs = _runs(draft, clue)
        if isinstance(runs, Problem):
            faults.append(runs)
        elif runs in placed:
            faults.append(Problem("duplicate-clue", str(clue.names[0]), draft.fields.by_run[runs[0]].squares))
        else:
            placed[runs] = clue.text
    continued = {run for runs in placed for run in runs[1:]}
    clues = [
        clue_for(draft, runs, _markup(draft, words, runs[0] in continued, changes))
        for runs, words in placed.items()
    ]
    merged = clue_edits.adopted(_merged(draft, clues))
    listed, new = lines(merged), {runs[0] for runs in placed}
    faults += clue_problems(merged, (line for line in listed if Run.of(line.fields[0]) in new))
    return Trial(merged, faults, missing_clues(listed))


def _direction(draft: Draft, keyword: str | None) -> Direction | None:
    direction = draft.settings.direction(str(keyword))
    if keyword is not None and direction is None:
        raise ValueError(f'There is no direction {keyword!r}. Choose "across" or "down".')
    return direction


def _runs(draft: Draft, clue: PastedClue) -> tuple[Run, ...] | Problem:
    word, runs = str(clue.names[0]), []
    for name in clue.names:
        field = draft.fields.resolve(name, clue.names[0].direction or "across")
        if field is None:
            return Problem("unknown-word", word, slots={"other": str(name)})
        runs.append(Run.of(field))
    if len(clue.text) > LONGEST_CLUE:
        return Problem("too-long", word)
    return tuple(runs) if len(set(runs)) == len(runs) else Problem("duplicate-clue", word)


def _markup(draft: Draft, text: str, continues: bool, changes: Iterable[settings.Substitution]) -> str:
    """A pasted clue's markup. "See 17-Across" is a reference only at a later field of a clue."""
    if draft.settings.reference(text):
        return text
    if continues and (reference := loose_reference(draft, text)):
        return reference
    for change in changes:
        text = change.apply(text)[:LONGEST_CLUE]
    is_markup = re.search(r"\{@|\\[\\{}]", text) or text.count("{") < text.count("}")
    return text if is_markup else escape(text)


def _merged(draft: Draft, clues: list[Clue]) -> Draft:
    """The old clues with the pasted ones. That of a field which now continues another goes aside."""
    first = {clue.runs[0] for clue in clues}
    later = {run for clue in clues for run in clue.runs[1:]}
    annotations = {line.runs: line.annotation for line in lines(draft) if not line.index}
    clues = [clue._replace(annotation=annotations.pop(clue.runs, None)) for clue in clues]
    kept = []
    for clue in draft.clues:
        if not is_placed(clue, draft.fields):
            kept.append(clue)
        elif clue.runs[0] not in first and clue.see not in first:
            kept.append(clue._replace(parked=True) if clue.runs[0] in later else clue)
        elif clue.annotation and all(clue.annotation != new.annotation for new in clues):
            kept.append(clue._replace(parked=True))
    return replace(draft, clues=(*kept, *(clue for clue in clues if not clue.is_blank)))
