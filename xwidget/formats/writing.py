"""Writing a puzzle in the format that a file's name asks for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from inspect import signature
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Unpack

from xwidget.arguments import handed_on_to
from xwidget.formats import printing, replacing
from xwidget.formats.files import PathLike, save
from xwidget.formats.losses import losses
from xwidget.formats.missing_clues import note_of_missing_clues
from xwidget.formats.printing import Options, PrintOptions
from xwidget.formats.reading import parse
from xwidget.formats.release import Outgoing
from xwidget.formats.suffixes import EXPORTED, PRINTED, WRITTEN, format_module
from xwidget.notes import Tell, warn
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle

if TYPE_CHECKING:
    from anywidget import AnyWidget


@handed_on_to(Options)
def write(
    puzzle: Puzzle | AnyWidget,
    path: PathLike,
    *,
    passphrase: str | int | None = None,
    solution: PathLike | None = None,
    location: str | None = None,
    overwrite: bool = False,
    **options: Unpack[PrintOptions],
) -> Path:
    """Save a puzzle, or a widget's puzzle, and return the path. A file is never left half-written.

    The suffix chooses the format: .ipuz, .puz, .jpz, .xml, .xd or .xword, or .pdf, .html or .svg to print.
    What the format cannot hold is named in a `PuzzleWarning`, and so are missing clues. It replaces a print
    or an unlocked puzzle. Other work, such as an exercise or another puzzle's .xword, is a `PuzzleError`
    unless you `overwrite`. A .pdf needs `xwidget[pdf]`.

    A locked puzzle's widget, and an `Exercise` without `allow_solution`, withhold their answers from a file
    that does not lock them. To write them in the open, pass the widget's `.puzzle`.

    `passphrase` locks the solution of a .puz (four digits) or an .xword. `solution` is a second file for an
    .xword's solution, and `location` is the address where solvers find it. The others are for printing:

    - `letters` is "empty", "solution" or "entries", which are the widget's or the rows given as `entries`.
    - `answer_key` adds a page with the solution, `word_bank` a list of the answers, and `name_line` a line
      for a student's name. `numbers=False` and `clues=False` hide these, and `blocks="hatched"` saves ink.
    - `manuscript` is for an editor: the filled and numbered grid, then each clue with its answer beside it.
    - `cell_size` is in millimetres and `font_size` in points. Left out, both are fitted to one page.
    - `font` and the colours are written as in CSS, and `paper` is "A4" or "Letter".
    - `stylesheet` is a file to link instead of an .html page's own styles. It is written if it is not there.

    >>> xw.write(puzzle, "monday.ipuz")
    >>> xw.write(puzzle, "worksheet.pdf", name_line=True, answer_key=True)
    """
    outgoing = Outgoing.of(puzzle)
    given = {"solution": solution, "location": location, **options}
    return _write(outgoing, path, passphrase, overwrite, warn, given, exporting=True)


def write_file(
    puzzle: Puzzle, path: PathLike, passphrase: str | None, overwrite: bool, tell: Tell, /, **options: Any
) -> Path:
    """Write a setter's own file, which replaces no other puzzle without `overwrite`. `tell` gets notes."""
    return _write(Outgoing.of(puzzle), path, passphrase, overwrite, tell, options, exporting=False)


def _write(
    outgoing: Outgoing,
    path: PathLike,
    passphrase: str | int | None,
    overwrite: bool,
    tell: Tell,
    options: Mapping[str, Any],
    exporting: bool,
) -> Path:
    suffix = Path(path).suffix.lower()
    if suffix not in (*WRITTEN, *PRINTED):
        choices = ", ".join((*WRITTEN, *PRINTED))
        raise ValueError(f"The name {Path(path).name!r} does not end in the suffix of a format: {choices}.")
    given = {name: value for name, value in options.items() if value is not None}
    passphrase = None if passphrase is None else str(passphrase)
    if suffix in WRITTEN:
        return _write_puzzle(outgoing, path, passphrase, overwrite, tell, given, exporting)
    if passphrase:
        raise _not_lockable(suffix)
    return printing.export(outgoing, user_path(path), overwrite, tell, given)


def _write_puzzle(
    outgoing: Outgoing,
    path: PathLike,
    passphrase: str | None,
    overwrite: bool,
    tell: Tell,
    options: dict[str, Any],
    exporting: bool,
) -> Path:
    suffix, key_file = Path(path).suffix.lower(), options.get("solution")
    held, passphrase = outgoing.for_file(path, passphrase, apart=key_file is not None)
    if outgoing.has_widget and (passphrase or key_file):
        # An editor's entries are often the solution, and no format locks them.
        held = replace(held, saved=None)
    module = format_module(WRITTEN[suffix])
    if passphrase:
        if not hasattr(module, "unlock"):
            raise _not_lockable(suffix)
        options["passphrase"] = passphrase
    # A draft's save has said this already, and to convert a file is not to publish it.
    for note in [*note_of_missing_clues(held), *outgoing.notes] if exporting and outgoing.has_widget else ():
        tell(note)
    if suffix == ".xword" and key_file is not None:
        public = Path(module.save_pair(held, path, overwrite=overwrite, **options))
        key = user_path(key_file).read_bytes()
        _tell_losses(held, module.unlock_from(parse(public.read_bytes()), key, passphrase), suffix, tell)
        return public
    _check_options(module, options, suffix)
    handout = None if held.has_solution else outgoing.release.handout
    data = handout.ipuz() if handout and suffix == ".ipuz" else module.write(held, **options)
    if not overwrite:
        is_open = held.has_solution and not outgoing.release.withheld
        replacing.check(path, data, passphrase, exporting=exporting and is_open and suffix in EXPORTED)
    if outgoing.holds_back and not (held.lock or passphrase):
        tell(outgoing.note_of_held_back)
    _tell_losses(held, parse(data, passphrase), suffix, tell)
    return save(path, data)


def _not_lockable(suffix: str) -> ValueError:
    return ValueError(f"A {suffix} file cannot be locked with a passphrase; a .puz or an .xword can.")


def _tell_losses(puzzle: Puzzle, copy: Puzzle, suffix: str, tell: Tell) -> None:
    if lost := losses(puzzle, copy):
        tell(f"Written as {suffix}, the puzzle loses {'; '.join(lost)}.")


def _check_options(module: ModuleType, options: dict[str, Any], suffix: str) -> None:
    _, *names = signature(module.write).parameters
    if unknown := [name for name in options if name not in names]:
        raise ValueError(
            f"A {suffix} file has no option {unknown[0]!r}. It takes {', '.join(names) or 'none'}."
        )
