"""A picture, what its user has said about it, and the draft that the two make."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Any, NamedTuple

from xwidget.draft.draft import Clue, Draft
from xwidget.draft.fields import Run
from xwidget.draft.pattern import Pattern
from xwidget.draft.problems import Problem
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle import Square
from xwidget.setting.capture import parameters as given
from xwidget.setting.capture.cautions import Caution
from xwidget.setting.capture.parameters import Corners, Parameters
from xwidget.setting.capture.picture import Picture
from xwidget.setting.capture.reading import Reading, read_grid
from xwidget.setting.capture.suspects import asymmetric, mended
from xwidget.setting.edits import exchange, text_edits
from xwidget.setting.edits.clue_import import Trial, try_clues

_PLACEMENTS = 100


@dataclass(frozen=True)
class Report:
    """How a capture went, as `Editor.captured` tells it.

    `cautions` are reasons to distrust the whole grid, and `doubtful` single squares. `suspects` are the
    toggles that would make the clues fit, if only they do.
    """

    corners: Corners
    doubtful: list[Square]
    disagreements: list[Problem]
    suspects: list[tuple[Any, ...]]
    filename: str
    parameters: dict[str, Any]
    cautions: tuple[Caution, ...] = ()


class Placement(NamedTuple):
    """The clues of a pasted text as they were put on one grid, and how many disagreements that left."""

    text: str = ""
    clues: tuple[Clue, ...] = ()
    faults: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class Capture:
    """A picture, its reading and the pasted text. Corrections are the draft's own, so undo reaches them."""

    picture: Picture
    parameters: Parameters = field(default_factory=dict)
    clues: str = ""
    number: str = ""
    reading: Reading | None = None  # None until a grid is found
    placements: tuple[Placement, ...] = ()  # latest first; undo can bring back an earlier one

    @property
    def filename(self) -> str:
        """The name to save under. One with no suffix is that of an .xword."""
        name = given.numbered(self.parameters.get("filename", ""), self.number)
        return f"{name}.xword" if name and not PurePath(name).suffix[1:].isalpha() else name

    def fits(self, pattern: Pattern) -> bool:
        read = self.reading and self.reading.pattern
        return bool(
            read and (read.rows, read.cols, read.separator) == (pattern.rows, pattern.cols, pattern.separator)
        )

    def changed(self, changes: Parameters) -> Capture:
        """A copy with new parameters, `clues` or `number`, read again if they bear on its grid."""
        changes = dict(changes)
        clues, number = changes.pop("clues", self.clues), changes.pop("number", self.number)
        parameters, reading = given.checked({**self.parameters, **changes}), self.reading
        if not reading or any(parameters.get(name) != self.parameters.get(name) for name in given.GEOMETRY):
            reading = read_grid(self.picture, *(parameters.get(name) for name in given.GEOMETRY))
        number = "" if number is None else str(number)
        return Capture(self.picture, parameters, exchange.pasted(clues or ""), number, reading)

    def applied(self, draft: Draft, before: Capture) -> tuple[Capture, Draft]:
        """Bring up to date a draft that was made by `before`, keeping its corrections and its own clues.

        The toggles pass from the parameters into the draft.
        """
        parameters = dict(self.parameters)
        toggles = parameters.pop("toggle", ())
        if self.reading and self.reading is not before.reading:
            draft = _redrawn(draft, given.toggled(before._corrected(self.reading.pattern, draft), toggles))
        elif toggles:
            draft = _redrawn(draft, given.toggled(draft.pattern, toggles))
        draft = self._worded(draft, before)
        placement, old = self._placed(draft), before.placement(draft).clues
        placed = placement.clues
        if self.clues == before.clues:
            draft = replace(draft, clues=_reworded_moved(draft.clues, old, placed))
        # A captured clue that the setter has mended or deleted stays so, until its pasted text changes.
        fresh = tuple(clue for clue in placed if clue not in old)
        kept = tuple(clue for clue in draft.clues if clue in placed or clue not in old)
        if self.clues == before.clues:
            fresh = _apart(fresh, kept)
        placements = tuple(dict.fromkeys((placement, *before.placements)))[:_PLACEMENTS]
        capture = replace(self, parameters=parameters, placements=placements)
        return capture, replace(draft, clues=(*_apart(kept, fresh), *fresh))

    def placement(self, draft: Draft) -> Placement:
        """The placement that the draft's clues come from: the latest of those that share most with them."""
        clues = set(draft.clues)
        return max(
            (*self.placements[:1], *(earlier for earlier in self.placements[1:] if earlier.text)),
            key=lambda placement: (len(clues.intersection(placement.clues)), clues == set(placement.clues)),
            default=Placement(),
        )

    def following(self, draft: Draft) -> tuple[Capture, Draft]:
        """Place the pasted clues again on a grid that was edited, unless they fit it worse than they did.

        An edit that makes them fit worse corrects no misreading, and so they stay with their squares.
        """
        old = self.placement(draft)
        are_gone = old.clues and set(old.clues).isdisjoint(draft.clues)
        if not old.text or old.text != self.clues or are_gone or self._placed(draft).faults > old.faults:
            return self, draft
        return self.applied(draft, self)

    def with_grid(self, earlier: Capture, pattern: Pattern, draft: Draft) -> tuple[Capture, Draft]:
        """Return to an `earlier` reading, corrected to `pattern`. The pasted text and the title stay."""
        geometry = {name: earlier.parameters.get(name) for name in given.GEOMETRY}
        parameters = given.checked({**self.parameters, **geometry})
        capture = replace(self, parameters=parameters, reading=earlier.reading)
        return capture.applied(_redrawn(draft, pattern), capture)

    def report(self, draft: Draft) -> Report:
        """How the capture went, against the grid as it now stands."""
        reading, pattern = self.reading, draft.pattern
        corrections = given.toggles(reading.pattern, pattern) if reading and self.fits(pattern) else []
        doubtful = set(reading.doubtful | asymmetric(pattern) if reading and self.fits(pattern) else ())
        doubtful -= {target[:2] for target in corrections}
        disagreements = self.disagreements(draft)
        others = mended(draft, self.clues, doubtful) if disagreements else []
        cures = [given.toggles(pattern, other) for other in others]
        cures = [cure for cure in cures if {target[:2] for target in cure} <= doubtful] or cures
        return Report(
            reading.corners if reading else (),
            sorted(doubtful | {target[:2] for cure in cures for target in cure}),
            disagreements,
            cures[0] if len(cures) == 1 else [],
            self.filename,
            {**self.parameters, **({"toggle": corrections} if corrections else {})},
            # Clues that fit the grid prove it better than any look at the picture.
            reading.cautions if reading and (disagreements or not self.clues.strip()) else (),
        )

    def disagreements(self, draft: Draft) -> list[Problem]:
        """Where the pasted clues and the draft's grid disagree, in reading order."""
        if not (self.reading and self.clues.strip()):
            return []
        _, faults, missing = self._trial(draft)
        return sorted(faults + missing, key=lambda problem: problem.squares[:1] or ((draft.pattern.rows, 0),))

    def _placed(self, draft: Draft) -> Placement:
        if not self.clues.strip():
            return Placement()
        tried, faults, missing = self._trial(draft)
        return Placement(self.clues, tried.clues, len(faults + missing))

    def _trial(self, draft: Draft) -> Trial:
        return try_clues(replace(draft, clues=()), self.clues, None, self.parameters.get("substitutions"))

    def _corrected(self, read: Pattern, draft: Draft) -> Pattern:
        """A new reading, with the squares that the user has set as the user set them."""
        if not (self.reading and self.fits(read) and self.fits(draft.pattern)):
            return read
        old, now = self.reading.pattern, draft.pattern
        blocks = (read.blocks | (now.blocks - old.blocks)) - (old.blocks - now.blocks)
        return replace(read, blocks=blocks, bars=(read.bars | (now.bars - old.bars)) - (old.bars - now.bars))

    def _worded(self, draft: Draft, before: Capture) -> Draft:
        """The title and the settings, where they differ from those given `before`."""
        if self._title != before._title:
            draft = text_edits.set_text(draft, "title", self._title)
        changes = {
            name: self.parameters.get(name, getattr(ClueSettings(), name))
            for name in given.SETTINGS
            if self.parameters.get(name, ()) != before.parameters.get(name, ())
        }
        return text_edits.set_settings(draft, draft.settings.changed(**changes))

    @property
    def _title(self) -> str:
        return given.numbered(self.parameters.get("title", ""), self.number)


def _redrawn(draft: Draft, pattern: Pattern) -> Draft:
    if pattern == draft.pattern and draft.symmetry == pattern.symmetry():
        return draft
    if (pattern.rows, pattern.cols) != (draft.pattern.rows, draft.pattern.cols):
        blank = Draft.on(pattern, None)
        draft = replace(
            draft, looks=blank.looks, solution=blank.solution, entries=blank.entries, pins=blank.pins
        )
    return replace(draft, pattern=pattern, symmetry=pattern.symmetry())


def _reworded_moved(
    clues: tuple[Clue, ...], old: tuple[Clue, ...], new: tuple[Clue, ...]
) -> tuple[Clue, ...]:
    """Move each clue that was written over a pasted one to the word where that one is now placed."""
    moves: dict[tuple[Run, ...], tuple[Run, ...]] = {}
    for markup in {clue.markup for clue in old}:
        before, after = ([clue.runs for clue in each if clue.markup == markup] for each in (old, new))
        if len(before) == len(after):
            moves |= zip(before, after, strict=True)
    return tuple(
        clue if clue in old else clue._replace(runs=moves.get(clue.runs, clue.runs)) for clue in clues
    )


def _apart(clues: tuple[Clue, ...], rivals: tuple[Clue, ...]) -> tuple[Clue, ...]:
    """The clues whose words no rival has."""
    taken = {rival.runs[0] for rival in rivals}
    return tuple(clue for clue in clues if clue.runs[0] not in taken)
