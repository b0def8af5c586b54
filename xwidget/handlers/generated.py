"""Generated puzzles in a `Crossword`, which offers one when a site cannot be reached.

The modules that make them are imported on first use, since numpy is slow to import.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import suppress

from xwidget.errors import StoreError
from xwidget.handlers.page import Page, request
from xwidget.library import Library
from xwidget.locales import say
from xwidget.puzzle import Puzzle, Text
from xwidget.records.record import source_named, title_of
from xwidget.setting.words.extra import SOURCE, is_installed
from xwidget.setting.words.wear import REMEMBERED, Wear
from xwidget.store import Store, generated
from xwidget.store.generated import Origin


def generate(
    library: Library,
    lang: str | None,
    size: int | None = None,
    seed: int | None = None,
    source: str | None = None,
) -> Puzzle:
    """A puzzle from the dictionary or from a `source`. With no `seed`, it avoids what came lately."""
    if name := source_named(library, source):
        return _from_source(library, lang, Origin(name, size), seed)
    return _from_dictionary(library.store, "en" if lang is None else lang, size, seed)


def generate_after(library: Library, puzzle: Puzzle) -> Puzzle:
    """Another puzzle like a generated one: of its language, its size and its source."""
    if origin := generated.origin(library.store, puzzle.key):
        return _from_source(library, puzzle.lang, origin, None)
    return _from_dictionary(library.store, puzzle.lang, puzzle.rows, None)


def _from_dictionary(store: Store, lang: str, size: int | None, seed: int | None) -> Puzzle:
    from xwidget.setting.words import generate
    from xwidget.setting.words.dictionary import language_named

    lang = language_named(lang)
    size = generate.size_named(lang, size)
    if seed is None:
        seed = generate.fresh_seed(lang, size, _wear(store, lang), random.Random())
    # What was played under this seed is resumed, though it was made from other words and clues.
    title = say(lang, "generated.title", seed=str(generate.seed_named(seed)))
    played = (puzzle for puzzle in generated.played(store, lang, title) if puzzle.rows == size)
    return next(played, None) or generate.generate(lang, size, seed)


def _from_source(library: Library, lang: str | None, origin: Origin, seed: int | None) -> Puzzle:
    from xwidget.setting.words import revision
    from xwidget.setting.words.generate import seed_named
    from xwidget.teaching.layout import lay_out

    store, name = library.store, title_of(library, origin.source, lang)
    met = revision.answers_met(store, origin.source, name, lang)
    title = say(met.lang, "generated.revision", source=name)
    if seed is None:
        wear, chance = _wear(store, met.lang), random.Random()
    else:
        wear, chance, title = Wear(), random.Random(seed_named(seed)), f"{title} {seed}"
        for puzzle in generated.played(store, met.lang, title):
            if generated.origin(store, puzzle.key) == origin:
                return puzzle
    filled = revision.fill(met, origin.size, wear, chance, lay_out)
    puzzle = Puzzle.from_grid(
        filled.grid.cells,
        {id: Text.plain(clue) for id, clue in filled.clues(chance.getrandbits(32)).items()},
        title=title,
        author="xwidget",
        copyright=say(met.lang, "generated.revision_credit", source=name),
        notes=Text.plain(say(met.lang, "generated.revision_notes", source=name)),
        lang=met.lang,
        source=SOURCE,
    )
    with suppress(StoreError):  # the widget says that nothing is being saved
        generated.keep_origin(
            store, puzzle.key, origin._replace(size=origin.size and int(origin.size)), library.now()
        )
    return puzzle


def _wear(store: Store, lang: str) -> Wear:
    return Wear(generated.latest(store, lang, REMEMBERED))


class GeneratedHandler:
    """Opens generated puzzles. `move_to` makes a task that opens the puzzle which a call gives."""

    def __init__(
        self, page: Page, library: Library, move_to: Callable[[Callable[[], Puzzle], str], object]
    ) -> None:
        self._library = library
        self._move_to = move_to
        page.set(_generates=is_installed())

    @request
    def open_generated(self, lang: str) -> object:
        return self._move_to(lambda: generate(self._library, lang), "")
