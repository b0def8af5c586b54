"""Carrying the record to another machine, and merging it with the one that is there.

Solves are matched by their moves and not by their ids, since one solve may have gone on at both machines.
"""

from __future__ import annotations

import hashlib
import math
import os
import pickle
import tempfile
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from xwidget.errors import FileInUse, PuzzleError
from xwidget.formats import replacing
from xwidget.formats.files import MissingFile
from xwidget.game import Move, Rules, Solve
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import Notes, warn
from xwidget.paths import user_path
from xwidget.progress import progress
from xwidget.puzzle import Puzzle
from xwidget.records.league import importing, whose
from xwidget.store import Store, export, logs, players, puzzles, record, settings, solves
from xwidget.store.solves import Attempt, Packed

# How many puzzles go into one transaction. Other kernels can store their moves between two.
_BATCH = 50


class Imported(NamedTuple):
    """How many of the file's solves were new here, took one further, or were known already."""

    added: int
    merged: int
    known: int


class ImportedResults(Imported):
    """As `Imported`, for the finished puzzles of another `player`."""

    player: str
    unfinished: int  # how many puzzles were left out

    def __repr__(self) -> str:
        left_out = f"; {self.unfinished} unfinished left out" * bool(self.unfinished)
        return f"{Imported(*self)} as the results of {self.player!r}{left_out}"


class _Solve(NamedTuple):
    attempt: Attempt
    moves: list[Move]
    fold: Solve


def export_record(path: str | os.PathLike[str], *, overwrite: bool = False) -> Path:
    """Write your record to one file, and return its path.

    The file holds every solve, finished or not, with its puzzle and its moves, your skips and your `name`,
    but no other player's results. It contains publishers' puzzles and their answers, so do not publish it.
    `import_record` reads it. An earlier export is replaced if your record has all its solves, and any other
    file only with `overwrite`.

    >>> xw.export_record("record.jsonl.gz")
    """
    target, library = user_path(path), Library.default()
    store = library.store
    if store.path and target.resolve() == store.path.resolve():
        raise ValueError(f"{target} is the store itself. Export to another file.")
    if target.is_dir() or not target.parent.is_dir():
        raise ValueError(f"{target} is not a file name in a folder that exists.")
    if not overwrite and replacing.has_content(target) and (lost := _lost_of_export(store, target)):
        raise replacing.FileExists(target, lost)
    if library.made_up:
        message = "Inside demo(), the made-up record is exported. It can be imported only inside demo()."
        warn(message, category=UserWarning)
    keys = export.played_keys(store)
    with progress(len(keys), say(settings.load(store).locale, "stats.exporting")) as bar:
        export.write(store, target, keys, bar.update, library.made_up)
    return target


def import_record(path: str | os.PathLike[str], *, player: str | None = None, mine: bool = False) -> Imported:
    """Merge a file that `export_record` wrote into your record, or add another player's to the league.

    A file with your `name`, or with none, is yours. One with another name is that player's: only its results
    are kept, apart from your record. `player` or `mine` says whose it is instead, and where that is in doubt
    a `ValueError` asks for one of them.

    Returns how many of its solves were `added`, `merged` with one that is here, or `known` already. Nothing
    here is lost, and importing the file again changes nothing. A file that is damaged or cut off raises
    `PuzzleError` before anything is stored. So does an export made inside `demo()`, except inside `demo()`.

    >>> xw.import_record("record.jsonl.gz")  # Imported(added=178, merged=0, known=0)
    >>> xw.import_record("can.jsonl.gz", player="Can")
    """
    file, library = user_path(path), Library.default()
    if not file.is_file():
        raise MissingFile(f"There is no file {str(file)!r}.")
    store, heading = library.store, export.heading(file)
    if heading.made_up and not library.made_up:
        raise PuzzleError(
            f"{file.name} holds the made-up record of demo(), which is kept out of your own. "
            "To carry your own record, call export_record outside `with xw.demo():`."
        )
    notes: Notes = []
    if (owner := whose.chosen_player(store, player, mine)) is None:
        owner = whose.Claim(store, file, heading, notes).owner()
    is_own = owner == players.YOU
    imported = _import_own(store, file, heading) if is_own else _import_results(store, file, heading, owner)
    players.set_own(store, heading.device, is_own, library.now())
    warn(*notes, category=UserWarning)
    return imported


def _import_results(store: Store, file: Path, heading: export.Heading, player: str) -> ImportedResults:
    finishes = []
    with progress(heading.puzzles, say(settings.load(store).locale, "stats.reading")) as bar:
        for entry in export.entries(file):
            if entry.puzzle.source != "exercise":
                finishes.append(importing.first_finish(player, heading, entry))
            bar.update()
    fates = importing.store_finishes(store, filter(None, finishes))
    imported = ImportedResults(*map(fates.count, Imported._fields))
    imported.player, imported.unfinished = player, finishes.count(None)
    return imported


def _import_own(store: Store, file: Path, heading: export.Heading) -> Imported:
    lang = settings.load(store).locale
    # The whole file is read before anything is stored. It may be larger than memory, so it waits on disk.
    with tempfile.TemporaryFile() as waiting:
        with progress(heading.puzzles, say(lang, "stats.reading")) as bar:
            entries, sizes = export.entries(file), []
            while batch := [_packed(entry) for entry in islice(entries, _BATCH)]:
                pickle.dump(batch, waiting)
                sizes.append(len(batch))
                bar.update(len(batch))
        waiting.seek(0)
        _add_skips(store, heading.skips)
        fates = []
        with progress(heading.puzzles, say(lang, "stats.importing")) as bar:
            for size in sizes:
                with store.writing():
                    fates += [_store(store, solve) for puzzle in pickle.load(waiting) for solve in puzzle]
                bar.update(size)
    importing.drop_own(store, heading)
    return Imported(*map(fates.count, Imported._fields))


def _lost_of_export(store: Store, file: Path) -> str:
    """What `file` holds and an export of `store` would not. Empty if there is nothing."""
    try:
        entries = () if export.heading(file).made_up else export.entries(file)
        is_here = all(_is_here(store, entry.puzzle, solve) for entry in entries for solve in entry.solves)
    except FileInUse:
        raise
    except PuzzleError:
        return "something else"
    return "" if is_here else "solves that are not in this record, which import_record would add"


def _is_here(store: Store, puzzle: Puzzle, played: export.Played) -> bool:
    if solves.moves(store, played.id)[: len(played.moves)] == played.moves:
        return True
    rules = Rules(_as_known_here(store, puzzle))
    attempt = Attempt(played.id, rules.puzzle.key, played.attempt, played.helped_before)
    theirs = _folded(rules, attempt, played.moves)
    return any(_covers(ours, theirs) for ours in _solves_here(store, rules))


def _solves_here(store: Store, rules: Rules) -> list[_Solve]:
    attempts = record.attempts(store, rules.puzzle.key)
    return [_folded(rules, attempt, solves.moves(store, attempt.id)) for attempt in attempts]


def _packed(entry: export.PlayedPuzzle) -> list[Packed]:
    rules, key = Rules(entry.puzzle), entry.puzzle.key
    return [
        solves.pack(
            Attempt(s.id, key, s.attempt, s.helped_before),
            rules,
            s.opened,
            s.moves,
            s.outcome,
            s.summary,
            entry.body,
        )
        for s in entry.solves
    ]


def _add_skips(store: Store, skips: dict[str, float]) -> None:
    with store.writing() as db:
        db.executemany(
            # A puzzle opened here since then has had its skip taken back.
            """INSERT OR IGNORE INTO skips SELECT :key, :at
               WHERE NOT EXISTS (SELECT 1 FROM solves WHERE puzzle = :key AND opened > :at)""",
            [{"key": key, "at": at} for key, at in skips.items()],
        )


def _store(store: Store, solve: Packed) -> str:
    """Store an imported solve, and return which field of `Imported` it counts for."""
    if solves.add_first(store, solve):
        return "added"
    theirs = puzzles.loads(solve.puzzle["body"], solve.puzzle["date"])
    return _merge(store, Rules(_as_known_here(store, theirs)), solve)


def _as_known_here(store: Store, theirs: Puzzle) -> Puzzle:
    """Our copy, if there is one. A site may have changed a day's grid, and then theirs is another puzzle."""
    ours = puzzles.find(store, theirs.key)
    if ours is None or theirs.has_solution > ours.has_solution:
        return theirs
    if theirs.ref and Rules(ours).answers != Rules(theirs).answers:
        return replace(theirs, ref="")
    return replace(ours, date=ours.date or theirs.date)


def _merge(store: Store, rules: Rules, played: Packed) -> str:
    theirs = _folded(rules, played.attempt._replace(puzzle=rules.puzzle.key), logs.unpack(played.log))
    here = _solves_here(store, rules)
    if any(_covers(ours, theirs) for ours in here):
        return "known"
    for ours in here:
        joined = _folded(rules, ours.attempt, ours.moves + theirs.moves)
        if _can_join(ours, theirs, joined):
            puzzles.keep(store, rules.puzzle)
            solves.append(store, ours.attempt, len(ours.moves), joined.moves[len(ours.moves) :], joined.fold)
            return "merged" if len(joined.moves) > len(ours.moves) else "known"
    attempt = _place_for(store, theirs, here)
    solves.begin(store, attempt, rules, played.row["opened"])
    solves.append(store, attempt, 0, theirs.moves, theirs.fold)
    solves.mark_replays(store, attempt.puzzle)
    return "added"


def _folded(rules: Rules, attempt: Attempt, moves: list[Move]) -> _Solve:
    fold = Solve(rules, helped_before=attempt.helped_before)
    return _Solve(attempt, [move for move in moves if fold.apply(move)], fold)


def _covers(ours: _Solve, theirs: _Solve) -> bool:
    """Whether their solve adds nothing: looking over a finished grid, or at a blank one, is not solving."""
    if theirs.fold.status == "new" and (ours.fold.finished is not None or not theirs.moves):
        return ours.attempt.number >= theirs.attempt.number
    if theirs.fold.finished is not None:
        return _same_finish(ours.fold, theirs.fold) and not set(theirs.moves).isdisjoint(ours.moves)
    return bool(theirs.moves) and set(theirs.moves) <= set(ours.moves)


def _can_join(ours: _Solve, theirs: _Solve, joined: _Solve) -> bool:
    """Whether two solves are halves of one attempt, as in two notebooks. A finish is never altered."""
    same_attempt = ours.attempt[2:] == theirs.attempt[2:]
    if ours.fold.finished is not None or not same_attempt:
        return False
    return theirs.fold.finished is None or _same_finish(joined.fold, theirs.fold)


def _same_finish(one: Solve, other: Solve) -> bool:
    figures = [(solve.finished, solve.status, solve.scripted) for solve in (one, other)]
    return figures[0] == figures[1] and math.isclose(one.seconds, other.seconds)


def _place_for(store: Store, theirs: _Solve, here: list[_Solve]) -> Attempt:
    """An id that is free, and a number after any attempt at which we only looked, so that theirs opens."""
    id, _, number, _ = theirs.attempt
    while solves.find(store, id):
        id = hashlib.sha256(id.encode()).hexdigest()[:16]
    if theirs.fold.finished is not None:
        number += any(ours.attempt.number == number and ours.fold.status == "new" for ours in here)
    return theirs.attempt._replace(id=id, number=number)
