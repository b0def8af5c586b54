"""The widget for solving."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import traitlets

from xwidget import samples
from xwidget.catalog.rows import Row, fields_of
from xwidget.game.targets import Target
from xwidget.library import Library
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle, Square
from xwidget.widgets.arguments import refuse_unknown
from xwidget.widgets.crossword.browsing import Browsing
from xwidget.widgets.crossword.stats import Scorekeeping
from xwidget.widgets.crossword.withholding import Withholding
from xwidget.widgets.page import PUBLISHING, STATIC, request

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

    from xwidget.catalog.days import DayLike
    from xwidget.formats.files import File
    from xwidget.sources import Source
    from xwidget.widgets.crossword.playback import Playback


class Crossword(Browsing, Scorekeeping, Withholding):
    """A crossword to solve in a cell. Every move is stored, so showing a puzzle again resumes it.

    `puzzle` may be a row of `history()` or `archive()`. With none, it opens the one left half-done, or else
    today's of the `source` setting.
    """

    _esm = STATIC / "crossword.js"
    _css = STATIC / "crossword.css"
    _areas = ("solve", "browse")

    autocheck = traitlets.Bool(help="Slash a wrong letter as it lands. It starts as the stored setting.")

    def __init__(
        self,
        puzzle: Puzzle | Row | None = None,
        *,
        selected: str | None = None,
        library: Library | None = None,
        **kwargs: Any,
    ) -> None:
        from xwidget.catalog.next_puzzle import first_open

        row = {} if isinstance(puzzle, Puzzle | None) else fields_of(puzzle)
        self._set_up(library, **kwargs)
        if puzzle is None:
            self._fetch(lambda: first_open(self._library.catalog), self._library.catalog.source())
        elif isinstance(puzzle, Puzzle):
            self._show(puzzle)
        else:
            self._open_row(row)
        self._start_at(selected)

    @classmethod
    def today(cls, source: str | None = None, **kwargs: Any) -> Self:
        """Today's puzzle, by the source's own calendar. If it cannot be had, `error` says why."""
        return cls._from_source(source, None, **kwargs)

    @classmethod
    def on(cls, source: str, date: DayLike, **kwargs: Any) -> Self:
        """A source's puzzle of one day. If it cannot be had, `error` says why."""
        from xwidget.catalog.days import read_day

        return cls._from_source(source, read_day(date), **kwargs)

    @classmethod
    def load(cls, file: File, passphrase: str | int | None = None, **kwargs: Any) -> Self:
        """The puzzle in a path, bytes or a file object, or at a link to one of the sources."""
        from xwidget.sources import is_link

        if isinstance(file, str) and is_link(file):
            return cls._from_link(file, **kwargs)
        from xwidget import formats

        widget = cls(formats.read(file, passphrase), **kwargs)
        widget._folder = user_path(file).absolute().parent if isinstance(file, str | Path) else None
        return widget

    @classmethod
    def sample(cls, name: str = "mini", **kwargs: Any) -> Self:
        """A puzzle that comes with xwidget: "mini", "kare", "rebus" or "barred"."""
        return cls(samples.sample(name), **kwargs)

    def check(self, target: Target | None = None) -> list[Square]:
        """Lock the right letters of a word, a square or the grid, and return the wrong squares."""
        return self._playing.check(target)

    def reveal(self, target: Target | None = None) -> None:
        """Write the answer of a word, a square or the grid. Unless it was right already, that is help."""
        self._playing.reveal(target)

    @request("unlock")
    def unlock(self, passphrase: str | int) -> None:
        """Unlock the puzzle's solution. A wrong passphrase is a `PuzzleError`."""
        from xwidget import formats

        self._refuse_if_elsewhere()
        self._show(formats.unlock(self._playing.session.puzzle, passphrase))

    def moves(self) -> pd.DataFrame:
        """A row per move of this solve."""
        from xwidget.analysis.moves import moves_of

        return moves_of(self._playing.session)

    def words(self) -> pd.DataFrame:
        """A row per clue: seconds spent, order finished, wrong tries and help. Answers come at the finish."""
        from xwidget.analysis.words import words_of

        return words_of(self._playing.session)

    def plot_heatmap(self, ax: Axes | None = None) -> Axes:
        """The grid, coloured by the time spent on it."""
        from xwidget.analysis.heatmap import heatmap_of

        return heatmap_of(self._playing.session, ax)

    def playback(self) -> Playback:
        """The solve so far, played back on the grid under a Play button and a slider."""
        from xwidget.widgets.crossword.playback import Playback

        return Playback(self._playing.session, self._library)

    def __repr__(self) -> str:
        puzzle = self.puzzle
        about = f"{puzzle.title!r}, {puzzle.cols}×{puzzle.rows}, {self.status}" if puzzle else self.error
        return f"<Crossword {about or 'with no puzzle'}>"

    @classmethod
    def _empty(cls, library: Library | None = None, **kwargs: Any) -> Self:
        widget = cls.__new__(cls)
        widget._set_up(library, **kwargs)
        return widget

    @classmethod
    def _from_source(
        cls, name: str | None, day: DayLike | None, library: Library | None = None, **kwargs: Any
    ) -> Self:
        library = library or Library.default()
        source = library.catalog.source(name)
        return cls._fetched(lambda: library.fetch(source.name, day), source, library, **kwargs)

    @classmethod
    def _from_link(cls, link: str, library: Library | None = None, **kwargs: Any) -> Self:
        from xwidget.sources import locate

        library = library or Library.default()
        source, _ = locate(link)
        return cls._fetched(lambda: library.catalog.follow(link), source, library, **kwargs)

    @classmethod
    def _fetched(
        cls,
        find: Callable[[], Puzzle],
        source: Source,
        library: Library,
        selected: str | None = None,
        **kwargs: Any,
    ) -> Self:
        widget = cls._empty(library, **kwargs)
        widget._fetch(find, source)
        widget._start_at(selected)
        return widget

    def _set_up(self, library: Library | None, autocheck: bool | None = None, **kwargs: Any) -> None:
        refuse_unknown(type(self), kwargs)
        super().__init__(library, **kwargs)
        self._stored_autocheck = self._settings["autocheck"]
        self.autocheck = self._stored_autocheck if autocheck is None else autocheck

    def _start_at(self, word: str | None) -> None:
        """Unlike the other traits, `selected` can be set only once there is a puzzle."""
        if word is not None:
            self.selected = word

    def _autochecks(self) -> bool:
        return self.autocheck

    def _shown_settings(self) -> dict[str, Any]:
        """`autocheck` is this widget's own until the stored setting changes."""
        stored = super()._shown_settings()
        if stored["autocheck"] != self._stored_autocheck:
            self._stored_autocheck = self.autocheck = stored["autocheck"]
        return stored | {"autocheck": self.autocheck}

    @request("configure")
    def _configure(self, **changes: Any) -> None:
        super()._configure(**changes)
        self.autocheck = changes.get("autocheck", self.autocheck)

    @traitlets.observe("autocheck")
    def _show_autocheck(self, change: Any) -> None:
        with PUBLISHING:
            self._settings = self._settings | {"autocheck": change.new}
