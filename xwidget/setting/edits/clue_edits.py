"""Edits to the clues."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from xwidget.draft.draft import Annotation, Clue, Draft, clue_for
from xwidget.draft.fields import Run
from xwidget.draft.lines import Line, aside, is_placed, lines, lines_at
from xwidget.draft.settings import SlowPattern
from xwidget.puzzle.braces import from_braces, from_braces_or_plain
from xwidget.puzzle.limits import LONGEST_CLUE


def line_named(draft: Draft, id: str) -> Line:
    """The line called "1A", or "1A#2" where a field starts several."""
    name, _, nth = str(id).partition("#")
    found = lines_at(draft, draft.fields.named(name))
    if nth.strip() not in ("", *(str(n) for n in range(1, len(found) + 1))):
        raise ValueError(f"There is no clue {id!r}. That word has {', '.join(line.id for line in found)}.")
    return found[int(nth.strip() or 1) - 1]


def set_clue(draft: Draft, ids: Sequence[str], markup: str) -> Draft:
    """A caller's clue, for one word or several. "1A#2" adds a second clue to a word that has one."""
    if not isinstance(markup, str) or not ids:
        raise ValueError(f"A clue is some text for one word or more, not {markup!r:.40} for {ids!r:.40}.")
    from_braces(markup)
    name, _, nth = str(ids[0]).strip().partition("#")
    field = draft.fields.named(name)
    runs = [Run.of(field), *(Run.of(draft.fields.named(other)) for other in ids[1:])]
    if nth == str(len(lines_at(draft, field)) + 1) and line_named(draft, name).clue:
        return add(draft, runs, markup)
    draft = set_text(draft, line_named(draft, ids[0]), markup)
    return join(draft, line_named(draft, ids[0]), runs[1:]) if runs[1:] else draft


def set_text(draft: Draft, line: Line, markup: str, keep_empty: bool = False) -> Draft:
    """Give a line its text. A reference that is written over no longer belongs to the clue it named."""
    if len(markup) > LONGEST_CLUE:
        raise ValueError(f"A clue has at most {LONGEST_CLUE} characters, not {len(markup)}.")
    runs = line.runs
    clue = clue_for(draft, runs, markup)._replace(annotation=line.annotation)
    whole = line_named(draft, line.whole).clue if line.whole else None
    if whole and _aimed(draft, clue).see != whole.runs[0]:
        kept = tuple(run for run in whole.runs if run != runs[0])
        draft = _swapped(draft, whole, whole._replace(runs=kept))
    return adopted(_swapped(draft, line.clue, clue if keep_empty or not clue.is_blank else None))


def set_annotation(draft: Draft, line: Line, annotation: Annotation | None) -> Draft:
    return _rewritten(
        draft, line, line.markup, annotation, keep_empty=len(lines_at(draft, line.fields[0])) > 1
    )


def add(draft: Draft, runs: Sequence[Run], markup: str) -> Draft:
    """One more clue, beside any that start at the same field."""
    return replace(draft, clues=(*draft.clues, clue_for(draft, _distinct(runs), markup)))


def remove(draft: Draft, line: Line) -> Draft:
    """Delete a line's clue, and the references to it from its later fields."""
    draft = _rewritten(draft, line, "", None, keep_empty=True)
    return join(draft, line_named(draft, line.id), ())


def join(draft: Draft, line: Line, others: Sequence[Run], share: bool = False) -> Draft:
    """Make a clue's answer go on through `others`. Unless they `share`, their own clues are set aside."""
    runs = _distinct([Run.of(line.fields[0]), *others])
    before = line.clue if line.clue and not line.refers else Clue(runs[:1])
    dropped, taken = set(before.runs) - set(runs), set(runs) - set(before.runs)
    joined = before._replace(runs=runs)
    draft = _swapped(draft, line.clue, None if joined.is_blank else joined)
    clues = []
    for clue in draft.clues:
        if clue.see == runs[0] and clue.runs[0] in dropped:
            continue
        displaced = not share and clue.runs[0] in taken and clue.see != runs[0]
        clues.append(clue._replace(parked=True) if displaced and is_placed(clue, draft.fields) else clue)
    return replace(draft, clues=tuple(clues))


def adopted(draft: Draft) -> Draft:
    """Make each field that says "See 5" a part of 5, unless 5 states a length that this would not make."""
    if not any(clue.see for clue in draft.clues):
        return draft
    draft = replace(draft, clues=tuple(_aimed(draft, clue) for clue in draft.clues))
    callers: dict[Run, list[Run]] = defaultdict(list)
    for clue in draft.clues:
        if clue.see and is_placed(clue, draft.fields):
            callers[clue.see].append(clue.runs[0])
    held = {(clue.runs[0], run) for clue in draft.clues if not clue.parked for run in clue.runs[1:]}

    def grown(clue: Clue) -> Clue:
        first = clue.runs[0]
        runs = tuple(
            dict.fromkeys([*clue.runs, *(r for r in callers.get(first, ()) if (first, r) not in held)])
        )
        if runs == clue.runs or clue.see or clue.parked:
            return clue
        fits = _stated_length(draft, clue) in (None, sum(run.length for run in runs))
        return clue._replace(runs=runs) if fits else clue

    return replace(draft, clues=tuple(map(grown, draft.clues)))


def _aimed(draft: Draft, clue: Clue) -> Clue:
    """Aim a bare "See 1" at 1 in its own list, unless only the other list's 1 goes on beyond itself."""
    typed = draft.settings.reference(clue.markup) if clue.see else None
    if not (clue.see and typed) or typed.name.direction:
        return clue

    def goes_on(first: Run) -> bool:
        return any(
            clue.runs[0] in other.runs[1:]
            or (_stated_length(draft, other) or 0) > sum(run.length for run in other.runs)
            for other in draft.clues
            if other.runs[0] == first and not other.parked
        )

    here = clue.see.row, clue.see.col
    rivals = [
        run
        for run in draft.fields.by_run
        if (run.row, run.col) == here and run not in (clue.see, clue.runs[0])
    ]
    return clue._replace(see=rivals[0]) if rivals and goes_on(rivals[0]) and not goes_on(clue.see) else clue


def _stated_length(draft: Draft, clue: Clue) -> int | None:
    try:
        return draft.settings.stated_length(str(from_braces_or_plain(clue.markup)).strip())
    except SlowPattern:
        return 0


def cleared(draft: Draft, keep_joins: bool = False) -> Draft:
    """The draft with no clues. With `keep_joins`, clues over several fields stay joined."""
    joined = (clue for clue in draft.clues if keep_joins and len(clue.runs) > 1 and not clue.parked)
    return replace(draft, clues=tuple(clue._replace(markup="", annotation=None) for clue in joined))


def set_aside(draft: Draft, ids: Collection[str]) -> Draft:
    """Set aside the text of each clue to any of these words. Words that were joined stay so."""
    for id in [line.id for line in lines(draft) if any(field.id in ids for field in line.fields)]:
        if (line := line_named(draft, id)).clue and line.markup and not line.refers:
            kept = line.clue._replace(parked=True)
            draft = _rewritten(draft, line, "", None, keep_empty=len(lines_at(draft, line.fields[0])) > 1)
            draft = replace(draft, clues=(*draft.clues, kept))
    return draft


def restore(draft: Draft, clue: Clue, line: Line) -> Draft:
    """Give a line the text of a clue that is aside. What the line said goes aside in its turn."""
    draft = discard(draft, clue)
    if line.clue and line.markup and not line.refers:
        draft = replace(draft, clues=(*draft.clues, line.clue._replace(parked=True)))
        return _rewritten(draft, line, clue.markup, clue.annotation)
    return _rewritten(draft, line, clue.markup, clue.annotation or line.annotation)


def discard(draft: Draft, clue: Clue) -> Draft:
    return _swapped(draft, clue, None)


def aside_at(draft: Draft, position: int) -> Clue:
    waiting = aside(draft)
    if not (isinstance(position, int) and -len(waiting) <= position < len(waiting)):
        raise ValueError(f"There is no clue {position!r} aside: there are {len(waiting)}, counted from 0.")
    return waiting[position]


def _rewritten(
    draft: Draft, line: Line, markup: str, annotation: Annotation | None, keep_empty: bool = False
) -> Draft:
    """Give a line both a text and an annotation."""
    if annotation != line.annotation:
        clue = (line.clue or Clue(line.runs))._replace(annotation=annotation)
        draft, line = _swapped(draft, line.clue, clue), replace(line, clue=clue)
    return set_text(draft, line, markup, keep_empty)


def _swapped(draft: Draft, old: Clue | None, new: Clue | None) -> Draft:
    place = draft.clues.index(old) if old else len(draft.clues)
    return replace(draft, clues=(*draft.clues[:place], *filter(None, [new]), *draft.clues[place + 1 :]))


def _distinct(runs: Sequence[Run]) -> tuple[Run, ...]:
    if len(set(runs)) < len(runs):
        raise ValueError("A clue cannot use one field twice.")
    return tuple(runs)
