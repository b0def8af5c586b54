"""A whole document: the format's own elements, and one attribute for all that they cannot hold.

CrosswordEditor skips an attribute that it does not know, so the author, circles and rebuses go there.
"""

from __future__ import annotations

import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from xwidget.draft.annotations import tied_to_answers, with_annotations
from xwidget.draft.convert import entries_of, from_puzzle, to_puzzle
from xwidget.draft.draft import Carried, Draft, Seal
from xwidget.draft.enumerations import as_it_came, written_out
from xwidget.draft.lines import lines
from xwidget.draft.pattern import MIN_SIDE
from xwidget.draft.problems import clue_problems
from xwidget.errors import PuzzleError
from xwidget.formats import supplement
from xwidget.formats.jsontree import parse_json
from xwidget.formats.limits import MAX_REBUS, check_tags
from xwidget.formats.xmltree import parse_xml
from xwidget.formats.xword import solution
from xwidget.formats.xword.grid import walls
from xwidget.formats.xword.reading import read_draft, read_solution
from xwidget.formats.xword.solution import StoredSolution
from xwidget.formats.xword.writing import write_draft
from xwidget.puzzle import Cell, Puzzle
from xwidget.puzzle.text import NO_TEXT
from xwidget.puzzle.word import without_spoilers

_DAMAGED = "The file's xwidget supplement is damaged."
_PREFERENCES = ("entry_characters", "implicit_direction", "enumerations")


class Pending(NamedTuple):
    """A mark of a save that is under way.

    In a solution document while its puzzle's file is being written, and after a kill at that moment.
    """

    puzzle: str  # that file's name
    earlier: StoredSolution | None  # the solution that the file led to before


class Document(NamedTuple):
    draft: Draft
    puzzle: Puzzle
    kept: StoredSolution | None
    pending: Pending | None = None


def read_document(data: bytes) -> Document:
    root = parse_xml(data)
    check_tags(sum(text.count("{") + text.count("}") for text in root.itertext()))
    extra = parse_json(root.get("xwidget", "{}"))
    if not isinstance(extra, dict) or extra.get("version") != supplement.VERSION:
        extra = {}
    draft, kept = _with_extras(read_draft(root), extra), read_solution(root)
    if rest := solution.sealed_from(extra.get("letters")):
        kept = (kept or StoredSolution(protected=bool(extra.get("protected"))))._replace(rest=rest)
    if kept and (kept.protected or kept.location):
        draft = replace(draft, seal=Seal(kept.lock(), draft.pattern))
    elif kept:
        cells = solution.filled(draft.pattern.cells(), kept, "")
        draft = replace(draft, solution=tuple(tuple(cell.answer for cell in row) for row in cells))
    as_typed = replace(draft, settings=draft.settings.changed(enumerations=False))
    puzzle = supplement.restore(_without(to_puzzle(as_typed), extra.get("added")), extra)
    if annotations := {
        (word.squares, word.index): word.annotation for word in puzzle.words if word.annotation
    }:
        draft = with_annotations(draft, lambda line: annotations.get((line.squares, line.index), ""))
    draft = replace(
        draft,
        author=puzzle.author,
        copyright=puzzle.copyright,
        lang=puzzle.lang,
        entries=entries_of(puzzle),
        seal=Seal(puzzle.lock, draft.pattern) if puzzle.lock else None,
        carried=Carried.of(puzzle),
    )
    return Document(as_it_came(tied_to_answers(draft)), puzzle, kept, _pending(extra.get("pending")))


def draft_of(puzzle: Puzzle) -> Draft:
    """The draft to write for a puzzle.

    A finished puzzle whose brackets do not all hold lengths, as in "Rocky (2)", has none checked.
    """
    draft = from_puzzle(puzzle)
    if any(problem.code == "wrong-length" for problem in clue_problems(draft, lines(draft))):
        return replace(draft, settings=draft.settings.changed(length_pattern=None))
    return draft


def write_document(
    draft: Draft,
    puzzle: Puzzle | None = None,
    passphrase: str | None = None,
    kept: StoredSolution | None = None,
    pending: Pending | None = None,
) -> bytes:
    """A draft as an .xword. `puzzle` is what it was made from; `kept` stands in for its solution."""
    if min(draft.pattern.rows, draft.pattern.cols) < MIN_SIDE:
        raise PuzzleError(f"An .xword grid has at least {MIN_SIDE} rows and {MIN_SIDE} columns.")
    puzzle, draft = puzzle or to_puzzle(draft), written_out(draft)
    kept = kept or solution_of(draft, passphrase)
    extra = _extras(draft)
    plain = read_document(write_draft(draft, None, _json(extra))).puzzle
    listed = {word.squares for word in puzzle.words}
    if added := [word.id for word in plain.words if word.part_of and word.squares not in listed]:
        extra["added"], plain = added, _without(plain, added)
    if kept and kept.protected:
        puzzle = replace(puzzle, words=without_spoilers(puzzle.words), explanation=NO_TEXT)
    extra |= supplement.difference(replace(puzzle, lock=None) if kept else puzzle, plain)
    if kept:
        extra.pop("every_answer", None)  # the solution element has the answers, and may lock them
    if kept and kept.rest:
        extra |= {"letters": kept.rest, "protected": kept.protected}
    if pending:
        extra["pending"] = pending
    return write_draft(draft, kept, _json(extra))


def solution_of(draft: Draft, passphrase: str | None) -> StoredSolution | None:
    """The draft's solution as it is stored. One that is still locked is passed on as it is."""
    if not draft.seal:
        return solution.keep(to_puzzle(draft).cells, passphrase or "")
    check_seal(draft)
    if draft.seal.lock.scheme != solution.SCHEME:
        return None
    kept = solution.kept_in(draft.seal.lock)
    if passphrase and not kept.location:
        try:
            solution.filled(draft.pattern.cells(), kept, passphrase)
        except PuzzleError:
            raise PuzzleError("The solution is locked with another passphrase. Unlock it first.") from None
    return kept


def check_seal(draft: Draft) -> None:
    """Refuse to save a draft that would lose its locked solution."""
    if draft.seal and draft.seal.pattern != draft.pattern:
        raise PuzzleError(
            "The grid has changed, so the locked solution no longer fits it. "
            "Undo the change, unlock the solution, or clear it."
        )


def _pending(value: object) -> Pending | None:
    match value:
        case [str(name), [answers, rest, _, bool(protected)]]:
            sealed = solution.sealed_from(answers), solution.sealed_from(rest)
            return Pending(name, StoredSolution(*sealed, protected=protected))
        case [str(name), None]:
            return Pending(name, None)
    return None


def _without(puzzle: Puzzle, added: object) -> Puzzle:
    """Leave out the "See 5" lines that the format wants and the written puzzle did not have."""
    if not isinstance(added, list):
        return puzzle
    ids = set(map(str, added))
    return replace(
        puzzle, words=tuple(word for word in puzzle.words if not (word.part_of and word.id in ids))
    )


def _json(extra: dict[str, Any]) -> str:
    return json.dumps({"version": supplement.VERSION, **extra}, separators=(",", ":")) if extra else ""


def _extras(draft: Draft) -> dict[str, Any]:
    """What the format lacks. A barred grid lists every block, since it shows them as walled-in squares."""
    pattern, settings, looks = draft.pattern, draft.settings, []
    for row, col in pattern.squares():
        look, blocked = draft.looks[row][col], (row, col) in pattern.blocks
        if blocked and look.open:
            look = Cell(kind="block" if pattern.separator == "bar" else "letter")
        if look != Cell():
            looks.append((row, col, look.kind if blocked else "letter", look.given, look.circled, look.shade))
    keywords = [settings.across_keywords, settings.down_keywords]
    preferences = {name: value for name in _PREFERENCES if (value := getattr(settings, name))}
    return {
        name: value for name, value in (("looks", looks), ("keywords", keywords)) if any(value)
    } | preferences


def _with_extras(draft: Draft, extra: dict[str, Any]) -> Draft:
    looks, pattern, blocks = [list(row) for row in draft.looks], draft.pattern, set()
    try:
        across, down = extra.get("keywords", ((), ()))
        preferences = {name: extra[name] for name in _PREFERENCES if name in extra}
        settings = draft.settings.changed(across_keywords=across, down_keywords=down, **preferences)
        for row, col, kind, given, circled, shade in extra.get("looks", ()):
            row, col = pattern.square((row, col))
            sound = kind in ("letter", "block", "void") and re.fullmatch("(#[0-9a-fA-F]{6})?", shade)
            if not (sound and str.isprintable(given) and len(given) <= MAX_REBUS):
                raise PuzzleError(_DAMAGED)
            looks[row][col] = Cell(kind=kind, given=given, circled=bool(circled), shade=shade)
            blocks |= {(row, col)} if kind != "letter" else set()
    except (TypeError, ValueError):
        raise PuzzleError(_DAMAGED) from None
    if pattern.separator == "bar":
        pattern = replace(
            pattern, blocks=frozenset(blocks), bars=pattern.bars - walls(pattern, frozenset(blocks))
        )
    return replace(draft, pattern=pattern, looks=tuple(map(tuple, looks)), settings=settings)
