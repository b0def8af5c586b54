"""The names on a roster, in one column or as given names and surnames."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.tables import headers
from xwidget.tables.columns import Columns
from xwidget.tables.files.delimited import commonest_separator
from xwidget.tables.reading import blocks_of, is_file, main_block, read_contents
from xwidget.tables.table import Block, Kind, LeftOut, Note, Row

MAX_ROWS = 100_000

_ADDRESS = re.compile(r"(?<=[\w.])[\s,;:–-]*[\s,;<(]++[\w.+-]++@[\w.-]++[>)]?")
# A student's number, or a class as in "Ada Demir (9B)".
_NUMBER = re.compile(
    r"^[0-9]{3,}+\W++(?=\w)|(?<=\w)(?:\W++[0-9]{3,}+|(?: [-–] | ?\()[0-9]{1,2}[-/ ]?[A-Za-z])\)?$"
)
_FILLER = re.compile(r"\b(?:student|pupil|s|of|the|what|is|your|legal)\b", re.I)  # "Name of student"
# The rows that a gradebook has besides its students'.
_SUMMARY = re.compile(
    r"(?:class |max\w* )?(?:points(?: possible)?|average|mean|median|(?:due )?date|ortalama|średnia)\W*+"
    r"|student, test|test student",
    re.I,
)
_STAFF = re.compile(r"(?:\S+ ?)?(?:teacher|instructor)|ta|teaching assistant|observer|designer", re.I)
_ANY_NAME = f"{headers.NAME} {headers.GIVEN_NAME} {headers.SURNAME}"


@dataclass(frozen=True)
class Names:
    names: Sequence[str]
    left_out: Sequence[LeftOut] = ()
    notes: Sequence[Note] = ()


def read_names(source: Any, lang: str = "en") -> Names:
    """The students in a file, a DataFrame or a list. Columns that are in doubt are refused."""
    kind = Kind(1, MAX_ROWS, commonest_separator, _part, _names_columns, _is_header)
    contents = read_contents(source, kind, lang)
    left_out = list(contents.left_out)
    block = main_block(
        [each for table in contents.tables for each in blocks_of(table, kind, left_out)], left_out
    )
    names_in = _reader(block)
    rows = [(row, [_ADDRESS.sub("", name[:500]) for name in names_in(row) if name]) for row in block.rows]
    has_people = any(_is_name(name) and not _is_title(name) for _, found in rows for name in found)
    # "Biology 101" stands over names that have no numbers.
    are_plain = len(rows) > 2 and all(_is_name(name) for _, found in rows[1:] for name in found)
    is_under_course = is_file(source) and not block.header and are_plain
    role = headers.column_named(block.names, "role roles rol rola")
    names: list[str] = []
    for row, found in rows:
        if not found or "\ufffd" in "".join(found):
            left_out.append(row.left_out("damaged" if found else "no_word"))
        elif has_people and (_is_title(found[0]) or (is_under_course and not all(map(_is_name, found)))):
            left_out.append(row.left_out("title"))
        elif (max(row.filled, len(block.names)) > 1 and _SUMMARY.fullmatch(found[0])) or (
            role is not None and _STAFF.fullmatch(row.cell(role))
        ):
            left_out.append(row.left_out("no_student"))
        else:
            names += found
    if not names and (left_out or is_file(source)):
        raise PuzzleError("The roster has no names.")
    return Names(_without_numbers(names), left_out, contents.notes)


def _reader(block: Block) -> Callable[[Row], Sequence[str]]:
    """What gives the names in a row."""
    columns = Columns(block)
    whole, given, surname = (
        _column_named(block.names, names) for names in (headers.NAME, headers.GIVEN_NAME, headers.SURNAME)
    )
    # Beside a given name or a surname, "Name" is the other, unless it holds both.
    if whole is not None and given is not None and surname is None:
        is_whole = any(row.cell(given) and row.cell(given) in row.cell(whole) for row in block.rows)
        surname = None if is_whole or columns.is_sparse(given) else whole
    if surname is not None and (first := whole if given is None else given) is not None:
        return lambda row: [f"{row.cell(first)} {row.cell(surname)}".strip()]
    named = next((column for column in (whole, given, surname) if column is not None), None)
    worded = [c for c in columns.filled if columns.share(c, _is_name) > 0.5] or columns.filled
    worded = [column for column in worded if not columns.repeats(column)] or worded
    if block.joiner.endswith(" ") and len(block.names) < 2:
        are_full_names = all(" " in cell for column in worded for cell in columns.cells[column] if cell)
        if len(worded) == 2 and not are_full_names:  # "Curie, Marie"
            return lambda row: [block.joiner.join(filter(None, map(row.cell, worded)))]
        if len(block.rows) == 1:
            return lambda row: [*map(row.cell, worded)]
    if named is None and len(worded) > 1:
        examples = ", ".join(repr(row.cell(worded[0])) for row in block.rows[:2])
        raise columns.doubt(
            "The roster has several columns, and it is not clear which holds the names.",
            f'Head it "Name", or two "First name" and "Last name". Or pass the names: roster=[{examples}, …]',
        )
    column = next(iter(worded), 0) if named is None else named
    return lambda row: [row.cell(column)]


def _part(lines: Sequence[Row], separator: str) -> Block:
    """A cell such as "Curie, Marie" is one name, so lines are not parted."""
    return Block(lines)


def _without_numbers(names: Sequence[str]) -> Sequence[str]:
    """Take off students' numbers, unless they alone tell two names apart."""
    bare = [_NUMBER.sub("", name) for name in names]
    return bare if len(set(bare)) == len(set(names)) else names


def _is_title(name: str) -> bool:
    return ": " in name or name.endswith(":") or headers.names_a_group(name)


def _is_name(cell: str) -> bool:
    name = _ADDRESS.sub("", cell[:200])
    return sum(map(str.isalpha, name)) > 1 and "@" not in name and not any(map(str.isdigit, name))


def _column_named(cells: Sequence[str], names: str) -> int | None:
    """A header has no number, as "Student 1" has."""
    labels = ["Full name" if headers.names_whole_name(cell) else cell * _is_name(cell) for cell in cells]
    exact = headers.column_named(labels, names)
    return (
        headers.column_named([_FILLER.sub("", label) for label in labels], names) if exact is None else exact
    )


def _names_columns(cells: Sequence[str]) -> bool:
    return _column_named(cells, _ANY_NAME) is not None and not any("@" in cell for cell in cells)


def _is_header(cells: Sequence[str]) -> bool:
    return _names_columns(cells) or _column_named(cells, "email id no nr") is not None
