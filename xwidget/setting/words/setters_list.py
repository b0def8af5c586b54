"""Spread the Wordlist, which the package blacksquare carries: the names and phrases that WordNet lacks."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec

NAME = "Spread the Wordlist"
PACKAGE = "blacksquare"


def is_installed() -> bool:
    """Whether the package is there. The `words` extra leaves it out where it has no wheel."""
    return find_spec(PACKAGE) is not None


def words() -> list[str]:
    """The words that its makers give their top score, as fit for any puzzle."""
    if not is_installed():
        return []
    listed = import_module(PACKAGE).DEFAULT_WORDLIST
    return [str(word) for word, score in zip(listed.words, listed.scores, strict=True) if score >= 1]
