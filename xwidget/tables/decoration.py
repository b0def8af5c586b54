"""Telling a list's comments, titles, header and total from its words.

Each function returns the rows that remain, and adds the others to `left_out`.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import digits

from xwidget.tables import headers
from xwidget.tables.cells import number
from xwidget.tables.table import Kind, LeftOut, Reason, Row

_TOP = 30  # rows among which a header is looked for
_TITLES = 5  # rows that may stand above the words
_SAMPLE = 300

_COMMENT = re.compile(r"#++ \S|//|```")
_RULE = re.compile(r"[-=_*~#+|:.,─═— ]{3,}")
_FORM = re.compile(r"(?:[^\W\d_]++ ?:? *+_{3,}[ ,]*+)++")  # "Name: ____"
_TOTAL = re.compile(
    r"(?:grand |genel )?(?:totals?|totale|totaal|sum|summe|gesamt|count|toplam|razem|suma|łącznie"
    r"|итого|всего)(?: [^\W\d]++){0,3}\W++[0-9][0-9\W]*+[^\W\d]*+\W*+"
    r"|[0-9]++ (?:words|terms|entries|students|names)\W*+",
    re.I,
)
_LATIN = re.compile("[A-Za-z]")
_LABEL = re.compile(r"#|(?!nan$|inf)[^\W\d][^\d/@]*+", re.I)


def is_comment(row: Row) -> bool:
    """Whether a row is a comment, or a line that is ruled across the page."""
    first = row.first
    if first[:1].isalnum():
        return False
    is_tag = first.startswith("#") and row.filled == 1 and not first[1:2].isdecimal()
    return is_tag or bool(_COMMENT.match(first) or _RULE.fullmatch(row.text))


def without_comments(rows: Sequence[Row], left_out: list[LeftOut]) -> list[Row]:
    return _without(rows, [*map(is_comment, rows)], "comment", left_out)


def without_titles(rows: Sequence[Row], left_out: list[LeftOut]) -> list[Row]:
    """Take off titles by their words: "Unit 5" anywhere, and "Biology vocabulary" at the top."""
    titles = [headers.names_a_lesson(row.first) and number(row.cells[-1]) is None for row in rows]
    if sum(titles) > len(rows) / 2:  # a column of lessons, or a class of groups
        titles = [
            is_title and row.filled == 1 < rows[-1].filled for row, is_title in zip(rows, titles, strict=True)
        ]
    for index, row in enumerate(rows[: min(_TITLES, len(rows) - 1)]):
        titles[index] = titles[index] or _is_top_title(row, rows[index + 1 : _SAMPLE])
        if not titles[index] and row.filled >= rows[-1].filled:
            break
    return _without(rows, titles, "title", left_out)


def without_total(rows: Sequence[Row], left_out: list[LeftOut]) -> Sequence[Row]:
    """Take off a total. Among scores, TOTAL is a word unless its number sums up or counts those above."""
    if len(rows) < 2:
        return rows
    last = rows[-1]
    label_first = sorted(filter(None, last.cells), key=lambda cell: number(cell) is not None)
    if not _TOTAL.fullmatch(", ".join(label_first)[:200]):
        return rows
    verdicts = []
    for column, cell in enumerate(last.cells):
        above = [found for row in rows[:-1] if (found := number(row.cell(column))) is not None]
        if (total := number(cell)) is not None and len(above) >= (len(rows) - 1) / 2:
            verdicts.append(len(above) > 1 and (total >= sum(above) > 0 or total == len(above)))
    if verdicts and not any(verdicts):
        return rows
    left_out.append(last.left_out("total"))
    return rows[:-1]


def find_header(rows: Sequence[Row], kind: Kind, wanted: Sequence[str] = ()) -> int | None:
    """The row that surely names the columns: by the names that are `wanted`, or by known ones."""
    for index, row in enumerate(rows[:_TOP]):
        has_wanted = wanted and all(headers.position_of(name, row.cells) is not None for name in wanted)
        # "question, answer" may be one of a list's pairs.
        is_among_words = (
            index and not row.is_spaced and rows[index - 1].filled > 1 and rows[index - 1].first.islower()
        )
        is_named = has_wanted or (kind.names_columns(row.cells) and not is_among_words)
        if is_named and row.filled >= kind.least_cells:
            return index
        is_followed = index + 1 < len(rows) and not rows[index + 1].is_spaced
        if is_followed and sum(above.filled >= kind.least_cells for above in rows[: index + 1]) > _TITLES:
            break
    return None


def without_top(rows: Sequence[Row], kind: Kind, left_out: list[LeftOut]) -> Sequence[Row]:
    """Take off titles by their shape: short of cells, or set off by an empty row and unlike the rest."""
    lone = next((index for index, row in enumerate(rows) if row.filled > 1), 0)
    rest_are_wide = all(row.filled > 1 for row in rows[lone:_SAMPLE])
    if lone <= _TITLES and (kind.least_cells > 1 or rest_are_wide):
        titles = [
            index < lone and (" " in row.first or (kind.least_cells > 1 and not row.first.islower()))
            for index, row in enumerate(rows)
        ]
        rows = _without(rows, titles, "title", left_out)
    gaps = [index for index, row in enumerate(rows[:_SAMPLE]) if index and row.is_spaced]
    if len(gaps) != 1 or gaps[0] > min(_TITLES, len(rows) - gaps[0] - 1):
        return rows
    top, looks = rows[: gaps[0]], set(map(_looks, rows[gaps[0] : _SAMPLE]))
    is_form = len(top) == 1 or any(headers.is_known(row.first) for row in top)  # "Teacher: …", "Date: …"
    if not is_form or any(kind.is_header(row.cells) or _looks(row) in looks for row in top):
        return rows
    left_out += (row.left_out("title") for row in top)
    return rows[len(top) :]


def is_likely_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether unknown names head the columns: they differ from the cells below them in kind.

    They are numbered, stand over numbers, or are alone in their script, their capitals, naming a language or
    naming what is said of a word, as "Organelle, Function" does.
    """
    below = below[:_SAMPLE]
    labels = [cell for cell in row.cells if cell]
    if len(labels) < 2 or not below or any(len(cell.split()) > 4 for cell in labels):
        return False
    if len({label.rstrip(digits) for label in labels}) == 1 < len(set(labels)) and labels[0][0].isalpha():
        return True  # "col1, col2"
    for column, cell in enumerate(row.cells):
        cells = [other.cell(column) for other in below if other.cell(column)]
        is_data = [number(each) is not None or "@" in each for each in cells]
        if _LABEL.fullmatch(cell) and len(cells) > max(1, len(below) / 2) and all(is_data):
            return True
    if any(len(label.split()) > 2 for label in labels):
        return False
    if all(_is_other_script(row.cell(at), [each.cell(at) for each in below]) for at in range(len(row.cells))):
        return True
    named = [column for column, cell in enumerate(row.cells) if headers.language_named(cell)]
    languages = {headers.language_named(row.cell(column)) for column in named}
    is_pair = len(languages) < len(named)  # "English, angielski"
    if named and not is_pair and not any(headers.language_named(each.cell(named[0])) for each in below):
        return True
    if headers.heads_clues(labels[1]) and not any(headers.heads_clues(each.cell(1)) for each in below):
        return True
    lower = sum(each.first.islower() for each in below)
    return _is_capitalised(row) and lower > 1 and sum(map(_is_capitalised, below)) <= len(below) / 50


def is_repeated_below(row: Row, below: Sequence[Row]) -> bool:
    """Whether most rows open as this one does, as with "English, Turkish" in Google Translate's export."""
    alike = [each for each in below[:_SAMPLE] if each.cells[:2] == row.cells[:2]]
    return row.filled > 2 and len(alike) > len(below[:_SAMPLE]) / 3


def _is_capitalised(row: Row) -> bool:
    """Whether each cell opens with a capital, if its script has any."""
    initials = [cell[0] for cell in row.cells if cell]
    return any(map(str.isupper, initials)) and all(each.isalpha() and not each.islower() for each in initials)


def _is_other_script(label: str, cells: Sequence[str]) -> bool:
    is_latin = [bool(_LATIN.search(cell)) for cell in cells if cell]
    return len(is_latin) > 3 and bool(_LATIN.search(label)) not in is_latin


def _is_top_title(row: Row, below: Sequence[Row]) -> bool:
    def alone_names_a_lesson(column: int, cell: str) -> bool:
        others = (other.cell(column) for other in below)
        return headers.opens_with_a_lesson(cell) and not any(map(_has_digit, others))

    is_form = bool(_FORM.fullmatch(row.text[:200]))
    is_announcement = row.filled == 1 and row.first.endswith(":") and " " in row.first
    return (
        is_form
        or is_announcement
        or (
            headers.names_a_list(row.first, is_alone=row.filled == 1)
            and not (row.filled > 1 and headers.is_header(row.cells))
        )
        or any(alone_names_a_lesson(column, cell) for column, cell in enumerate(row.cells))
    )


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _looks(row: Row) -> tuple[bool, ...]:
    first = row.first
    return " " in first, first.islower(), first.isupper(), first.istitle(), _has_digit(first)


def _without(
    rows: Sequence[Row], unwanted: Sequence[bool], reason: Reason, left_out: list[LeftOut]
) -> list[Row]:
    left_out += (row.left_out(reason) for row, is_out in zip(rows, unwanted, strict=True) if is_out)
    return [row for row, is_out in zip(rows, unwanted, strict=True) if not is_out]
