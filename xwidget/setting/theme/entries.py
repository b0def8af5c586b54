"""A theme as a setter types it, read into entries that a grid can hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from xwidget.draft.rules import RULES, Rules
from xwidget.errors import BadValue
from xwidget.language.accents import without_accents
from xwidget.locales import say
from xwidget.puzzle import split_letters
from xwidget.setting.words.phrases import written_as_phrases
from xwidget.setting.words.spelling import spelled

Entry = tuple[str, ...]
"""The letters of an entry. One that only balances another has "" for each."""

STYLES = ("american", "british", "kare")
SIZES = range(5, 26)
USUAL_SIZE, USUAL_KARE = 15, 8
MOST_ENTRIES = 60
_QUOTED = 40  # characters of an entry in a message


class Fault(NamedTuple):
    """Why a theme gets no grid: a message of the catalogue "theme", and its slots."""

    code: str
    slots: dict[str, str | int]

    def __str__(self) -> str:
        return say("en", f"theme.{self.code}", **self.slots)


@dataclass(frozen=True)
class Theme:
    """Entries that are each of a length to fit, in a grid of this `size`."""

    entries: tuple[Entry, ...]
    rules: Rules
    size: int
    phrases: Mapping[str, str] = field(default_factory=dict, hash=False)  # the entries' enumerations

    @property
    def paired(self) -> bool:
        """Whether each entry lies opposite another. The `entries` are then in order from the top."""
        return self.rules.fully_checked


def typed_entries(given: object) -> list[str]:
    """The texts of a list of entries, or of a text with one to a line."""
    texts = given.splitlines() if isinstance(given, str) else given
    if not isinstance(texts, Iterable) or isinstance(texts, bytes):
        raise ValueError(f"A theme is a list of entries, not {given!r:.60}.")
    texts = sorted(texts, key=str) if isinstance(texts, set | frozenset) else list(texts)
    for text in texts:
        if not isinstance(text, str):
            raise ValueError(f"A theme's entry is given as text, not as {text!r:.60}.")
    return [text.strip() for text in texts if text.strip()]


def read_theme(texts: list[str], style: str, size: int | None, lang: str, known: Collection[str]) -> Theme:
    """The theme of some typed entries. `known` are the letters of the words that are to cross them.

    Raises `BadValue`, whose `issues` are the `Fault`s that keep the entries out of such a grid.
    """
    rules = _rules_of(style, size)
    if not 0 < len(texts) <= MOST_ENTRIES:
        raise refusal(Fault("count", {"most": MOST_ENTRIES}))
    entries = [_entry(text, lang, known) for text in texts]
    if size is None:
        size = USUAL_SIZE if rules.symmetric else min(max(USUAL_KARE, *map(len, entries)), SIZES[-1])
    theme = Theme(tuple(entries), rules, int(size), written_as_phrases(texts, lang))
    if faults := [*_misfits(theme, texts, known)] or [*_unpaired(theme)]:
        raise refusal(*faults)
    return replace(theme, entries=_in_pairs(entries)) if theme.paired else theme


def refusal(*faults: Fault) -> BadValue:
    return BadValue(" ".join(map(str, faults)), faults)


def _rules_of(style: str, size: int | None) -> Rules:
    if style not in STYLES:
        raise ValueError(f"There is no style {style!r} for a theme. The styles are {', '.join(STYLES)}.")
    if size is not None and size not in SIZES:
        raise ValueError(f"A grid for a theme has a size of {SIZES[0]} to {SIZES[-1]}, not {size!r}.")
    if RULES[style].lattice and size and size % 2 == 0:
        raise ValueError(f"A British lattice has an odd size, such as {size + 1}, not {size}.")
    return RULES[style]


def _entry(text: str, lang: str, known: Collection[str]) -> Entry:
    """An entry's letters. An accent that the list never has is dropped, so that a word can cross there."""
    if set(text) == {"?"}:
        return ("",) * len(text)
    letters = split_letters(spelled(text, lang))
    plain = ((letter, without_accents(letter)) for letter in letters)
    return tuple(bare if letter not in known and bare in known else letter for letter, bare in plain)


def _misfits(theme: Theme, texts: list[str], known: Collection[str]) -> Iterator[Fault]:
    for number, (text, entry) in enumerate(zip(texts, theme.entries, strict=True)):
        named: dict[str, str | int] = {"entry": text[:_QUOTED], "n": len(entry)}
        strange = [letter for letter in entry if letter and letter not in known]
        if len(entry) > theme.size:
            yield Fault("tooLong", named | {"size": theme.size})
        elif len(entry) < theme.rules.shortest:
            yield Fault("tooShort", named | {"n": theme.rules.shortest})
        elif all(entry) and entry in theme.entries[:number]:
            yield Fault("twice", named)
        elif strange and (theme.paired or len(strange) > len(entry) / 2):
            yield Fault("strangeLetter", named | {"letter": strange[0]})


def _unpaired(theme: Theme) -> Iterator[Fault]:
    """The lengths that have an entry over. One may lie in the middle row, if both have a middle."""
    counts = Counter(map(len, theme.entries))
    odd = sorted(length for length, count in counts.items() if count % 2)
    central = len(odd) == 1 and odd[0] % 2 == theme.size % 2 == 1
    if theme.paired and odd and not central:
        over = (entry for length in odd for entry in theme.entries if len(entry) == length)
        listed = ", ".join(f"{''.join(entry) or '?' * len(entry)} ({len(entry)})" for entry in over)
        yield Fault("unpaired", {"entries": listed, "example": "?" * odd[0]})


def _in_pairs(entries: list[Entry]) -> tuple[Entry, ...]:
    """The entries from top to bottom: as given, but for those that must move to face their own length."""
    left, upper, centre, lower = entries[:], [], [], []
    while left:
        first = left.pop(0)
        partners = [at for at, entry in enumerate(left) if len(entry) == len(first)]
        if partners:
            upper.append(first)
            lower.append(left.pop(partners[-1]))
        else:
            centre.append(first)
    return (*upper, *centre, *reversed(lower))
