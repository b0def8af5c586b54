"""A solve played back. The page has every step, so it plays on however busy the kernel is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter

import ipywidgets
import traitlets

from xwidget.game import Move, Rules, Solve
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.describe import describe_grid, describe_words
from xwidget.handlers.page import Json
from xwidget.handlers.settings import SettingsHandler
from xwidget.library import Library
from xwidget.locales import say
from xwidget.solving.session import Session
from xwidget.widgets.base import Widget, synced

_MILLISECONDS_A_STEP = 200


class PlaybackGrid(Widget):
    """The grid at one step. `js/widgets/playback.ts` draws it."""

    _esm = STATIC / "playback.js"
    _css = STATIC / "playback.css"

    _recording = synced(answers=itemgetter("steps"))
    _step = traitlets.Int().tag(sync=True)

    def __init__(self, library: Library, recording: Json) -> None:
        page = self._open_page()
        page.serve(SettingsHandler(page, library))
        page.set(_recording=recording)
        super().__init__()


class Playback(ipywidgets.VBox):  # type: ignore[misc]
    """A solve played back under a Play button and a slider, as `Crossword.playback` returns it.

    `slider.value` is the step on show: 0 is the empty grid, and each change to the grid adds one.
    """

    def __init__(self, session: Session, library: Library) -> None:
        puzzle, self._rules = session.puzzle, session.rules
        self._steps = list(_steps(session.rules, list(session.log.moves)))
        recording = describe_grid(puzzle) | {"words": describe_words(puzzle.words, puzzle.cols)}
        self._grid = grid = PlaybackGrid(library, recording | {"lang": puzzle.lang, "steps": self._steps})
        self.play = ipywidgets.Play(max=len(self._steps), interval=_MILLISECONDS_A_STEP)
        self.slider = ipywidgets.IntSlider(
            max=len(self._steps),
            description=say(grid._settings["locale"], "stats.move"),
            style={"description_width": "initial"},
            layout={"flex": "1 1 14em", "max_width": "32em"},
        )
        controls = ipywidgets.HBox([self.play, self.slider], layout={"flex_flow": "row wrap"})
        self._parts = [
            ipywidgets.jslink((self.play, "value"), (self.slider, "value")),
            ipywidgets.jsdlink((self.slider, "value"), (grid, "_step")),
            *(self.play, self.slider, controls, grid),
        ]
        super().__init__([controls, grid])

    @property
    def letters(self) -> list[list[str]]:
        """The rows of entries at the slider's step, as in `Crossword.letters`."""
        solve = Solve(self._rules)
        for step in self._steps[: self.slider.value]:
            for place, letter, _ in step["squares"]:
                solve.letters[place] = letter
        return solve.rows()

    def close(self) -> None:
        """Remove the playback and its controls from the page: `playback.close()`."""
        for part in getattr(self, "_parts", ()):
            part.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Playback of {len(self._steps)} moves>"


def _steps(rules: Rules, moves: Sequence[Move]) -> Iterator[Json]:
    solve = Solve(rules)
    for move in moves:
        word, seen = solve.word, len(solve.changes)
        solve.apply(move)
        if places := solve.changes[seen:]:
            squares = [[place, solve.letters[place], solve.marks[place]] for place in places]
            yield {"seconds": solve.seconds, "word": word if move.by_hand else "", "squares": squares}
