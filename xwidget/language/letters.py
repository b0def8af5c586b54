"""The model of a language's letters: its capitals, which letters count as the same, and a phone's keys.

`alphabet.py` has each language's. The page is sent one as data, and `fixtures/letters.json` holds the two
sides equal.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from xwidget.language.accents import without_accents

LIGATURES = {"Œ": "OE", "Ĳ": "IJ"}
DIGITS = "1234567890"


@dataclass(frozen=True)
class Alphabet:
    """A language's letters. Every table but `capitals` is in capitals.

    - `keys` are the rows of a phone's keys, and `more_keys` those that open on request. With no `keys`, the
      script is too large for them, and the device's own keyboard is used.
    - `capitals` overrides Unicode's upper case.
    - `spellings` are letters that every grid writes in another way: Œ as OE, and か as カ.
    - `forms` are other shapes of one letter, which stay as they are written: Hebrew's ם is מ.
    - `accents` are letters that setters write in another way, but a spelling test does not: É as E in French.
    - `forgiven` are letters that setters keep, but a solver may leave plain: Ç in Turkish.
    - With `forgives_accents`, a solver may leave off any accent, as in English.
    """

    keys: tuple[str, ...] = ()
    more_keys: tuple[str, ...] = (DIGITS,)
    capitals: Mapping[str, str] = field(default_factory=dict)
    spellings: Mapping[str, str] = field(default_factory=LIGATURES.copy)
    forms: Mapping[str, str] = field(default_factory=dict)
    accents: Mapping[str, str] = field(default_factory=dict)
    forgiven: Mapping[str, str] = field(default_factory=dict)
    forgives_accents: bool = False

    def upper(self, text: str) -> str:
        """Capitals, letter for letter: ß stays, since SS would not fit its square."""
        if text.isascii() and not self.capitals:
            return text.upper()
        return "".join(self._capital(letter) for letter in unicodedata.normalize("NFC", text))

    def respell(self, text: str) -> str:
        """Capitals as every grid writes them: COEUR for CŒUR."""
        return text.translate(self._respelling)

    def unify(self, text: str) -> str:
        """Capitals with one shape for each letter. Two that differ after this are two spellings."""
        return text.translate(self._unifying)

    def as_set(self, text: str) -> str:
        """Capitals as setters write them, so that words cross: ETE for ÉTÉ, and in German BAER for BÄR."""
        return text.translate(self._setting)

    def fold(self, text: str) -> str:
        """Capitals as a crossword compares them."""
        return text.translate(self._folding)

    def plain(self, text: str) -> str:
        """The least that a solver may type for these capitals."""
        return without_accents(self.fold(text)) if self.forgives_accents else self.fold(text)

    def close_up(self, text: str, length: int) -> str:
        """Capitals with as many ligatures as bring them down to `length`: CŒUR for COEUR and 4."""
        for ligature, letters in self.spellings.items():
            if len(letters) > 1:
                text = text.replace(letters, ligature, max(0, len(text) - length))
        return text

    def has_keys_for(self, text: str) -> bool:
        """Whether a phone's keys can spell the letters and digits of these capitals."""
        keys = self.unify("".join(self.keys + self.more_keys))
        return all(letter in keys for letter in self.unify(text) if letter.isalnum())

    @cached_property
    def folds(self) -> dict[str, str]:
        """What `fold` makes of each letter that it changes."""
        return _chained({**self.spellings, **self.forms, **self.accents, **self.forgiven})

    @cached_property
    def accent_keys(self) -> tuple[str, ...]:
        """Rows with the `accents` that no other key has, for an exercise that tells them apart."""
        elsewhere = "".join(self.keys + self.more_keys)
        return rows_of("".join(c for c in self.accents if c not in elsewhere)) if self.keys else ()

    @cached_property
    def _respelling(self) -> dict[int, str]:
        return _table(self.spellings)

    @cached_property
    def _unifying(self) -> dict[int, str]:
        return _table({**self.spellings, **self.forms})

    @cached_property
    def _setting(self) -> dict[int, str]:
        return _table(_chained({**self.spellings, **self.forms, **self.accents}))

    @cached_property
    def _folding(self) -> dict[int, str]:
        return _table(self.folds)

    def _capital(self, letter: str) -> str:
        capital = self.capitals.get(letter) or letter.upper()
        return capital if len(capital) == 1 else letter


def rows_of(letters: str, longest: int = 11) -> tuple[str, ...]:
    """The letters in as few rows as will hold them, of about one length."""
    count = -(-len(letters) // longest)
    return tuple(letters[n * len(letters) // count : (n + 1) * len(letters) // count] for n in range(count))


def _chained(letters: Mapping[str, str]) -> dict[str, str]:
    """A table in which a letter that leads to another of its letters goes on: Î to İ, and so to I."""
    return {letter: "".join(letters.get(c, c) for c in other) for letter, other in letters.items()}


def _table(letters: Mapping[str, str]) -> dict[int, str]:
    return {ord(letter): other for letter, other in letters.items()}
