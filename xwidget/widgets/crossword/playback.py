"""A solve played back. The page has every step, so it plays on however busy the kernel is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets
import traitlets

from xwidget.game import Move, Rules, Solve
from xwidget.library import Library
from xwidget.locales import say
from xwidget.solving.session import Session
from xwidget.widgets.describe import Json, describe_grid, describe_words
from xwidget.widgets.page import STATIC, Page

_MILLISECONDS_A_STEP = 200


class Screening(Page):
    """The grid at one step. `js/widgets/playback.ts` draws it."""

    _esm = STATIC / "playback.js"
    _css = STATIC / "playback.css"

    _film: Any = traitlets.Dict().tag(sync=True)
    _step = traitlets.Int().tag(sync=True)


class Playback(ipywidgets.VBox):  # type: ignore[misc]
    """`slider.value` is the step on show: 0 is the empty grid, and each change to it adds one."""

    def __init__(self, session: Session, library: Library) -> None:
        puzzle, self._rules = session.puzzle, session.rules
        self._steps = list(_steps(session.rules, list(session.log.moves)))
        film = describe_grid(puzzle.cells) | {"words": describe_words(puzzle.words, puzzle.cols)}
        screening = Screening(library, _film=film | {"lang": puzzle.lang, "steps": self._steps})
        self.play = ipywidgets.Play(max=len(self._steps), interval=_MILLISECONDS_A_STEP)
        self.slider = ipywidgets.IntSlider(
            max=len(self._steps),
            description=say(screening._settings["locale"], "stats.move"),
            style={"description_width": "initial"},
            layout={"flex": "1 1 14em", "max_width": "32em"},
        )
        controls = ipywidgets.HBox([self.play, self.slider], layout={"flex_flow": "row wrap"})
        self._parts = [
            ipywidgets.jslink((self.play, "value"), (self.slider, "value")),
            ipywidgets.jsdlink((self.slider, "value"), (screening, "_step")),
            *(self.play, self.slider, controls, screening),
        ]
        super().__init__([controls, screening])

    @property
    def letters(self) -> list[list[str]]:
        """The rows of entries at the slider's step, as in `Crossword.letters`."""
        solve = Solve(self._rules)
        for step in self._steps[: self.slider.value]:
            for place, letter, _ in step["squares"]:
                solve.letters[place] = letter
        return solve.rows()

    def close(self) -> None:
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
