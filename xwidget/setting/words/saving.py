"""Writing a word list as other programs read it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path

from xwidget.formats import replacing
from xwidget.formats.files import PathLike
from xwidget.language.encoding import decode
from xwidget.notes import Tell

_LAYOUTS = {".dict": ("", ";"), ".txt": ("", ";"), ".csv": ("word,score\n", ",")}
"""The header and the separator, by suffix."""
_LINE = re.compile(r"([^\s;,#]+)[;,](-?\d+)")


def save(scores: Mapping[str, float], path: PathLike, overwrite: bool, tell: Tell) -> Path:
    """Write a line for each word, in order, in UTF-8. Other programs take only whole scores."""
    if (suffix := Path(path).suffix.lower()) not in _LAYOUTS:
        raise ValueError(f"A word list is saved as {', '.join(_LAYOUTS)}, not as {Path(path).name!r}.")
    header, separator = _LAYOUTS[suffix]
    text = header + "".join(f"{word}{separator}{round(scores[word])}\n" for word in sorted(scores))
    if rounded := sum(score != round(score) for score in scores.values()):
        tell(f"Scores are saved as whole numbers, which changed {rounded:,}.")
    return replacing.save(path, text.encode(), overwrite, lost=_lost)


def _lost(old: bytes, new: bytes) -> str:
    """What the old file has that the new list lacks. A list may grow, and have a few corrections."""
    before, after = _plain_list(old), _plain_list(new) or {}
    if before is None:
        return "something other than words and scores"
    changed = sum(after.get(word) != score for word, score in before.items())
    is_edition = changed <= min(replacing.CORRECTIONS, len(before) / 2)
    return "" if is_edition else "words or scores that this list lacks"


def _plain_list(data: bytes) -> dict[str, int] | None:
    """The file's scores, or None if it holds anything else, such as a comment."""
    lines = decode(data).removeprefix("word,score").split()
    found = [match for line in lines if (match := _LINE.fullmatch(line))]
    return {match[1]: int(match[2]) for match in found} if len(found) == len(lines) else None
