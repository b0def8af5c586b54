"""The clues that the user has met: those of each puzzle's first finished solve."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress

from xwidget.errors import StoreError
from xwidget.game import Rules
from xwidget.records.record import in_batches
from xwidget.store import Store, outcomes, puzzles, record, solves
from xwidget.store.outcomes import Outcome
from xwidget.store.record import FinishedSolve


def clues_met(
    store: Store,
    source: str | None = None,
    answer: str | None = None,
    quiet: bool = False,
    without: Container[str] = (),
) -> Iterator[list[tuple[FinishedSolve, Outcome]]]:
    """Each first solve with how its clues went, the oldest first, a batch at a time.

    With `answer`, most solves that lack it are passed over. With `quiet`, no progress bar is shown.
    The solves whose ids are in `without` are left out.
    """
    firsts = [r for r in record.results(store, source) if not r.replay and r.solve_id not in without]
    stored = outcomes.stored(store)
    for batch in in_batches(store, firsts, quiet):
        found = outcomes.load(store, [result.solve_id for result in batch], answer)
        found |= _work_out(store, [result for result in batch if result.solve_id not in stored])
        yield [(result, found[result.solve_id]) for result in batch if result.solve_id in found]


def _work_out(store: Store, results: Sequence[FinishedSolve]) -> dict[str, Outcome]:
    """Work out how the clues went, for a solve from an older store or export that has no outcome."""
    found = {
        result: outcomes.of(Rules(puzzle), solves.moves(store, result.solve_id))
        for result in results
        if (puzzle := puzzles.find(store, result.puzzle))
    }
    if found:
        with suppress(StoreError), store.writing():
            for result, outcome in found.items():
                outcomes.save(store, result.solve_id, outcomes.dumps(outcome), result.finished)
    return {result.solve_id: outcome for result, outcome in found.items()}
