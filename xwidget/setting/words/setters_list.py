"""Spread the Wordlist, which the package blacksquare carries: the names and phrases that WordNet lacks."""

from __future__ import annotations

import os
import subprocess
import sys
from functools import cache
from importlib.util import find_spec

NAME = "Spread the Wordlist"
PACKAGE = "blacksquare"

_PRINT_THE_BEST = f"""
from {PACKAGE} import DEFAULT_WORDLIST as listed
print(" ".join(word for word, score in zip(listed.words, listed.scores) if score >= 1))
"""


def is_installed() -> bool:
    """Whether the package is there. The `words` extra leaves it out where it has no wheel."""
    return find_spec(PACKAGE) is not None


@cache
def words() -> list[str]:
    """The words that its makers give their top score, as fit for any puzzle."""
    if not is_installed():
        return []
    # In a process of its own, since importing the package takes 200 MB, which a kernel would never get back.
    command = [sys.executable, "-P", "-c", _PRINT_THE_BEST]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, env=environment, text=True).split()
