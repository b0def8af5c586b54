"""Which columns hold a setter's words and scores. Only a header or clear evidence decides."""

from __future__ import annotations

from collections.abc import Sequence

from xwidget.errors import PuzzleError
from xwidget.tables import headers
from xwidget.tables.cells import number
from xwidget.tables.columns import Column, Columns, call
from xwidget.tables.table import MAX_COLUMNS, Block, LeftOut

NO_WORDS = "The list has no words. Give one on each line, as WORD or WORD;SCORE."

_WORD = f"{headers.ANSWER} fill"
_NO_SCORE = (
    "length len enumeration enum letters size id index nr no num number lp rank year date uzunluk dlugosc"
)


def word_columns(
    block: Block,
    columns: Columns,
    given: Column | Sequence[Column] | None,
    source: object,
    left_out: list[LeftOut],
) -> list[int]:
    """The column of the words, or every column if words run on from cell to cell."""
    if given is not None:
        asked = [given] if isinstance(given, str | int) else given
        return [found for column in asked if (found := columns.find(column, "word")) is not None] or [0]
    worded = [column for column in columns.filled if columns.has_words(column)]
    if named := [column for column in columns.named(_WORD) if column in worded]:
        return named[:1]
    if not worded:
        raise PuzzleError(NO_WORDS)
    plain = [
        column
        for column in worded
        if not (headers.is_aside(columns.name(column)) or column in columns.named(headers.CLUE))
        and not (columns.is_about_words(column) or columns.repeats(column))
        and columns.share(column, lambda cell: cell.count(" ") < 2) > 0.5
    ] or worded
    first = plain[0]
    is_scored = first + 1 < columns.width and columns.has_numbers(first + 1)  # WORD;SCORE;comment
    if is_scored and not (plain[1:] and columns.has_numbers(min(plain[1] + 1, columns.width - 1))):
        return [first]
    counts = [row.filled for row in block.rows]
    is_wrapped = len(set(counts[:-1])) == 1 and counts[0] > max(2, counts[-1])
    is_typed = block.joiner.endswith(", ") and (len(plain) > 1 or len(counts) == 1)
    if len(plain) == 1 and not (is_typed and len(worded) > 1):
        return [first]
    if not block.header and worded == columns.filled and (len(counts) == 1 or is_wrapped or is_typed):
        return list(range(MAX_COLUMNS))
    if len(plain) == 2 and not any(map(columns.has_numbers, range(first, plain[1]))):
        row = next(row for row in block.rows if row.cell(plain[1]))
        left_out += [LeftOut(row.label, row.cell(plain[1]), "columns")] * (not block.header)
        return [first]
    one, every = (
        call("WordList.load", source, word=w)
        for w in (columns.argument(first), [*map(columns.argument, plain)])
    )
    raise columns.doubt(
        "It is not clear which column holds the words.",
        f"Head it “word” in the file. Or name it, as in {one}, or take all: {every}",
    )


def score_column(columns: Columns, words: Sequence[int], given: Column | None, source: object) -> int | None:
    """The column that is named for scores, or else the only one of numbers that are no lengths or counts."""
    if given is not None:
        return columns.find(given, "score")
    if named := [column for column in columns.named(headers.SCORE) if column not in words]:
        return named[0]

    def is_length(column: int) -> bool:
        pairs = zip(columns.cells[words[0]], columns.cells[column], strict=True)
        fits = [number(cell) in (len(word), sum(map(str.isalnum, word))) for word, cell in pairs if cell]
        return sum(fits) > 0.9 * len(fits) and len(fits) > 1

    numbers = [
        column
        for column in columns.filled
        if column not in words
        and columns.has_numbers(column)
        and headers.column_named([columns.name(column)], _NO_SCORE) is None
        and not (column < words[0] and columns.counts_rows(column))
        and not is_length(column)
    ]
    if len(numbers) < 2:
        return numbers[0] if numbers else None
    example = call("WordList.load", source, score=columns.argument(numbers[0]))
    raise columns.doubt(
        "It is not clear which column holds the scores.",
        f"Head it “score” in the file. Or pass score=False for none, or name it, as in {example}",
    )


def names_columns(cells: Sequence[str]) -> bool:
    """Whether a name of the words' column stands among other names. WORD is also a word."""
    known = sum(map(headers.is_known, cells))
    are_names = known > 1 and sum(map(bool, cells)) <= 2 * known + 1
    return are_names and headers.column_named(cells, _WORD) is not None and not _has_number(cells)


def is_header(cells: Sequence[str], is_table: bool) -> bool:
    """Whether the first row is one. A lone "word" in plain text is a word, but "Words" is not."""
    is_named = headers.column_named(cells, _WORD) is not None or headers.names_languages(cells)
    is_expected = is_table or all(cell.istitle() for cell in cells if cell)
    return is_named and is_expected and not _has_number(cells)


def _has_number(cells: Sequence[str]) -> bool:
    return any(number(cell) is not None for cell in cells)
