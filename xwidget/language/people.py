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
