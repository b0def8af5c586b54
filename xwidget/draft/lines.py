"""The clue lists as they read under the grid's present numbering."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace

from xwidget.draft.draft import Annotation, Clue, Draft
from xwidget.draft.fields import Fields, Run
from xwidget.puzzle import Direction, Field, Square


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a clue list. Every field starts at least one."""

    fields: tuple[Field, ...]
    markup: str = ""
    index: int = 0  # as a `Word` has it: 0, then 2, 3 among the lines that start at one field
    clue: Clue | None = None  # None where the setter has written nothing
    refers: bool = False
    whole: str = ""  # the id of the line that a sound reference points to

    @property
    def id(self) -> str:
        return f"{self.fields[0].id}#{self.index}" if self.index else self.fields[0].id

    @property
    def direction(self) -> Direction:
        return self.fields[0].direction

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for field in self.fields for square in field.squares)

    @property
    def runs(self) -> tuple[Run, ...]:
        return tuple(map(Run.of, self.fields))

    @property
    def annotation(self) -> Annotation | None:
        return self.clue.annotation if self.clue else None

    def ids(self, fields: Fields) -> list[str]:
        """The numbers that stand before the clue: ["22", "20d", "16"]."""
        return [str(self.fields[0].number), *map(fields.spell, self.fields[1:])]

    def label(self, draft: Draft) -> str:
        """Those numbers as a solver reads them: "22, 20d, 16"."""
        home = self.direction if draft.settings.implicit_direction else None
        later = (draft.fields.spell(field, home) for field in self.fields[1:])
        return ", ".join([str(self.fields[0].number), *later])


def is_placed(clue: Clue, fields: Fields) -> bool:
    """Whether a clue's words, and any that it refers to, are in the grid. If not, it is aside."""
    runs = (*clue.runs, clue.see) if clue.see else clue.runs
    return not clue.parked and all(run in fields.by_run for run in runs)


def aside(draft: Draft) -> list[Clue]:
    """The clues whose words are gone, less references, which say nothing without their clues."""
    fields = draft.fields
    return [clue for clue in draft.clues if clue.markup and not clue.see and not is_placed(clue, fields)]


def lines(draft: Draft) -> list[Line]:
    listing = _Listing(draft)
    return [line for run in draft.fields.by_run for line in listing.at(run)]


def lines_at(draft: Draft, field: Field) -> list[Line]:
    return _Listing(draft).at(Run.of(field))


class _Listing:
    def __init__(self, draft: Draft) -> None:
        self.fields = draft.fields
        self.settings = draft.settings
        self.starting: dict[Run, list[Clue]] = defaultdict(list)
        # For each later field: where its clues start, and which of the lines there they are.
        self.continuing: dict[Run, dict[Run, list[int]]] = defaultdict(dict)
        for clue in draft.clues:
            if is_placed(clue, self.fields):
                first, *later = clue.runs
                self.starting[first].append(clue)
                for run in later:
                    self.continuing[run].setdefault(first, []).append(len(self.starting[first]))

    def at(self, run: Run) -> list[Line]:
        if clues := self.starting.get(run):
            return [self._line(clue, n if n > 1 else 0) for n, clue in enumerate(clues, 1)]
        if firsts := self.continuing.get(run):
            return [replace(self._line(Clue((run,), see=next(iter(firsts))), 0), clue=None)]
        return [Line((self.fields.by_run[run],))]

    def _line(self, clue: Clue, index: int) -> Line:
        line = Line(tuple(self.fields.by_run[run] for run in clue.runs), clue.markup, index, clue)
        typed = self.settings.reference(clue.markup)
        if not (typed or clue.see):
            return line
        named = self.fields.resolve(typed.name, line.direction) if typed else None
        target = self.fields.by_run[clue.see] if clue.see else named
        if target is None:
            return replace(line, refers=True)
        rivals = self.starting.get(Run.of(target), [])
        holders = self.continuing[clue.runs[0]].get(Run.of(target), [])
        wanted = typed.number_in_list if typed else 0
        nth = wanted if wanted in holders else next(iter(holders), 0)
        if named != target or (nth and wanted not in (0, nth)):
            suffix = f"#{nth}" if nth and len(rivals) > 1 else ""
            name = self.fields.spell(target, line.direction)
            line = replace(line, markup=f"{self.settings.reference_keyword} {name}{suffix}")
        whole = "" if not nth else target.id if nth == 1 else f"{target.id}#{nth}"
        return replace(line, refers=True, whole=whole)
