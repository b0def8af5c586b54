"""The terms of a word list, with an account of its other rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from xwidget.errors import BadValue, PuzzleError
from xwidget.tables import headers
from xwidget.tables.articles import articles_in, capitalises_every_word, part_article
from xwidget.tables.cells import with_gap
from xwidget.tables.columns import Column, Columns, call
from xwidget.tables.files.delimited import joiner
from xwidget.tables.glossary import choice, typed_lines
from xwidget.tables.glossary.languages import language_by_header
from xwidget.tables.reading import blocks_of, read_contents
from xwidget.tables.table import Block, Kind, LeftOut, Note, Row
from xwidget.tables.terms import is_unclear, lists_forms, looks_like_answer, main_part

MAX_ROWS = 100_000

_KIND = Kind(2, MAX_ROWS, typed_lines.separator_of, typed_lines.part, headers.names_both, headers.is_header)


class Term(NamedTuple):
    row: object
    answer: str
    clue: str


@dataclass(frozen=True)
class Glossary:
    terms: Sequence[Term]
    left_out: Sequence[LeftOut] = ()
    notes: Sequence[Note] = ()
    lang: str | None = None  # of the answers, if the header tells


def read_glossary(
    source: Any,
    lang: str = "en",
    answer: Column | None = None,
    clue: Column | None = None,
    sep: str | None = None,
) -> Glossary:
    """The terms of a file, a DataFrame, a dict or pairs. Columns that are in doubt are refused."""
    contents = read_contents(source, _KIND, lang, sep)
    left_out = list(contents.left_out)
    blocks = [
        _unwrapped(replace(block, rows=typed_lines.with_strays_parted(block.rows)), left_out)
        for table in contents.tables
        for block in blocks_of(table, _KIND, left_out, (answer, clue), sep)
        if any(row.filled for row in block.rows)
    ]
    if not blocks:
        raise PuzzleError("The word list has no words.")
    main = max(blocks, key=_merit)
    columns = Columns(main, _width(main))
    given = columns.find(answer, "answer"), columns.find(clue, "clue")
    if not (chosen := _choose(main, columns, *given)):
        raise _refusal(columns, given, source, lang=lang if lang != "en" else None, sep=sep)
    if None in given or not main.header:
        left_out += _unread_columns(main, columns, chosen, is_asked=None not in given)
    terms: list[Term] = []
    for block in blocks:
        if place := chosen if block is main else _place_in(block, main, chosen):
            terms += _terms(block, *place, left_out)
        else:
            left_out += (row.left_out("other_table") for row in filter(None, (block.header, *block.rows)))
    answers_name, clues_name = map(columns.name, chosen)
    told = language_by_header(answers_name, clues_name, [term.answer for term in terms[:1000]])
    articles = articles_in((term.answer for term in terms), told if lang == "en" else lang)
    if lists_forms([term.answer for term in terms]):
        terms = [*map(_with_first_form, terms)]
    has_names = not capitalises_every_word([term.answer for term in terms])
    terms = [_with_article_in_clue(term, articles, has_names) for term in terms]
    notes = list(contents.notes)
    if choice.are_examples(columns, *chosen):
        terms = [*map(_with_gap_in_clue, terms)]
        notes.append(Note("gaps"))
    return Glossary(terms, left_out, notes, told)


def _unwrapped(block: Block, left_out: list[LeftOut]) -> Block:
    """In a typed list, a line with no separator goes on with the clue above, if that was cut short."""
    rows: list[Row] = []
    for row in block.rows:
        if block.joiner.endswith(" ") and rows and typed_lines.goes_on_with(rows[-1], row):
            *cells, clue = rows[-1].cells
            rows[-1] = rows[-1]._replace(cells=[*cells, f"{clue} {row.first}"])
            left_out.append(row.left_out("detail"))
        else:
            rows.append(row)
    return replace(block, rows=rows)


def _merit(block: Block) -> tuple[bool, bool, int]:
    """Of several sheets or tables, the list is the first with a known header, or else the longest."""
    wide = sum(row.filled > 1 for row in block.rows)
    columns = Columns(block)
    counts_words = any(map(columns.has_numbers, columns.named(headers.ANSWER)[:1]))  # as a summary does
    is_known = wide > 1 and headers.is_header(block.names) and not counts_words
    return is_known, wide > 0 and not block.paired, 0 if is_known else wide


def _width(block: Block) -> int | None:
    """The columns of a typed list, if the further cells of some rows are the rest of a clue."""
    if not block.joiner:
        return None
    if block.header:
        return len(block.names)
    widths = [len(row.cells) for row in block.rows if row.filled > 1]
    is_rare = widths.count(min(widths, default=0)) > 2 / 3 * len(widths)
    return min(widths) if widths and (is_rare or block.joiner.endswith(" ")) else None


def _choose(block: Block, columns: Columns, answer: int | None, clue: int | None) -> tuple[int, int] | None:
    if answer == clue is not None:
        raise ValueError("answer and clue name the same column.")
    if block.paired and not block.header:
        return (1, 0) if answer == 1 or clue == 0 else (0, 1)
    return choice.choose(columns, answer, clue)


def _refusal(columns: Columns, given: Sequence[int | None], source: object, **options: object) -> BadValue:
    if len(columns.filled) < 2:
        spaced, alternate = (call("Exercise.from_words", source, **options | {"sep": sep}) for sep in " \n")
        advice = f"If each word's clue is on the next line, call {alternate}"
        if columns.share(columns.filled[0], lambda cell: " " in cell) > 0.5:
            advice += f"\nIf something parts each word from its clue, pass it, as in {spaced}"
        return columns.doubt(
            "The word list has words but lacks clues: it needs two columns, and only one was found.", advice
        )
    answer, clue = map(columns.argument, choice.suggestion(columns, *given))
    lacks = len(choice.candidates(columns)) < 2
    return columns.doubt(
        f"{'The word list seems to lack' if lacks else 'It is not clear which columns hold'} the "
        f"{'clues' if lacks else 'answers and the clues'}.",
        f"Name them, as in {call('Exercise.from_words', source, answer=answer, clue=clue, **options)}",
    )


def _unread_columns(
    block: Block, columns: Columns, chosen: Sequence[int], is_asked: bool
) -> Iterator[LeftOut]:
    """Further columns that could be a list of their own, or, if the caller chose, that are shaped as one."""
    others = [column for column in choice.candidates(columns, chosen[0]) if column > max(chosen)]
    if is_asked and (len(others) % 2 or [*sorted(chosen), *others] != columns.filled):
        return
    is_explained = all(headers.role(columns.name(c)) not in ("", *headers.SIDES_OF_A_PAIR) for c in others)
    if len(others) > 1 and not is_explained and columns.share(others[0], looks_like_answer) > 0.5:
        row = next(row for row in block.rows if any(map(row.cell, others)))
        yield LeftOut(row.label, ", ".join(filter(None, map(row.cell, others))), "columns")


def _place_in(block: Block, main: Block, chosen: tuple[int, int]) -> tuple[int, int] | None:
    """The answers' and the clues' columns in a further table, if it goes on with the same list."""
    if block.paired:
        return 0, 1
    names = [main.names[column] if column < len(main.names) else "" for column in chosen]
    if not (block.header and all(names)):
        return None
    roles = [*map(headers.role, block.names)]
    answer, clue = (roles.index(role) if role in roles else None for role in map(headers.role, names))
    if answer is not None and clue is not None and answer != clue:
        return answer, clue
    # Tables that are headed "Noun, Meaning" and "Verb, Meaning", but not "German" and "French".
    is_alike = len(block.names) == len(main.names) and (answer == chosen[0] or clue == chosen[1])
    languages = [
        [headers.language_named(each.names[c]) for c in chosen] for each in (block, main) if is_alike
    ]
    return chosen if is_alike and languages[0] == languages[1] else None


def _terms(block: Block, answer: int, clue: int, left_out: list[LeftOut]) -> Iterator[Term]:
    runs_on = clue + 1 == _width(block)
    for row in block.rows:
        text = (
            joiner(block.joiner.strip()).join(filter(None, row.cells[clue:])) if runs_on else row.cell(clue)
        )
        term = Term(row.label, row.cell(answer), text)
        if not (term.answer or term.clue):
            left_out.append(row.left_out("no_word"))
        elif "\ufffd" in term.answer + term.clue:
            left_out.append(LeftOut(row.label, term.answer or term.clue, "damaged"))
        elif term.clue and is_unclear(term.answer):
            left_out.append(LeftOut(row.label, term.answer, "unclear"))
        else:
            yield term


def _with_first_form(term: Term) -> Term:
    first = main_part(term.answer, among_forms=True)
    return term if first == main_part(term.answer) else term._replace(answer=first)


def _with_gap_in_clue(term: Term) -> Term:
    """A gap with nothing round it is no clue."""
    clue = with_gap(term.clue, main_part(term.answer))
    return term._replace(clue=clue if any(map(str.isalnum, clue)) else "")


def _with_article_in_clue(term: Term, articles: set[str], has_names: bool) -> Term:
    article, rest = part_article(term.answer, articles, has_names)
    return Term(term.row, rest, f"{term.clue} ({article} …)") if article and term.clue else term
