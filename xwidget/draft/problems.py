"""What stands between a draft and a finished puzzle."""

from __future__ import annotations

import re
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate

from xwidget.draft import sections
from xwidget.draft.annotations import notes_of_outdated, outdated
from xwidget.draft.draft import Draft
from xwidget.draft.enumerations import enumerations, guessed
from xwidget.draft.layers import answer_of, empty_squares
from xwidget.draft.lines import Line, lines
from xwidget.draft.rules import Rules
from xwidget.draft.settings import SlowPattern
from xwidget.draft.symmetry import bar_images, images
from xwidget.language.accents import without_accents
from xwidget.locales import say
from xwidget.notes import Notes, WordsNote, first_few
from xwidget.puzzle import Square, alphabet
from xwidget.puzzle.braces import MarkupError, from_braces

_PATIENCE = 3  # seconds for all the clues, since a pattern from a file can be slow on each
_MENTION = re.compile(r"(?<![0-9])([0-9]{1,4})-(Across|Down)\b")
_POSSESSIVE = re.compile(r"(?<=\w)['’]S\b")
_CONTRACTION = re.compile(r"(?<=\w)['’](?=[ST]\b)")


@dataclass(frozen=True, repr=False)
class Problem:
    """Something left to mend in a draft, as `Editor.problems` lists it.

    `code` is its kind, `word` the id of the clue at fault, if one is, and `squares` where to look.
    """

    code: str
    word: str = ""
    squares: tuple[Square, ...] = ()
    slots: Mapping[str, str | int] = field(default_factory=dict, hash=False)

    @property
    def message(self) -> str:
        """The problem as an English sentence."""
        return say("en", f"problems.{self.code}", word=self.word, **self.slots)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<{self.code}: {self.message}>"


def problems(draft: Draft, rules: Rules | None = None) -> list[Problem]:
    """What is left to mend in a draft and, given an editor's `rules`, where its grid breaks them."""
    listed = lines(draft)
    return [
        *_grid_problems(draft),
        *(broken_rules(draft, rules) if rules else ()),
        *_repeats(draft, listed),
        *_section_problems(draft),
        *clue_problems(draft, listed),
        *_given_away(draft, listed),
        *(Problem("outdated-annotation", line.id, line.squares) for line in outdated(draft, listed)),
        *_guesses(draft, listed),
        *missing_clues(listed),
    ]


def notes_on_leaving(draft: Draft) -> Notes:
    """What to tell whoever makes a file, a print or a page of a draft: what is left out, and what guessed."""
    notes = notes_of_outdated(draft)
    if ids := [line.id for line in guessed(draft, lines(draft))]:
        notes.append(WordsNote.of(say("en", "clueing.guesses", words=first_few(ids)), "guessed", ids))
    return notes


def broken_rules(draft: Draft, rules: Rules) -> Iterator[Problem]:
    """Where a grid breaks an editor's rules. That it is in one piece is checked with or without them."""
    pattern, fields = draft.pattern, list(draft.fields)
    uses = Counter(square for word in fields for square in word.squares)
    for word in fields:
        if len(word.squares) < rules.shortest:
            yield Problem("short-word", word.id, word.squares, {"n": rules.shortest})
    for word in fields:
        if not rules.checks_enough([uses[square] > 1 for square in word.squares]):
            unchecked = tuple(square for square in word.squares if uses[square] == 1)
            yield Problem("unchecked-squares", word.id, unchecked, {"n": len(unchecked)})
    if (most := rules.most_words(pattern.rows, pattern.cols)) and len(fields) > most:
        yield Problem("too-many-words", slots={"n": len(fields), "most": most})
    if rules.symmetric and not pattern.symmetry():
        turned = draft.symmetry or "rotate180", pattern.rows, pattern.cols
        blocks = [block for block in pattern.blocks if not images(block, *turned) <= pattern.blocks]
        barred = [bar[0] for bar in pattern.bars if not bar_images(bar, *turned) <= pattern.bars]
        yield Problem("asymmetric", squares=tuple(sorted({*blocks, *barred})))


def missing_clues(listed: Iterable[Line]) -> list[Problem]:
    return [Problem("missing-clue", line.id, line.squares) for line in listed if not line.markup.strip()]


def clue_problems(draft: Draft, listed: Iterable[Line]) -> list[Problem]:
    found: list[Problem] = []
    deadline = time.thread_time() + _PATIENCE
    try:
        for line in listed:
            if time.thread_time() > deadline:
                raise SlowPattern("The clues take too long to check.")
            if line.markup:
                found += _line_problems(draft, line)
    except SlowPattern:
        found.append(Problem("slow-pattern"))
    return found


def _line_problems(draft: Draft, line: Line) -> Iterator[Problem]:
    if line.refers:
        if not line.whole:
            yield Problem("bad-reference", line.id, line.squares, {"text": line.markup.strip()})
        return
    try:
        text = str(from_braces(line.markup)).strip()
    except MarkupError:
        yield Problem("bad-markup", line.id, line.squares)
        return
    for mention in _MENTION.finditer(text):
        if not draft.fields.find(int(mention[1]), "across" if mention[2] == "Across" else "down"):
            yield Problem("bad-reference", line.id, line.squares, {"text": mention[0]})
    stated, squares = draft.settings.stated_length(text), line.squares
    letters = sum(len(draft.solution[row][col]) or 1 for row, col in squares) if stated else 0
    if stated and stated not in (len(squares), letters):
        yield Problem("wrong-length", line.id, squares, {"stated": stated, "n": len(squares)})


def _grid_problems(draft: Draft) -> Iterator[Problem]:
    pieces = draft.fields.pieces
    if not pieces:
        yield Problem("no-words")
    if len(pieces) > 1:
        yield Problem("disconnected", squares=tuple(pieces[-1]), slots={"n": len(pieces)})
    if isolated := draft.fields.isolated():
        yield Problem("isolated-squares", squares=tuple(isolated), slots={"n": len(isolated)})
    if draft.seal and draft.seal.pattern != draft.pattern:
        yield Problem("stale-lock")
    if not draft.seal and (empty := empty_squares(draft, "solution")):
        yield Problem("empty-squares", squares=tuple(empty), slots={"n": len(empty)})


def _repeats(draft: Draft, listed: list[Line]) -> Iterator[Problem]:
    """The answers that stand twice, named by their words alone, since a test solver may be looking."""
    first: dict[str, Line] = {}
    for line in listed:
        letters = [draft.solution[row][col] for row, col in line.squares]
        if all(letters) and not line.whole:
            twin = first.setdefault("".join(letters), line)
            if twin.fields != line.fields:
                yield Problem("repeated-answer", line.id, line.squares, {"other": twin.id})


def _guesses(draft: Draft, listed: list[Line]) -> Iterator[Problem]:
    found = guessed(draft, listed)
    divided = enumerations(draft, found)
    for line in found:
        yield Problem("guessed-enumeration", line.id, line.squares, {"text": divided[line.id]})


def _given_away(draft: Draft, listed: list[Line]) -> Iterator[Problem]:
    """The clues that hold their own answer."""
    for line in listed:
        if line.markup and not line.refers and (answer := answer_of(draft, line.squares)):
            with suppress(MarkupError):  # which is a problem of its own
                if _holds(str(from_braces(line.markup)), answer, draft.lang):
                    yield Problem("answer-in-clue", line.id, line.squares)


def _holds(clue: str, answer: str, lang: str) -> bool:
    """Whether whole words of a clue spell the answer, whatever their case, accents and spacing."""
    clue, answer = (without_accents(alphabet(lang).fold(alphabet(lang).upper(t))) for t in (clue, answer))
    wanted = "".join(_words(answer))
    # ART is in "Art's", but CAN is not in "can't", nor SPA in "it's Pa".
    for text in {clue, _POSSESSIVE.sub("", clue)}:
        words = _words(_CONTRACTION.sub("", text))
        joined, edges = "".join(words), {0, *accumulate(map(len, words))}
        if wanted and any(joined.startswith(wanted, at) and at + len(wanted) in edges for at in edges):
            return True
    return False


def _words(text: str) -> list[str]:
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()


def _section_problems(draft: Draft) -> Iterator[Problem]:
    for name, markup in (("prologue", draft.prologue), ("epilogue", draft.epilogue)):
        try:
            sections.to_text(markup, draft.settings.line_break, from_braces)
        except MarkupError:
            yield Problem(f"bad-{name}")
