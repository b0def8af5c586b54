"""Parting a setter's lines: "cat;60", "ice cream 45" or "cat dog bird fish"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from statistics import median

from xwidget.tables.files.delimited import cells_of, commonest_separator, joiner
from xwidget.tables.table import Block, Row

_LONGEST_PHRASE = 7  # words; most lines of a list of phrases have fewer
_TYPED = (" - ", " – ", " — ", ": ", " = ")
_SCORED = " 0"  # stands for the separator of "ice cream 45"
_NUMBERS = " 0 0"  # and for that of "cat 3 60" and "60 cat"
_BESIDE_NUMBER = re.compile(r" +(?=[0-9. ]++$)|(?<=[0-9]) +")
_HAS_NUMBERS = re.compile(r"[0-9]++ +[^0-9,;\t]++|[^0-9,;\t]++(?<= )[0-9.]++ +[0-9. ]++")
_ENUMERATION = re.compile(r" ?\([0-9, -]++\)")
_BEFORE_SCORE = re.compile(r"[ :=]+(?=-?[0-9]++(?:[.,][0-9]++)?$)")


def separator_of(lines: Sequence[str]) -> str:
    """Whichever most lines have, or a space: before a number, or between words that run on."""
    lines = [line for line in lines if line]
    if len(lines) > 1 and sum(bool(_HAS_NUMBERS.fullmatch(line)) for line in lines) > 0.8 * len(lines):
        return _NUMBERS
    lines = [_ENUMERATION.sub("", line) for line in lines]
    separator = commonest_separator(lines)
    parted = sum(separator in line for line in lines)
    for typed in _TYPED:
        if sum(typed in line.partition(separator)[0] for line in lines) > 0.8 * len(lines):
            return typed
    is_scored = sum(bool(_BEFORE_SCORE.search(line)) for line in lines) > max(parted, len(lines) / 2)
    words = median(len(line.split()) for line in lines or [""])
    runs_on = not parted and words > (3 if len(lines) == 1 else _LONGEST_PHRASE)
    return _SCORED if is_scored else " " if runs_on else separator


def part(lines: Sequence[Row], separator: str) -> Block:
    if separator == " ":
        return Block([Row(line.label, [word]) for line in lines for word in line.first.split()])
    rows = [line._replace(cells=[cell.strip() for cell in split(line.first, separator)]) for line in lines]
    return (
        Block(rows, paired=True)
        if separator in (_SCORED, _NUMBERS)
        else Block(rows, joiner=joiner(separator))
    )


def split(line: str, separator: str) -> Sequence[str]:
    if separator == _NUMBERS:
        return _BESIDE_NUMBER.split(line.strip())
    if separator != _SCORED:
        return cells_of(line, separator)
    word, _, score = line.rpartition(" ")
    return (word, score) if score.isdecimal() and word[-1:].isalnum() else _BEFORE_SCORE.split(line.strip())
