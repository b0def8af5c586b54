"""From what a caller names (a word, a square, the grid) to places and entries."""

from __future__ import annotations

import operator

from xwidget.game.rules import Rules
from xwidget.language.letters import Alphabet
from xwidget.language.squares import usual_forms
from xwidget.puzzle import Square, Word, split_letters

Target = str | Word | Square
"""A word's id such as "1A", a word, or a square's (row, col)."""


def word_of(rules: Rules, target: str | Word) -> Word:
    return rules.puzzle.word(target.id if isinstance(target, Word) else target)


def places_of(rules: Rules, target: Target | None) -> tuple[int, ...]:
    """The places of a word or a square; with no target, of the grid."""
    return tuple(rules.playable) if target is None else places_named(rules, target)


def places_named(rules: Rules, target: Target) -> tuple[int, ...]:
    if isinstance(target, str | Word):
        return tuple(map(rules.place, word_of(rules, target).squares))
    try:
        row, col = map(operator.index, target)
    except (TypeError, ValueError):
        raise ValueError(f'{target!r} is neither a word, such as "1A", nor a (row, col).') from None
    rows, cols = rules.puzzle.rows, rules.puzzle.cols
    if not (0 <= row < rows and 0 <= col < cols):
        raise ValueError(
            f"{(row, col)} is outside the grid: rows are 0 to {rows - 1}, columns 0 to {cols - 1}."
        )
    if not rules.puzzle.cells[row][col].open:
        raise ValueError(f"{(row, col)} is a block.")
    return (rules.place((row, col)),)


def capitals(alphabet: Alphabet, text: object) -> list[str]:
    """A caller's text in capitals, a string for each square."""
    if not isinstance(text, str):
        raise ValueError(f"Letters are given as text, not as {text!r}.")
    letters = split_letters(alphabet.upper(usual_forms(text)))
    if not "".join(letters).replace("\N{ZERO WIDTH JOINER}", "").isprintable():
        raise ValueError(f"{text!r} holds a character that cannot be shown.")
    return letters


def entries_for(rules: Rules, target: Target, text: str) -> dict[int, str]:
    """Share out `text`: a square takes all of it, a word one letter to a square."""
    letters = capitals(rules.alphabet, text)
    places = places_named(rules, target)
    if "#" in letters and "#" not in "".join(rules.accepted):
        raise ValueError('"#" stands for a block, and cannot be written.')
    if not isinstance(target, str | Word):
        if len(letters) > rules.cap:
            raise ValueError(f"A square holds at most {rules.cap} characters; {text!r} has {len(letters)}.")
        return {places[0]: "".join(letters)}
    word = word_of(rules, target)
    if len(letters) == len(places):
        return dict(zip(places, letters, strict=True))
    if len(respelled := split_letters(rules.alphabet.respell("".join(letters)))) == len(places):
        return dict(zip(places, respelled, strict=True))
    if word.answer and _spells(rules, "".join(letters), word.answer):
        return {place: rules.answers[place] for place in places}
    raise ValueError(f"{word.id} has {len(places)} squares, and {text!r} has {len(letters)} letters.")


def _spells(rules: Rules, text: str, answer: str) -> bool:
    """Whether a text spells out a word in full, as one with a rebus in it may be written."""
    return rules.alphabet.fold(text) == rules.alphabet.fold("".join(split_letters(answer)))
