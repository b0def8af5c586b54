"""Parting lines as people type them: "word - clue", a word followed by its clue, or a line for each."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from xwidget.tables.files.delimited import OF_SPREADSHEETS, cells_of, joiner
from xwidget.tables.files.markdown import DASH
from xwidget.tables.table import MAX_COLUMNS, Block, Row
from xwidget.tables.terms import looks_like_answer

ALTERNATE = "\n"
"""The separator of a list whose lines are terms and clues by turns."""

_CARDS = "\n?"  # stands for the same where it was not asked for, and a line may be missing
_PAIRS = " 2"  # stands for the space in lines of two words, which cannot part a longer line
_BRACKETS = "()"  # stands for the separator of "cat (It purrs)"
_SAMPLE, _LONGEST = 200, 2000
# Of two that fit as well, the earlier is taken.
_USUAL = ("\t", " - ", "–", "—", "=", "|", ";", "：", ":", ",", "，", "  ", " / ", "#", "~", "-")
_RUN = re.compile(r"""([^\w\s.,;"'|()\[\]])\1+>?|<?[-=]>|[→⇒↔]|(?<= )[−‒―>](?= )""")  # such as --- and /////
_BRACKETED = re.compile(r"([^()\t,;:=|–—]+?) ?\(([^()]*\w\w[^()]*)\)[.,;]?")
_STRAY = re.compile(rf"{DASH.pattern}|\t|(?<=\w)- | -(?=\w)")
_COLON = re.compile(r" ?: |：")
_TERM_THEN_MARK = re.compile(r"\w++(?: \w++)?(?:\t|: | [-–—=] )")
_MARK_THEN_TERM = re.compile(r"(?:\t| [-–—=] )\w++(?: \w++)?$")
_LABELLED = re.compile(r"\s*+([^\W\d]{1,20}+) ?:\s*+(.++)")
_TERM = re.compile(r"[\w'’\-. ]+")
# A term in Latin letters ends where another script, a pronunciation or a part of speech begins.
_TERM_END = re.compile(
    r"\s+(?=[\u0370-\u1dff\u2e80-\ud7ff\[/]|\(?(?:n|v|vt|vi|adj|adv|prep)[.)])|(?<=[a-z])(?=[\u2e80-\ud7ff])"
)
_PRONUNCIATION = re.compile(r"^(?:\[[^\]]*+\]|/[^/]*+/)\s*+(?=.)")
_CAPITALISED_CLUE = re.compile(r"""((?:\S++ ){1,4}?)(['"‘“(_]*+[A-ZÀ-ÖØ-ÞİŁŚŹŻŞА-ЯΑ-Ω_].*+)""")
_CAPITALS = re.compile(r"((?:[A-Z][A-Z'’-]++ )++)(?=.*[a-z])(.++)")
_SMALL_WORD = re.compile(r"(?:a|an|the|to|of|in|on|for|by|it|is|what|who|which|how|where|when|this)", re.I)
_UNFINISHED = re.compile(r"\w\w (?:an?|the|and|or|that|which)$")
_FULL_LINE = 60  # characters
_MOST_LABELS = 8
_MOST_FORMS = 5  # of a word, as a Latin verb has
_FEWEST_PAIRS = 4  # fewer lines of two words may well be terms, such as "cell wall"
_WORD_THEN_CLUE = 1.4  # what `_fit` gives a line that has only spaces to part it


def separator_of(sample: Sequence[str]) -> str:
    """What parts a term from its clue in these lines, among which are the empty ones."""
    lines = [line for line in sample if line]
    if _labels(lines) or _alternates(lines) or _is_spaced_in_twos(sample):
        return _CARDS
    if sum("\t" in line for line in lines) > 0.8 * len(lines):
        return "\t"
    if quoted := next((each for each in OF_SPREADSHEETS if _has_quoted_cells(lines, each)), None):
        return quoted
    if sum(bool(_BRACKETED.fullmatch(line)) and not DASH.search(line) for line in lines) > 0.8 * len(lines):
        return _BRACKETS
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
    if table := next((each for each in OF_SPREADSHEETS if _is_table(lines, each, best)), None):
        return table
    fit, is_tight = merit(best)
    share = sum(best in line for line in lines) / (len(lines) or 1)
    is_clear = share > 0.8 and (is_tight or best not in (",", "-"))
    if share <= 0.8 and not is_tight and best in ",;":  # it may part only the meanings within a clue
        fit = sum(_fit(line, best) for line in lines if " " not in line.partition(best)[0])
    if not is_clear and _WORD_THEN_CLUE * sum(map(_has_word_then_clue, lines)) > max(fit, len(lines)):
        return " " if _begin_with_terms(lines) else "\t"
    if share < 1 / 3 and _are_word_pairs(lines):
        return _PAIRS
    # A hyphen or a colon in a few lines of a single column parts nothing.
    return best if share > 1 / 3 or (is_tight and share) else "\t"


def part(lines: Sequence[Row], separator: str) -> Block:
    """Rows of one cell each, as terms and clues. A line that cannot be parted stays as it is."""
    sample = [line.first[:_LONGEST] for line in lines[:_SAMPLE]]
    if separator == ALTERNATE:
        pairs = (lines[at : at + 2] for at in range(0, len(lines), 2))
        return Block([_with_cells(pair[0], [line.first for line in pair]) for pair in pairs], paired=True)
    if separator == _CARDS:
        names = _labels(sample)
        return _of_labelled(lines, names) if names else Block(list(_of_alternate(lines)), paired=True)
    if separator in (" ", _PAIRS):
        parted = _at_capital if _clues_are_capitalised(sample) else _word_then_clue
        rows = [_with_cells(line, (parted if separator == " " else _two_words)(line.first)) for line in lines]
        return Block(rows, paired=True)
    rows = [_with_cells(line, _split(line.first, separator)) for line in lines]
    return Block(with_strays_parted(rows), joiner=joiner(separator) * (separator != "\t"))


def with_strays_parted(rows: Sequence[Row]) -> list[Row]:
    """Lines typed by hand stray from the list's separator: now and then to a dash, or often to a colon."""
    first = next((index for index, row in enumerate(rows) if row.filled > 1), len(rows))
    is_mixed = sum(row.filled == 1 and bool(_COLON.search(row.first)) for row in rows) > len(rows) / 3
    strays = [_STRAY, *[_COLON] * is_mixed]

    def parted(row: Row) -> Row:
        found = (stray.split(row.cells[0], 1) for stray in strays if row.filled == 1)
        return next((_with_cells(row, cells) for cells in found if len(cells) == 2), row)

    is_below = [index > first or (is_mixed and first < len(rows)) for index in range(len(rows))]
    return [parted(row) if is_word else row for row, is_word in zip(rows, is_below, strict=True)]


def goes_on_with(above: Row, line: Row) -> bool:
    """Whether a line is the rest of a clue that was wrapped, as in text that is copied from a PDF."""
    if len(line.cells) > 1 or above.filled < 2 or line.is_spaced or not line.first[0].islower():
        return False
    is_full = len(above.text) >= _FULL_LINE and not above.text.endswith((".", "!", "?"))
    is_prose = line.first.endswith(".") or line.first.count(" ") > 2
    is_cut = _UNFINISHED.search(above.cells[-1][-20:]) or (is_full and is_prose)
    return bool(is_cut) and not _COLON.search(line.first)


def _with_cells(row: Row, cells: Sequence[str]) -> Row:
    return (
        row._replace(cells=[cell.strip() for cell in cells[:MAX_COLUMNS]])
        if any(map(str.strip, cells))
        else row
    )


def _has_quoted_cells(lines: Sequence[str], separator: str) -> bool:
    """Whether the lines were written by a spreadsheet, which opens a quote right after its separator."""
    quoted = sum(bool(re.search(rf'[^\s"]{re.escape(separator)}"\S', line)) for line in lines)
    return quoted > len(lines) / 10 and sum(separator in line for line in lines) > 0.8 * len(lines)


def _is_table(lines: Sequence[str], separator: str, rival: str) -> bool:
    """Whether lines are a spreadsheet's rows, all as wide, whose cells merely have the `rival` in them.

    "go,went,gone - gitmek" is none: it has few forms, and a dash wherever it has commas.
    """
    rows = [cells for line in lines if len(cells := cells_of(line, separator)) > 1]
    width, count = next(iter(Counter(map(len, rows)).most_common(1)), (0, 0))
    is_tight = sum(f"{separator} " in line for line in lines) < len(lines) / 2
    parts_more = sum(rival in line for line in lines) < count
    return is_tight and count > 0.9 * len(lines) and width > (2 if parts_more else _MOST_FORMS)


def _fit(line: str, separator: str) -> float:
    """How well a separator parts a line into an answer and something else."""
    cells = [cell for part in _split(line, separator) if (cell := part.strip(' "'))]
    if len(cells) < 2:
        return 0
    terms = [cell for cell in cells if _TERM.fullmatch(cell) and not DASH.search(cell)]
    begins_with_one = cells[0] in terms and len(cells[0].split()) <= 2
    fit = 1 + begins_with_one + 0.5 * any(" " not in term for term in terms)
    # A dash or a colon is seldom part of a term, while a comma stands between its forms.
    if separator not in OF_SPREADSHEETS and "," in cells[0] and DASH.fullmatch(separator):
        fit += 1.5
    # These two are found within words and clues more often than between them.
    return fit * 0.7 if separator in ("-", "  ") else fit


def _split(line: str, separator: str) -> list[str]:
    if separator == _BRACKETS:
        return list(found.groups()) if (found := _BRACKETED.fullmatch(line[:_LONGEST])) else [line]
    return re.split(" {2,}", line.strip()) if separator == "  " else cells_of(line, separator)


def _has_word_then_clue(line: str) -> bool:
    """Two words in one script may as well be one term, with no clue."""
    word, *clue = _word_then_clue(line)
    parted = bool(clue) and (" " in clue[0] or bool(_TERM_END.search(line)))
    return parted and bool(_TERM.fullmatch(word)) and clue[0][0] not in "-–—=:;,|"


def _begin_with_terms(lines: Sequence[str]) -> bool:
    """Whether lines are more than sentences or phrases: something shows where a clue begins."""
    pairs = [pair for line in lines if len(pair := line.split(None, 1)) == 2]
    if sum(bool(_TERM_END.search(line)) for line in lines) > len(lines) / 2:
        return True
    if sum(bool(_SMALL_WORD.fullmatch(word)) for word, _ in pairs) > len(pairs) / 6:
        return False
    return (
        sum(word.isupper() or (clue[0].isupper() and not clue.istitle()) for word, clue in pairs)
        > len(pairs) / 2
        or _clues_are_capitalised(lines)
        or sum("," in clue or ";" in clue for _, clue in pairs) > len(pairs) / 2
        or (median(len(clue.split()) for _, clue in pairs) > 3 and all(word.islower() for word, _ in pairs))
    )


def _are_word_pairs(lines: Sequence[str]) -> bool:
    """As in "apple elma". Terms seldom all have two words, unless they are names or begin with an article."""
    pairs = [line.split() for line in lines if " " in line and not line.istitle()]
    is_terse = sum(len(pair) == 2 for pair in pairs) > 0.7 * len(pairs)
    return is_terse and len({pair[0] for pair in pairs}) >= max(_FEWEST_PAIRS, 0.9 * len(lines))


def _clues_are_capitalised(lines: Sequence[str]) -> bool:
    pairs = [pair for line in lines if len(pair := line.split(None, 1)) == 2]
    return sum(word.islower() and clue[0].isupper() for word, clue in pairs) > len(pairs) / 2


def _at_capital(line: str) -> list[str]:
    """A term of several words ends where its clue's capital comes, unless a name has that capital."""
    found = _CAPITALISED_CLUE.fullmatch(line)
    if found and not any(map(_SMALL_WORD.fullmatch, found[1].split()[1:][-1:] + found[1].split()[1:2])):
        return list(found.groups())
    return _word_then_clue(line)


def _word_then_clue(line: str) -> list[str]:
    term, *rest = _TERM_END.split(line[:_LONGEST], 1)
    if rest and term.isascii() and term.count(" ") < 4:
        return [term, _PRONUNCIATION.sub("", line[len(term) :].strip())]
    return list(found.groups()) if (found := _CAPITALS.fullmatch(line)) else line.split(None, 1)


def _two_words(line: str) -> list[str]:
    """In "ice cream dondurma", nothing shows where the term ends."""
    word, *clue = line.split()
    is_other_script = min(word) >= "\u0370" and "".join(clue).isascii()
    return _word_then_clue(line) if len(clue) == 1 or is_other_script or _TERM_END.search(line) else [line]


def _labels(lines: Sequence[str]) -> list[str]:
    """The labels of cards such as "Term: cat" and "Definition: It purrs", which name the columns."""
    labels = [found[1].lower() for line in lines if (found := _LABELLED.match(line))]
    names = list(dict.fromkeys(labels))
    are_cards = len(labels) >= 0.6 * len(lines) and 2 <= len(names) <= min(len(labels) / 2, _MOST_LABELS)
    return names if are_cards else []


def _of_labelled(lines: Sequence[Row], names: Sequence[str]) -> Block:
    """A label that its card has had begins the next card, and so does the first label."""
    rows: list[Row] = []
    card: list[str] = []
    for line in lines:
        if not (found := _LABELLED.fullmatch(line.first)) or found[1].lower() not in names:
            rows.append(line)
            continue
        column = names.index(found[1].lower())
        if not card or column == 0 or card[column]:
            rows.append(Row(line.label, card := [""] * len(names)))
        card[column] = found[2].strip()
    return Block(rows, Row("", names))


def _is_term(line: str) -> bool:
    is_short = line.count(" ") < 3 and not DASH.search(line)
    return is_short and bool(_TERM.fullmatch(line.removesuffix(":"))) and looks_like_answer(line)


def _alternates(lines: Sequence[str]) -> bool:
    """Whether terms and their clues have a line each."""
    rows = _of_alternate([Row(0, [line]) for line in lines])
    pairs = [[cell.count(" ") for cell in row.cells] for row in rows if row.filled > 1]
    with_both = sum(bool(_TERM_THEN_MARK.match(line) or _MARK_THEN_TERM.search(line)) for line in lines)
    if len(pairs) < 2 or 2 * len(pairs) < 0.75 * len(lines) or with_both > 0.4 * len(lines):
        return False
    term, clue = map(median, zip(*pairs, strict=True))
    return bool(term <= 1 and term + 2 <= clue)


def _is_spaced_in_twos(sample: Sequence[str]) -> bool:
    """Whether an empty line follows every second one, and nothing parts the first of the two."""
    cards = [card.split("\n") for card in "\n".join(sample).split("\n\n")]
    pairs = sum(len(card) == 2 and _is_term(card[0]) and card[0].count(" ") < 2 for card in cards)
    return pairs > max(2, 0.7 * len(cards))


def _of_alternate(lines: Sequence[Row]) -> Iterator[Row]:
    """Each term with the line below it. A term that lacks its clue does not put the rest out of step."""
    index = 0
    while index < len(lines):
        term = lines[index]
        clue, after, *_ = [*lines[index + 1 : index + 3], None, None]
        is_next_term = (
            clue and after and _is_term(clue.first) and not (after.is_spaced or _is_term(after.first))
        )
        is_next_card = clue and after and clue.is_spaced and not after.is_spaced
        if clue and _is_term(term.first) and not (is_next_term or is_next_card):
            yield term._replace(cells=[term.first, clue.first])
            index += 2
        else:
            yield term
            index += 1
