"""A player's name: how it is written, and when two spellings are one name."""

from __future__ import annotations

import unicodedata

LONGEST_NAME = 40
_JOINERS = "\u200c\u200d"  # Persian and emoji need them.


def player_name(given: object, argument: str = "name") -> str:
    """The name on one line, in characters that show. An empty or a long one is a `ValueError`."""
    name = tidied(given) if isinstance(given, str) else ""
    if not name_key(name) or len(name) > LONGEST_NAME:
        raise ValueError(f"{argument} is text of 1 to {LONGEST_NAME} characters, not {given!r:.60}.")
    return name


def tidied(name: str) -> str:
    shown = (char if char.isprintable() or char in _JOINERS else " " for char in name)
    return " ".join(unicodedata.normalize("NFC", "".join(shown)).split())


def name_key(name: str) -> str:
    """What two spellings of one name share. Capitals make no other name, but accents do."""
    folded = unicodedata.normalize("NFKC", name).replace("İ", "i").casefold()
    return " ".join(folded.translate(dict.fromkeys(map(ord, _JOINERS))).split())


def spellings(name: str) -> list[tuple[str, str]]:
    """A name in small letters, both the usual way and the Turkish. "Curie, Marie" is Marie Curie.

    A roster takes two names that share one of these for one student.
    """
    name = " ".join(unicodedata.normalize("NFC", name).split(", ", 1)[::-1])
    return [("usual", name.casefold()), ("tr", name.replace("I", "ı").replace("İ", "i").casefold())]


def may_be_confused(name: str, other: str) -> bool:
    """Whether a league or a roster would take two names for one person's."""
    return name_key(name) == name_key(other) or not {*spellings(name)}.isdisjoint(spellings(other))
