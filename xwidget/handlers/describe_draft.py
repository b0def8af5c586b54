"""A draft as the page is sent it. `js/screens/editor/state.ts` has the same shapes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from xwidget.draft import sections, symmetry
from xwidget.draft.annotations import annotation_of
from xwidget.draft.draft import Draft
from xwidget.draft.enumerations import enumerations, is_enumerated, lacks_enumeration
from xwidget.draft.lines import Line, aside, lines
from xwidget.draft.pins import held_pins
from xwidget.draft.problems import Problem, problems
from xwidget.draft.settings import LENGTH_PATTERN, spell
from xwidget.formats import xword
from xwidget.handlers.describe import describe_alphabet, describe_breaks, describe_text
from xwidget.handlers.page import Json
from xwidget.language.alphabet import is_right_to_left
from xwidget.puzzle import Direction, Square, Word, alphabet
from xwidget.puzzle.braces import from_braces_or_plain
from xwidget.setting.editing import Editing
from xwidget.setting.edits.letters import LONGEST_REBUS
from xwidget.setting.edits.text_edits import ONE_LINE, SECTIONS
from xwidget.setting.shared_draft import SharedDraft

if TYPE_CHECKING:
    from xwidget.setting.capture.capture import Capture

BLOCK, BAR_RIGHT, BAR_BOTTOM, CIRCLE = 1, 2, 4, 8

_LISTED = 100


def describe_state(editing: Editing, shared: SharedDraft) -> Json:
    """The editor's state for the page, less the draft, whose description lasts until it changes."""
    record, file = shared.record, shared.record.file
    return {
        "id": shared.id,
        "turn": editing.turn,
        "name": shared.name,
        "heard": dict(record.heard),
        "storeError": shared.store_error,
        "canUndo": editing.can_undo,
        "canRedo": editing.can_redo,
        "file": short_path(file.path),
        "protected": file.protected,
        "changed": record.unsaved,
        "canRevert": bool(file.path or file.content),
    }


def describe_draft(draft: Draft) -> Json:
    pattern, settings, found = draft.pattern, draft.settings, problems(draft)
    listed, enumerated = lines(draft), is_enumerated(draft)
    lengths = enumerations(draft, listed)
    return {
        "rows": pattern.rows,
        "cols": pattern.cols,
        "rtl": is_right_to_left("".join(map("".join, draft.solution)), draft.lang),
        "separator": pattern.separator,
        "symmetry": draft.symmetry,
        "motions": symmetry.linear(draft.symmetry, pattern.rows, pattern.cols),
        "flags": describe_flags(draft),
        "shades": {
            row * pattern.cols + col: look.shade
            for row, line in enumerate(draft.looks)
            for col, look in enumerate(line)
            if look.shade
        },
        "solution": [
            letter or look.given
            for letters, looks in zip(draft.solution, draft.looks, strict=True)
            for letter, look in zip(letters, looks, strict=True)
        ],
        "entries": [letter for line in draft.entries for letter in line],
        "pins": _pins(draft),
        "alphabet": describe_alphabet(alphabet(draft.lang)),
        "cap": LONGEST_REBUS,
        "lines": [
            _line(draft, line, lengths[line.id] if enumerated and lacks_enumeration(line) else "")
            for line in listed
            if line.markup or line.clue
        ],
        "enumerated": enumerated,
        "enumerations": {id: each for id, each in lengths.items() if not each.isdecimal()},
        "aside": [clue.markup for clue in aside(draft)],
        "texts": {name: getattr(draft, name) for name in (*ONE_LINE, *SECTIONS)},
        "sections": {
            name: describe_text(sections.to_text(getattr(draft, name), settings.line_break))
            for name in SECTIONS
        },
        "settings": asdict(settings) | {"length_substitutions": [*map(spell, settings.length_substitutions)]},
        "usualPattern": LENGTH_PATTERN,
        "locked": draft.seal is not None,
        "location": xword.location_of(draft.seal.lock) if draft.seal else "",
        "problems": describe_problems(found),
        "problemCount": len(found),
    }


def tells_answers(state: Json) -> bool:
    """Whether a described draft has letters, or annotations."""
    return any(state["solution"] + state["entries"]) or any("annotation" in line for line in state["lines"])


def describe_problems(found: Iterable[Problem]) -> list[Json]:
    return [
        {"code": problem.code, "word": problem.word, "square": next(iter(problem.squares), None)}
        | {"slots": dict(problem.slots)}
        for problem in list(found)[:_LISTED]
    ]


def describe_letters(letters: Mapping[Square, str]) -> Json:
    """Letters as the page's `write` edit takes them."""
    return {"squares": list(letters), "letters": list(letters.values())}


def describe_flags(draft: Draft) -> list[int]:
    cols = draft.pattern.cols
    flags = [CIRCLE if look.circled else 0 for line in draft.looks for look in line]
    for row, col in draft.pattern.blocks:
        flags[row * cols + col] |= BLOCK
    for (row, col), (other_row, _) in draft.pattern.bars:
        flags[row * cols + col] |= BAR_RIGHT if row == other_row else BAR_BOTTOM
    return flags


def _line(draft: Draft, line: Line, enumeration: str) -> Json:
    described: Json = {"runs": list(line.runs), "markup": line.markup}
    text = from_braces_or_plain(line.markup)
    if str(text) != line.markup:
        described["styled"] = describe_text(text)
    if enumeration:
        described["enumeration"] = enumeration
    if line.annotation:
        described |= {"annotation": line.annotation.text, "outdated": not annotation_of(draft, line)}
    if breaks := describe_breaks(
        Word(line.fields[0].number, line.direction, line.squares, text, enumeration=enumeration)
    ):
        described["breaks"] = breaks
    return described | ({"refers": True} if line.whole else {})


def _pins(draft: Draft) -> dict[Direction, list[int]]:
    places: dict[Direction, list[int]] = {"across": [], "down": []}
    for (row, col), direction in sorted(held_pins(draft)):
        places[direction].append(row * draft.pattern.cols + col)
    return places


def short_path(path: str) -> str:
    return str(Path(path).relative_to(Path.cwd())) if Path(path).is_relative_to(Path.cwd()) else path


def describe_capture(capture: Capture, draft: Draft) -> Json:
    """A capture for the page, as `js/screens/capture/state.ts` has it."""
    reading, report = capture.reading, capture.report(draft)
    shown = draft.pattern if capture.fits(draft.pattern) or not reading else reading.pattern
    grid = reading and {
        "rows": shown.rows,
        "cols": shown.cols,
        "separator": shown.separator,
        "symmetry": shown.symmetry(),
        "corners": report.corners,
        "nodes": reading.nodes.reshape(-1, 2).round(1).tolist(),
        "flags": describe_flags(Draft.on(shown, None)),
        "doubtful": [row * shown.cols + col for row, col in report.doubtful],
        "cautions": report.cautions,
    }
    return {
        "width": capture.picture.width,
        "height": capture.picture.height,
        "grid": grid,
        "parameters": {**report.parameters, "clues": capture.clues, "number": capture.number},
        "filename": report.filename,
        "problems": describe_problems(report.disagreements),
        "problemCount": len(report.disagreements),
        "suspects": report.suspects,
    }
