"""How each clue of a finished solve went. This never changes, so it is worked out once and stored."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xwidget.game import Move, Rules
from xwidget.game.effort import Effort, WordEffort
from xwidget.puzzle import Direction
from xwidget.store.store import Store

KIND = "clues-1"


class ClueOutcome(NamedTuple):
    """A row of `cw.words()`."""

    word: str
    direction: Direction
    clue: str
    answer: str
    length: int
    seconds: float
    order: int | None
    wrong_tries: int
    checked: bool
    revealed: bool


class Outcome(NamedTuple):
    lang: str
    clues: list[ClueOutcome]


def of(rules: Rules, moves: Iterable[Move]) -> Outcome:
    """The outcome of a log that finishes its puzzle."""
    return Outcome(rules.puzzle.lang, [row_of(word) for word in Effort(rules, moves).words() if word.answer])


def row_of(effort: WordEffort) -> ClueOutcome:
    """How one clue went. The answer is empty while the puzzle is not finished."""
    word = effort.word
    about = (word.id, word.direction, str(word.clue), effort.answer or "", len(word.squares))
    return ClueOutcome(
        *about, effort.seconds, effort.order, effort.wrong_tries, effort.checked, effort.revealed
    )


def dumps(outcome: Outcome) -> str:
    return json.dumps(outcome, separators=(",", ":"))


def save(store: Store, solve_id: str, body: str, now: float) -> None:
    """Store an outcome, as `dumps` gives it."""
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", (KIND, solve_id, now, body))


def load(store: Store, solve_ids: Sequence[str], answer: str | None = None) -> dict[str, Outcome]:
    """The stored outcomes of these solves. With `answer`, most that lack it are left out unread."""
    return dict(
        store.query(
            """SELECT name, body FROM documents
               WHERE kind = ? AND name IN (SELECT value FROM json_each(?)) AND instr(body, ?)""",
            (KIND, json.dumps(solve_ids), json.dumps(answer) if answer else "["),
            _read,
        )
    )


def stored(store: Store) -> set[str]:
    """The solves whose outcome is stored."""
    return {name for (name,) in store.query("SELECT name FROM documents WHERE kind = ?", (KIND,))}


def _read(solve_id: str, body: str) -> tuple[str, Outcome]:
    lang, clues = json.loads(body)
    return solve_id, Outcome(lang, list(map(ClueOutcome._make, clues)))
