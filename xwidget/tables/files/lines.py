"""Word lists with a line for each word: CSV, TSV, "word --- clue", or a word followed by its clue."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median

from xwidget.errors import PuzzleError
from xwidget.tables.table import MAX_COLUMNS, NO_CLUES, Note, Row, Table
from xwidget.tables.terms import looks_like_answer

DASH = re.compile(r"\s(?:-{1,3}|=)\s|\s?[–—]\s?")

_SAMPLE, _LONGEST = 200, 2000  # lines that a separator is judged by, and characters of each
_OF_SPREADSHEETS = ("\t", ";", ",", "|")
# Of two that fit as well, the earlier is taken.
_USUAL = ("\t", " - ", "–", "—", "=", "|", ";", "：", ":", ",", "，", "  ", " / ", "#", "~", "-")
_RUN = re.compile(r"""([^\w\s.,;"'|()\[\]])\1+>?|<?[-=]>|[→⇒↔]""")  # such as --- and /////
_DECLARED = re.compile(r'"?sep=(.)"?[,;]*+\n', re.I)
_BULLET = re.compile(r"^ *+(?:[-*+•]|[0-9]{1,5}[.)]) ++(?=[^\s,;])", re.M)
_COMMENT = re.compile(r"^(?:#++ |// ).*", re.M)
_LABELLED = re.compile(r"\s*+([^\W\d]{1,20}+) ?:\s*+(.++)")
_TERM = re.compile(r"[\w'’\-. ]+")
# A term in Latin letters ends where another script, a pronunciation or a part of speech begins.
_TERM_END = re.compile(r"\s+(?=[\u0370-\u1dff\u2e80-\ud7ff\[/]|(?:n|v|vt|vi|adj|adv|prep)\.)")
_PRONUNCIATION = re.compile(r"^(?:\[[^\]]*+\]|/[^/]*+/)\s*+(?=.)")
_CAPITALISED_CLUE = re.compile(r"((?:\S++ ){1,4}?)([A-ZÀ-ÖØ-ÞİŁŚŹŻŞА-ЯΑ-Ω].*+)")
_MOST_LABELS = 8
_FEWEST_PAIRS = 4  # fewer lines of two words may well be terms, such as "cell wall"
_WORD_THEN_CLUE = 1.4  # what `_fit` gives a line that has only spaces to part it


def read(text: str, sep: str | None = None) -> Table:
    if declared := _DECLARED.match(text):
        sep, text = sep or declared[1], "\n" + text[declared.end() :]
    text = _BULLET.sub("", text)
    sample = [line[:_LONGEST].strip(" ") for line in _COMMENT.sub("", text).split("\n") if line.strip()][
        :_SAMPLE
    ]
    if sep is None and (labelled := _of_labelled_lines(text, sample)):
        return labelled
    if sep is None and sample and (_alternates(sample) or _is_spaced_in_twos(text)):
        return _of_alternate_lines(text)
    separator = sep or _separator(sample)
    if separator == " ":
        lines = _COMMENT.sub("", text).split("\n")
        parted = _at_capital if _clues_are_capitalised(sample) else _word_then_clue
        return Table(rows_of(map(parted, lines)), paired=True, notes=[] if sep else [Note("list_spaces")])
    rows = [row for row in rows_of(records(text, separator)) if not _COMMENT.match(row.cells[0])]
    if all(row.filled == 1 and separator in row.cells[0] for row in rows):
        # A spreadsheet took each line for one cell, and saved it in quotes.
        rows = [Row(row.label, [*map(str.strip, _typed(row.cells[0], separator))]) for row in rows]
    if len(rows) > 1 and not any(row.filled > 1 for row in rows):
        raise PuzzleError(f'{NO_CLUES} If something parts each word from its clue, pass it, as in sep=" ".')
    # Lines typed by hand stray from the list's separator, mostly to a dash.
    first = next((index for index, row in enumerate(rows) if row.filled > 1), 0)
    rows[first:] = [_parted_at_dash(row) for row in rows[first:]]
    joiner = f"{separator} " if separator in ",;|:" else f" {separator.strip()} "
    return Table(rows, separator=joiner if separator.strip() else "")


def records(text: str, separator: str) -> list[list[str]]:
    """Quotes are taken as a spreadsheet writes them or, failing that, line by line as a person types them."""
    if separator not in _OF_SPREADSHEETS:
        return [_split(line, separator) for line in text.split("\n")]
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return [_typed(line, separator) for line in text.split("\n")]


def rows_of(records: Iterable[Sequence[str]]) -> list[Row]:
    rows = (Row(n, [cell.strip() for cell in record[:MAX_COLUMNS]]) for n, record in enumerate(records, 1))
    return [row for row in rows if any(row.cells)]


def _separator(lines: Sequence[str]) -> str:
    if sum("\t" in line.strip() for line in lines) > 0.8 * len(lines):
        return "\t"
    runs = Counter(run[0] for line in lines if (run := _RUN.search(line)))
    candidates = ["\t", *(run for run, _ in runs.most_common(3)), *_USUAL]

    def merit(separator: str) -> tuple[float, bool]:
        """A comma or a semicolon with no space after it is no clue's own punctuation."""
        spaced = sum(f"{separator} " in line for line in lines)
        tight = separator == "\t" or (
            separator in ",;|" and spaced < sum(separator in line for line in lines) / 2
        )
        return sum(_fit(line, separator) for line in lines), tight

    best = max(candidates, key=merit)
    fit, is_tight = merit(best)
    share = sum(best in line for line in lines) / (len(lines) or 1)
    is_clear = share > 0.8 and (is_tight or best not in (",", "-"))
    if share <= 0.8 and not is_tight and best in ",;":  # it may part only the meanings within a clue
        fit = sum(_fit(line, best) for line in lines if " " not in line.partition(best)[0])
    if not is_clear and _WORD_THEN_CLUE * sum(map(_has_word_then_clue, lines)) > max(fit, len(lines)):
        return " "
    if share < 1 / 3 and _are_word_pairs(lines):
        return " "
    # A hyphen or a colon in a few lines of a single column parts nothing.
    return best if best in _OF_SPREADSHEETS or share > 1 / 3 else ","


def _fit(line: str, separator: str) -> float:
    """How well a separator parts a line into an answer and something else."""
    cells = [cell for part in _split(line, separator) if (cell := part.strip(' "'))]
    if len(cells) < 2:
        return 0
    terms = [cell for cell in cells if _TERM.fullmatch(cell) and not DASH.search(cell)]
    begins_with_one = cells[0] in terms and len(cells[0].split()) <= 2
    fit = 1 + begins_with_one + 0.5 * any(" " not in term for term in terms)
    # These two are found within words and clues more often than between them.
    return fit * 0.7 if separator in ("-", "  ") else fit


def _split(line: str, separator: str) -> list[str]:
    return re.split(" {2,}", line.strip()) if separator == "  " else line.split(separator)


def _typed(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line.rstrip()], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return line.split(separator)


def _parted_at_dash(row: Row) -> Row:
    if row.filled == 1 and len(cells := DASH.split(row.cells[0], 1)) == 2:
        return Row(row.label, [cell.strip() for cell in cells])
    return row


def _has_word_then_clue(line: str) -> bool:
    """Two words in one script may as well be one term, with no clue."""
    word, *clue = _word_then_clue(line)
    parted = bool(clue) and (" " in clue[0] or bool(_TERM_END.search(line)))
    return parted and bool(_TERM.fullmatch(word)) and clue[0][0] not in "-–—=:;,|"


def _are_word_pairs(lines: Sequence[str]) -> bool:
    """As in "apple elma". Terms seldom all have two words, unless they are names or begin with an article."""
    pairs = [line.split() for line in lines if " " in line and not line.istitle()]
    return len({pair[0] for pair in pairs}) >= max(_FEWEST_PAIRS, 0.9 * len(lines))


def _clues_are_capitalised(lines: Sequence[str]) -> bool:
    pairs = [pair for line in lines if len(pair := line.split(None, 1)) == 2]
    return sum(word.islower() and clue[0].isupper() for word, clue in pairs) > len(pairs) / 2


def _at_capital(line: str) -> list[str]:
    """A term of several words ends where its clue's capital comes."""
    found = _CAPITALISED_CLUE.fullmatch(line.strip())
    return list(found.groups()) if found else _word_then_clue(line)


def _word_then_clue(line: str) -> list[str]:
    line = line.strip()
    if (
        len(parts := _TERM_END.split(line[:_LONGEST], 1)) == 2
        and parts[0].isascii()
        and parts[0].count(" ") < 4
    ):
        return [parts[0], _PRONUNCIATION.sub("", line[len(parts[0]) :].strip())]
    return line.split(None, 1)


def _of_labelled_lines(text: str, sample: Sequence[str]) -> Table | None:
    """Cards such as "Term: cat" and "Definition: It purrs", whose labels are the columns' names."""
    labels = [found[1].lower() for line in sample if (found := _LABELLED.match(line))]
    names = list(dict.fromkeys(labels))
    if len(labels) < 0.6 * len(sample) or not 2 <= len(names) <= min(len(labels) / 2, _MOST_LABELS):
        return None
    cards: list[tuple[int, dict[str, str]]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if found := _LABELLED.match(line):
            if found[1].lower() == names[0] or not cards:
                cards.append((number, {}))
            cards[-1][1].setdefault(found[1].lower(), found[2].strip())
    rows = (Row(number, [card.get(name, "") for name in names]) for number, card in cards)
    return Table([Row(0, names), *rows], headed=True)


def _alternates(lines: Sequence[str]) -> bool:
    """Whether terms and their clues have a line each."""
    terms, clues = lines[::2], lines[1::2]
    return (
        len(clues) > 1
        and sum(bool(_TERM.fullmatch(term)) and looks_like_answer(term) for term in terms) > 0.8 * len(terms)
        and median(term.count(" ") for term in terms) + 2 <= median(clue.count(" ") for clue in clues)
        and median(term.count(" ") for term in terms) <= 1
    )


def _is_spaced_in_twos(text: str) -> bool:
    """Whether an empty line follows every second one, and nothing parts the first of the two."""
    cards = [
        card.strip().split("\n") for card in re.split(r"\n\s*\n", text.strip(), maxsplit=_SAMPLE)[:_SAMPLE]
    ]
    return len(cards) > 2 and all(
        len(card) == 2 and _TERM.fullmatch(card[0]) and not DASH.search(card[0]) and card[0].count(" ") < 2
        for card in cards
    )


def _of_alternate_lines(text: str) -> Table:
    lines = rows_of([line] for line in _COMMENT.sub("", text).split("\n"))
    clues = [*(row.cells[0] for row in lines[1::2]), ""]
    rows = [Row(term.label, [term.cells[0], clue]) for term, clue in zip(lines[::2], clues, strict=False)]
    return Table(rows, paired=True, notes=[Note("list_alternate")])
