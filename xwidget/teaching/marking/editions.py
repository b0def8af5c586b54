"""Carrying letters from one edition of an exercise to the next. The store knows each by its exact wording."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Hashable, Iterator

from xwidget.game import PENCIL, Move, Rules, Solve
from xwidget.puzzle import Puzzle, Word
from xwidget.solving.session import Session
from xwidget.store import puzzles, solves

_RECENT = 100  # exercises that are looked at
_KIND = re.compile(r"-(handout|practice)\b")


def carry_over(edited: Solve, session: Session) -> None:
    """Give each word the letters that it had before an edit, wherever it has moved to."""
    _write(session, edited, dict(_places(edited.rules, session.rules)))


def catch_up(session: Session) -> None:
    """Take up what was typed since in another edition: one with half of the same clues in the same places."""
    puzzle, own = session.puzzle, session.solve
    if _kind(puzzle.key) == "practice":  # each round begins empty
        return
    played = solves.last_played(session.store, puzzle.source, _RECENT)
    started_over = played.get(puzzle.key, 0) if session.log.attempt.number > 1 else 0
    for key in played:
        other = key != puzzle.key and _kind(key) == _kind(puzzle.key) and puzzles.find(session.store, key)
        if other and _is_edition(other, puzzle) and (attempt := solves.current(session.store, key)):
            theirs = Solve(Rules(other))
            for move in solves.moves(session.store, attempt.id):
                theirs.apply(move)
            places = _places(theirs.rules, session.rules)
            later = {
                new: old for new, old in places if theirs.stamps[old] > max(own.stamps[new], started_over)
            }
            _write(session, theirs, later)
            return


def _kind(key: str) -> str:
    """A solve's kind, a teacher's or a handout's, so that a trial run never shows up in a handout."""
    return found[1] if (found := _KIND.search(key)) else ""


def _is_edition(first: Puzzle, second: Puzzle) -> bool:
    these, those = ({(word.squares, _wording(word)) for word in each.words} for each in (first, second))
    return 2 * len(these & those) >= max(len(these), len(those))


def _wording(word: Word) -> str:
    return re.sub(r"[\s.,;:!?'\"]", "", str(word.clue).casefold())


def _places(old: Rules, new: Rules) -> Iterator[tuple[int, int]]:
    """Each new place with the old one that it stands for. The surest pairs come last."""
    signs: list[Callable[[Word], Hashable]] = [
        lambda word: (word.squares, _wording(word)),
        lambda word: (len(word.squares), _wording(word)),
        lambda word: (word.squares[0], word.direction),
    ]
    befores, pairs = list(old.puzzle.words), dict[Word, Word]()
    for sign in signs:
        for word in new.puzzle.words:
            if word not in pairs and (same := [each for each in befores if sign(each) == sign(word)]):
                pairs[word] = same[0]
                befores.remove(same[0])
    for word, before in reversed(pairs.items()):
        yield from zip(map(new.place, word.squares), map(old.place, before.squares), strict=False)


def _write(session: Session, source: Solve, places: dict[int, int]) -> None:
    own = session.solve
    moves = []
    for pencil in (False, True):
        entries = {
            new: source.letters[old]
            for new, old in places.items()
            if source.letters[old] != own.letters[new] and bool(source.marks[old] & PENCIL) == pencil
        }
        if entries:
            moves.append(Move("write", tuple(entries), tuple(entries.values()), pencil=pencil))
    if moves:
        moves.append(Move("tick", dt=max(0, source.seconds - own.seconds)))
        session.play(f"python:{os.urandom(4).hex()}", moves)
