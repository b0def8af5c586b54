"""The last step of reading a text format: capitals, language, words and headings."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.clues import ListedClue, from_the_right, place
from xwidget.formats.limits import MAX_REBUS, check_count
from xwidget.language.alphabet import is_right_to_left
from xwidget.language.guess import guess_language
from xwidget.puzzle import Alphabet, Cell, Direction, Grid, Progress, Puzzle, Text, alphabet
from xwidget.puzzle.puzzle import STARTS_ONLY

_NAMES: dict[Direction, tuple[str, ...]] = {
    "across": (
        "across",
        "horiz",
        "orizz",
        "waag",
        "soldan",
        "poziom",
        "vågr",
        "vandr",
        "vaaka",
        "מאוזן",
        "أفق",
    ),
    "down": ("down", "verti", "senk", "yukar", "pionow", "lodr", "pysty", "מאונך", "عمود", "رأس"),
}


def assemble(
    cells: Grid,
    clues: Sequence[ListedClue],
    *,
    lang: str = "",
    saved: Progress | None = None,
    reading_notes: Sequence[str] = (),
    **details: Any,
) -> Puzzle:
    """Make the puzzle. Clues that have no place in the grid go to its `notes`, and `reading_notes` say so."""
    answers = [cell.answer or cell.given for row in cells for cell in row]
    check_count(max(map(len, answers)), MAX_REBUS, "characters in one square")
    stated, lang = lang, lang or guess_language("".join(answers), [str(clue.text) for clue in clues])
    # The answers make the key, so they lose their Greek accents only if the file says that it is Greek.
    letters = alphabet(stated if lang == "el" else lang)
    if is_right_to_left("".join(answers), lang):
        listed, clues = clues, from_the_right(cells, clues)
        if clues is not listed and not any(clue.squares for clue in listed):
            details["verbatim"] = (STARTS_ONLY,)
    cells, words, unplaced = place(tuple(tuple(_capitals(c, letters) for c in row) for row in cells), clues)
    if unplaced:
        if not words:
            raise PuzzleError(f"{_no_place_for(unplaced)}.")
        reading_notes = [*reading_notes, f"{_no_place_for(unplaced)}; they are in the puzzle's notes."]
        details["notes"] = _with_unplaced(details.get("notes", Text()), unplaced)
    saved = progress(cells, saved, letters)
    return Puzzle(cells, tuple(words), lang=lang, saved=saved, reading_notes=reading_notes, **details)


def progress(cells: Grid, saved: Progress | None, letters: Alphabet) -> Progress | None:
    """Saved work in reading order, less any outside the squares that a solver fills. None if empty."""
    if saved is None:
        return None
    free = {
        (r, c) for r, row in enumerate(cells) for c, cell in enumerate(row) if cell.open and not cell.given
    }
    entries = {at: letters.upper(entry[:MAX_REBUS]) for at, entry in saved.letters if at in free and entry}
    kept = replace(
        saved,
        letters=tuple(sorted(entries.items())),
        revealed=tuple(sorted(entries.keys() & saved.revealed)),
        pencilled=tuple(sorted(entries.keys() & saved.pencilled)),
    )
    return kept if kept.letters or kept.seconds else None


def directions(titles: Sequence[str]) -> list[Direction | None]:
    """Which way each clue list runs: by its title, or by its place in a pair. None leaves it to each word."""
    named = [_direction(title) for title in titles]
    if len(named) == 2 and len(set(named) - {None}) < 2:
        return ["down", "across"] if named in (["down", None], [None, "across"]) else ["across", "down"]
    return named


def headings(titles: Mapping[Direction | None, str]) -> tuple[str, str]:
    """The lists' own titles. A plain "Across" or "Down" is left for the page to translate."""
    across, down = (titles.get(way, "") for way in _NAMES)
    return (
        "" if across.strip(" :").lower() == "across" else across,
        "" if down.strip(" :").lower() == "down" else down,
    )


def web_address(url: str) -> str:
    """A puzzle's address if it is one of the web. A page links to it, so it must not be a script."""
    return url if url.lower().startswith(("http://", "https://")) else ""


def _direction(title: str) -> Direction | None:
    return next((way for way, names in _NAMES.items() if title.strip().lower().startswith(names)), None)


def _capitals(cell: Cell, letters: Alphabet) -> Cell:
    answer, given = letters.upper(cell.answer), letters.upper(cell.given)
    return cell if (answer, given) == (cell.answer, cell.given) else cell._replace(answer=answer, given=given)


def _no_place_for(unplaced: list[ListedClue]) -> str:
    numbers = ", ".join(f"{clue.number[:20] or '?'} {clue.direction or ''}".strip() for clue in unplaced[:5])
    return f"The grid has no place for the clues {numbers}{'…' if unplaced[5:] else ''}"


def _with_unplaced(notes: Text, unplaced: list[ListedClue]) -> Text:
    """The notes, with the clues that have no squares, such as a bonus or a theme's."""
    lines = [span for clue in unplaced for span in ((f"\n{clue.number} ", ""), *clue.text.spans)]
    return Text.of([*notes.spans, ("\n", ""), *lines]).strip()


def date_of(text: str) -> datetime.date | None:
    for pattern in ("%m/%d/%Y", "%Y-%m-%d"):
        with suppress(ValueError):
            return datetime.datetime.strptime(text[:10].partition(" ")[0], pattern).date()
    return None
