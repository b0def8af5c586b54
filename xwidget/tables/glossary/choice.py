"""Which columns hold the answers and the clues. Only a header or clear evidence decides."""

from __future__ import annotations

import re
from collections.abc import Sequence
from statistics import fmean, median

from xwidget.tables import headers
from xwidget.tables.articles import without_article
from xwidget.tables.columns import Columns
from xwidget.tables.terms import looks_like_answer, main_part, word_count

# How unlike answers a column is, is counted in words to a cell.
_NO_ANSWER = 5  # for a cell that cannot be one
_REPEATS = 3  # for a column that only repeats itself, as a topic's does

_IDEOGRAPH = re.compile("[\u4e00-\u9fff]")
_TONE = re.compile("[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-4]")
_CODE = re.compile(r"\S*?[0-9]{3}\S*+|\w++\.? [0-9]++\w?")  # such as "B1.007" or "Week 3"
_GAP = re.compile(r"_{2}|[(（]\s*+[)）]|\.{3}|…|~")
_DEFINITION = re.compile(r"\W*+(?:[Aa]n?|[Tt]o|[Ss]ome\w++|\w++ing|noun|verb|adjective)\b")
_SENTENCE_END = re.compile(r"""[.!?。！？]["”']?$""")


def choose(columns: Columns, answer: int | None, clue: int | None) -> tuple[int, int] | None:
    """The answers' and the clues' columns, where they are not given. None if they are in doubt."""
    if answer is None:
        answer = next(
            (c for c in columns.named(headers.ANSWER) if c != clue and _may_answer(columns, c)), None
        )
    left = [column for column in candidates(columns, answer) if column not in (answer, clue)]
    if clue is None:
        named = [column for column in columns.named(headers.CLUE) if column != answer]
        # On flashcards, the "question" may be the term, and the "answer" its definition.
        if named and (answer is not None or not columns.named(headers.ANSWER)):
            clue = min(named, key=lambda c: (columns.is_sparse(c), _gives_away(columns, c, answer)))
            left = [column for column in left if column not in named] or [c for c in left if c != clue]
    if answer is None and clue is None:
        left = _narrowed(columns, left, 2, left[:1])
        if len(left) == 2:
            return _in_order(columns, *left)
        clue = _definitions(columns, left[1:], left[0]) if left and _is_terse(columns, left[0]) else None
        return None if clue is None else (left[0], clue)
    if answer is None:
        terse = [column for column in left if _is_terse(columns, column)]
        answer = _sole(_narrowed(columns, terse, 1, terse[:1]))
    elif clue is None:
        left = _narrowed(columns, left, 1)
        clue = left[0] if len(left) == 1 else _definitions(columns, left, answer)
    return None if answer is None or clue is None else (answer, clue)


def candidates(columns: Columns, answer: int | None = None) -> list[int]:
    """The columns that nothing shows to hold other things than answers or clues."""
    named = {*columns.named(headers.ANSWER), *columns.named(headers.CLUE)}
    left = [c for c in columns.filled if c in named or not _numbers_the_rows(columns, c)]
    left = [c for c in left if c in named or not columns.is_about_words(c)]
    if len(left) <= 2 and not any(headers.is_aside(columns.name(c)) for c in left if len(columns.filled) > 2):
        return left
    left = [c for c in left if c in named or not _is_aside(columns, c)]
    sparse = [c for c in left if c not in named and columns.is_sparse(c)]
    if len(left) - len(sparse) >= 2 and (len(sparse) == 1 or all(map(columns.name, sparse))):
        left = [column for column in left if column not in sparse]
    if answer is None:
        answer = next((column for column in left if _is_terse(columns, column)), None)
    if answer is None:
        return left
    examples = [c for c in left if c != answer and c not in named and _gives_away(columns, c, answer)]
    translations = [c for c in left if c - 1 in examples and c not in named and _has_sentences(columns, c)]
    for unwanted in ([*examples, *translations], examples):
        if len(rest := [column for column in left if column not in unwanted]) >= 2:
            return rest
    return left


def suggestion(columns: Columns, answer: int | None, clue: int | None) -> tuple[int, int]:
    """The columns to name in the call that a refusal shows."""
    order = [*dict.fromkeys([*candidates(columns, answer), *columns.filled])]
    if answer is None:
        others = [column for column in order if column != clue]
        answer = next((c for c in others if columns.share(c, looks_like_answer) > 0.5), others[0])
    if clue is None:
        others = [column for column in order if column != answer]
        named = columns.named(headers.CLUE)
        clue = min(
            others, key=lambda c: (columns.is_sparse(c) or columns.repeats(c), c not in named, c < answer)
        )
    return answer, clue


def are_examples(columns: Columns, answer: int, clue: int) -> bool:
    """Whether most clues are sentences that hold their answers."""
    return sum(map(bool, columns.cells[clue])) > 2 and _telling(columns, clue, answer) > 0.7


def _in_order(columns: Columns, first: int, second: int) -> tuple[int, int]:
    """The first of two columns holds the answers, unless it is plainly the second."""
    if not columns.has_words(first) and columns.has_words(second):
        return second, first
    if not columns.has_words(second):
        return first, second
    # Words of ideographs seldom share one, so they do not cross.
    ideographs = [columns.share(column, _IDEOGRAPH.search) > 0.5 for column in (first, second)]
    if ideographs == [True, False] and len(columns.filled) == 2 and _unlike_answers(columns, second) < 2:
        return second, first
    if ideographs[1]:
        return first, second
    unlike = _unlike_answers(columns, second)
    lead = _unlike_answers(columns, first) - unlike
    # One language often takes two words for another's one, which makes no definition of them.
    are_translations = (columns.share(first, str.isascii) == 1) != (columns.share(second, str.isascii) == 1)
    return (second, first) if lead >= (2 if unlike > 1.3 or are_translations else 0.9) else (first, second)


def _narrowed(columns: Columns, left: list[int], count: int, kept: Sequence[int] = ()) -> list[int]:
    """The columns that are named for a language or a card's side, if there are just as many as needed.

    They must include those to be `kept`: a first column may be named for its language in unknown words.
    """
    languages = [column for column in left if headers.language_named(columns.name(column))]
    sides = [column for column in left if headers.role(columns.name(column)) in ("front", "back")]
    return next((named for named in (languages, sides) if len(named) == count and {*kept} <= {*named}), left)


def _sole(left: Sequence[int]) -> int | None:
    return left[0] if len(left) == 1 else None


def _numbers_the_rows(columns: Columns, column: int) -> bool:
    return column == columns.filled[0] and columns.counts_rows(column)


def _may_answer(columns: Columns, column: int) -> bool:
    """Whether the cells agree with a name such as "Key terms", which may also be half of a title."""
    is_exact = headers.role(columns.name(column)) == "answer"
    is_second = columns.filled[1:] == [column]
    if is_second and not is_exact and not headers.are_known(columns.names):
        return _in_order(columns, *columns.filled)[0] == column
    return _is_terse(columns, column)


def _is_terse(columns: Columns, column: int) -> bool:
    is_spaced = columns.share(column, lambda cell: " " in cell) > 0.5
    return not is_spaced or columns.share(column, looks_like_answer) > 0.5


def _is_aside(columns: Columns, column: int) -> bool:
    has_chinese = any(columns.share(other, _IDEOGRAPH.search) > 0.5 for other in columns.filled)
    is_pinyin = has_chinese and columns.share(column, _TONE.search) > 0.8
    is_code = columns.share(column, _CODE.fullmatch) > 0.9
    is_named = headers.is_aside(columns.name(column))
    return is_named or is_pinyin or is_code or columns.repeats(column) or not columns.has_words(column)


def _definitions(columns: Columns, left: Sequence[int], answer: int) -> int | None:
    """The only column of prose, if it reads like definitions and not like example sentences."""
    prose = _sole([c for c in left if columns.share(c, lambda cell: cell.count(" ") > 2) > 0.7])
    if prose is None or len(columns.cells[prose]) < 2:
        return None
    if _telling(columns, prose, answer) > 0.15 or columns.share(prose, _GAP.search) > 0.15:
        return None
    return prose if columns.share(prose, _DEFINITION.match) > 0.5 else None


def _gives_away(columns: Columns, column: int, answer: int | None) -> bool:
    return answer is not None and _telling(columns, column, answer) >= 0.5


def _telling(columns: Columns, column: int, answer: int) -> float:
    """How many of a column's cells are sentences that hold the answer, or its stem."""
    terms = (without_article(main_part(cell)).lower().split() for cell in columns.cells[answer])
    stems = (max(words, key=len, default="") for words in terms)
    pairs = [
        (stem[: max(4, len(stem) - 2)], cell.lower())
        for stem, cell in zip(stems, columns.cells[column], strict=True)
        if cell
    ]
    return fmean(bool(stem) and stem in cell and len(cell) > len(stem) + 6 for stem, cell in pairs)


def _has_sentences(columns: Columns, column: int) -> bool:
    return columns.share(column, _SENTENCE_END.search) > 0.5


def _unlike_answers(columns: Columns, column: int) -> float:
    cells = [cell for cell in columns.cells[column] if cell]
    words = [word_count(cell) if looks_like_answer(cell) else _NO_ANSWER for cell in cells]
    return min(fmean(words), median(words) + 0.5) + _REPEATS * (1 - len(set(cells)) / len(cells))
