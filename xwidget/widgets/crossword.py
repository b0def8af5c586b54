"""The widget for solving."""

from __future__ import annotations

from collections.abc import Mapping
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, Unpack

import traitlets

from xwidget import analysis, formats, samples
from xwidget.arguments import handed_on_to
from xwidget.catalog.days import DayLike, read_day
from xwidget.catalog.rows import fields_of
from xwidget.errors import CrosswordError
from xwidget.formats.files import File
from xwidget.formats.release import Outgoing, Release
from xwidget.game.targets import Target
from xwidget.handlers.answer import AnswerHandler
from xwidget.handlers.browse import BrowseHandler
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.generated import GeneratedHandler, generate
from xwidget.handlers.next_puzzle import NextHandler
from xwidget.handlers.now import NowHandler, update_offers
from xwidget.handlers.opening import OpeningHandler, ToFetch
from xwidget.handlers.printing import PrintHandler
from xwidget.handlers.publish import PublishHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.handlers.solution import SolutionHandler
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.stats import StatsHandler
from xwidget.library import Library
from xwidget.notes import warn
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle, Square, Word
from xwidget.records.hints import hint_for
from xwidget.sources import is_link
from xwidget.widgets.base import Widget, synced
from xwidget.widgets.playback import Playback

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes


class NoPuzzleYet:
    """In place of a puzzle, for a `Crossword` that starts on another screen."""


class CrosswordOptions(TypedDict, total=False):
    """The keyword arguments of `Crossword`, for the calls that make one."""

    selected: str | None
    autocheck: bool | None
    show_numbers: bool
    show_clues: bool
    library: Library | None


class Crossword(Widget):
    """A crossword to solve in a cell. Every move is stored, so showing a puzzle again resumes it.

    `puzzle` is a `Puzzle`, or a row of `history()` or `archive()`. With none, the one left half-done opens,
    or else today's of the `source` setting. `selected` is the word to start at. `autocheck` marks a wrong
    letter as it is typed, and is by default the stored setting. `show_numbers` and `show_clues` hide those
    when False. Any other keyword sets a trait that all ipywidgets have, such as `layout`.

    >>> cw = Crossword(xw.read("sunday.puz"), selected="5D", autocheck=True)
    """

    _esm = STATIC / "crossword.js"
    _css = STATIC / "crossword.css"

    letters: Any = traitlets.Any(read_only=True, help='Rows of entries as displayed: "" empty, "#" a block.')
    status = traitlets.Unicode(
        "new", read_only=True, help='"new", "playing", "solved", "helped" or "filled".'
    )
    seconds = traitlets.Float(0.0, read_only=True, help="The time on the clock.")
    selected = traitlets.Unicode(None, allow_none=True, help='The current word, such as "1A".')
    error = traitlets.Instance(CrosswordError, allow_none=True, read_only=True, help="Why a fetch failed.")
    autocheck = traitlets.Bool(help="Whether a wrong letter is slashed as it is typed.")
    show_numbers = traitlets.Bool(True, help="Whether the grid shows its numbers.").tag(sync=True)
    show_clues = traitlets.Bool(True, help="Whether the clues are shown.").tag(sync=True)

    _puzzle = synced(answers=itemgetter("answers"))
    _base = synced(answers=itemgetter("squares"))
    _head = synced(answers=itemgetter("squares"))
    _sources = synced()
    _open_failure = synced()
    _earlier = synced()
    _notes = synced("")  # what the puzzle's reader guessed or dropped
    _offer = synced()
    _generates = synced(False)
    _record = synced()  # whose record this is: "own" or "made-up"
    _screen = synced("solve")  # where a new view starts: "solve", "browse" or "now"

    def __init__(
        self,
        puzzle: Puzzle | pd.Series[Any] | pd.DataFrame | Mapping[str, Any] | tuple[Any, ...] | None = None,
        *,
        selected: str | None = None,
        autocheck: bool | None = None,
        show_numbers: bool = True,
        show_clues: bool = True,
        library: Library | None = None,
        **traits: Any,
    ) -> None:
        start = traits.pop("_start", puzzle)
        row = {} if isinstance(start, Puzzle | ToFetch | NoPuzzleYet | None) else fields_of(start)
        self._library = library = library or Library.default()
        page = self._open_page(traits)
        self._configuring = SettingsHandler(page, library, ("solve", "browse", "stats"))
        self._solve = solve = SolveHandler(page, library)
        self._opening = opening = OpeningHandler(page, library, solve)
        self._next = NextHandler(page, library, solve, opening)
        self._browse = BrowseHandler(library, opening, self._next)
        self._now = NowHandler(page, library, opening)
        self._solution = SolutionHandler(library, solve, opening)
        page.serve(self._configuring, solve, opening, self._next, self._browse, self._now, self._solution)
        self._stats = StatsHandler(page, library, solve)
        page.serve(self._stats, AnswerHandler(library))
        page.serve(PublishHandler(self._outgoing), PrintHandler(self._outgoing))
        page.serve(GeneratedHandler(page, library, self._next.move_to))
        super().__init__(show_numbers=show_numbers, show_clues=show_clues, **traits)

        if autocheck is not None:
            self.autocheck = autocheck
        if start is None:
            opening.fetch(ToFetch.first(library.catalog)).run()
        elif isinstance(start, ToFetch):
            opening.fetch(start).run()
        elif isinstance(start, Puzzle):
            opening.show(start, _notes="")  # whoever read it has been warned
        elif row:
            opening.open_row(row)
        if solve.puzzle and not isinstance(start, Puzzle):
            warn(*solve.puzzle.reading_notes)
        if selected is not None:
            self.selected = selected

    @classmethod
    @handed_on_to(__init__)
    def today(cls, source: str | None = None, **options: Unpack[CrosswordOptions]) -> Self:
        """Today's puzzle, by the source's own calendar. If it cannot be had, `error` says why.

        An earlier day's may then open in its place, under a notice that says so.

        >>> cw = Crossword.today("haberturk")
        """
        return cls._opened_on(_of_day(options.get("library"), source, None), options)

    @classmethod
    @handed_on_to(__init__)
    def on(cls, source: str, date: DayLike, **options: Unpack[CrosswordOptions]) -> Self:
        """A source's puzzle of one day. If it cannot be had, `error` says why.

        >>> cw = Crossword.on("crosshare", "2025-04-28")
        """
        return cls._opened_on(_of_day(options.get("library"), source, read_day(date)), options)

    @classmethod
    @handed_on_to(__init__)
    def load(
        cls,
        file: File,
        passphrase: str | int | None = None,
        **options: Unpack[CrosswordOptions],
    ) -> Self:
        """The puzzle in a path, bytes or a file object, or at a link to one of the sources.

        >>> cw = Crossword.load("sunday.puz", passphrase=1234)
        """
        if isinstance(file, str) and is_link(file):
            catalog = (options.get("library") or Library.default()).catalog
            return cls._opened_on(ToFetch.at(catalog, file), options)
        widget = cls(formats.read(file, passphrase), **options)
        if isinstance(file, str | Path):
            widget._solution.folder = user_path(file).absolute().parent
        return widget

    @classmethod
    @handed_on_to(__init__)
    def sample(cls, name: str = "mini", **options: Unpack[CrosswordOptions]) -> Self:
        """A puzzle that comes with xwidget: "mini", "kare", "rebus" or "barred".

        >>> cw = Crossword.sample("kare")
        """
        return cls(samples.sample(name), **options)

    @classmethod
    @handed_on_to(__init__)
    def generate(
        cls,
        lang: str | None = None,
        size: int | None = None,
        seed: int | None = None,
        *,
        source: str | None = None,
        **options: Unpack[CrosswordOptions],
    ) -> Self:
        """A new puzzle with dictionary clues, made with no network: a 5×5 mini in "en", an 8×8 kare in "tr".

        `size` may be 4 to 6 in English, or 9, 11, 13 or 15 for a lattice; and 5 to 10 in Turkish. The same
        `seed` gives the same puzzle. With none, and at Next, the answers and clues that came lately are
        avoided. It needs `xwidget[words]`, and the first call on a computer takes several seconds.

        With `source`, a site or a folder, the answers and clues are those of the puzzles that you have
        finished there, and the ones that you missed are favoured. Raises `NoPuzzle` if you have met too few.
        Left out, `lang` is that of the source, or "en".

        >>> cw = Crossword.generate("tr", seed=7)
        >>> cw = Crossword.generate("tr", source="haberturk")
        """
        return cls(generate(options.get("library") or Library.default(), lang, size, seed, source), **options)

    @property
    def puzzle(self) -> Puzzle | None:
        """The open puzzle, or None if there is none."""
        return self._solve.puzzle

    def write(self, target: Target, text: str, *, pencil: bool = False) -> None:
        """Write a word, or one square, which may hold a rebus. Squares that a check has locked stay.

        >>> cw.write("1A", "kedi")
        >>> cw.write((0, 2), "JACK", pencil=True)
        """
        self._solve.player.write(target, text, pencil, self.autocheck)

    def select(self, target: Target) -> None:
        """Move the cursor to a word or a square: `cw.select("5D")`, `cw.select((0, 2))`."""
        self._solve.player.select(target)

    def clear(self, target: Target | None = None) -> None:
        """Empty a word (`cw.clear("1A")`), a square or, with no target, the grid. Locked squares stay."""
        self._solve.player.clear(target)

    def undo(self) -> None:
        """Take back the last `write` or `clear`: `cw.undo()`.

        If there is none, it brings back the letters that a Clear removed before the kernel was restarted.
        """
        self._solve.player.undo(self.autocheck)

    def redo(self) -> None:
        """Make again what `undo` took back: `cw.redo()`."""
        self._solve.player.redo(self.autocheck)

    def restart(self) -> None:
        """Start over, with an empty grid and the clock at zero: `cw.restart()`."""
        self._solve.restart()

    def check(self, target: Target | None = None) -> list[Square]:
        """Check a word, a square or, with no target, the grid, and return the wrong squares as (row, col).

        Right letters are locked, and wrong ones are slashed.

        >>> cw.check("1A")
        """
        return self._solve.player.check(target)

    def reveal(self, target: Target | None = None) -> None:
        """Write the answer of a word (`cw.reveal("1A")`), a square or the grid. This counts as help."""
        self._solve.player.reveal(target)

    def hint(self, word: str | Word | None = None) -> list[str]:
        """Other clues that you have met for a word's answer, the latest first. By default, the selected word.

        If there are any, the hint is recorded. Like a check, it spoils neither your time nor your streak.

        >>> cw.hint("1A")
        """
        return hint_for(self._solve.player.session, word or self.selected)

    def share(self) -> str:
        """The solve as text with no answer in it: source, date, time, help and an emoji grid of the order.

        A finished solve ends with a code, which carries your `name` and which `add_results` reads.

        >>> print(cw.share())
        """
        return self._stats.share(self._settings["locale"])

    def next(self) -> None:
        """Open an unplayed puzzle of the same source: `cw.next()`. If there is none, `error` says why."""
        self._next.move_on(skip=False).run()

    def skip(self) -> None:
        """Like `next`, and leave this puzzle out until it is opened from Browse: `cw.skip()`."""
        self._next.move_on(skip=True).run()

    def unlock(self, passphrase: str | int) -> None:
        """Unlock the puzzle's solution: `cw.unlock(1234)`. A wrong passphrase is a `PuzzleError`."""
        self._solution.unlock(passphrase)

    def load_solution(self, source: File | None = None, passphrase: str | int | None = None) -> None:
        """Fetch a separate solution from the address in the puzzle, or from `source`, and check its code.

        >>> cw.load_solution("answers.xword", passphrase="kedi")
        """
        self._solution.load(source, passphrase).run()

    def moves(self) -> pd.DataFrame:
        """A row per move of this solve: `cw.moves().tail()`."""
        return analysis.moves.moves_of(self._solve.player.session)

    def words(self) -> pd.DataFrame:
        """A row per clue: seconds spent, order finished, wrong tries and help. Answers come at the finish.

        >>> cw.words().nlargest(5, "seconds")
        """
        return analysis.words.words_of(self._solve.player.session)

    def plot_heatmap(self, ax: Axes | None = None) -> Axes:
        """Draw the grid, coloured by the time spent on it, on `ax` or a new figure: `cw.plot_heatmap()`."""
        return analysis.heatmap.heatmap_of(self._solve.player.session, ax)

    def plot_pace(self, ax: Axes | None = None, *, player: str | list[str] | None = None) -> Axes:
        """Draw the share filled against the clock, beside your usual solve, and mark the longest stall.

        With `player`, one or more names in your `league`, their solves stand beside it instead.

        >>> cw.plot_pace()
        >>> cw.plot_pace(player="Can")
        """
        return analysis.pace.pace_of(self._solve.player.session, ax, player)

    def playback(self) -> Playback:
        """A widget that plays the solve back, under a Play button and a slider: `cw.playback()`."""
        playback = Playback(self._solve.player.session, self._library)
        self._share_release(playback._grid)
        return playback

    def __repr__(self) -> str:
        puzzle = self.puzzle if hasattr(self, "_solve") else None
        about = f"{puzzle.title!r}, {puzzle.cols}×{puzzle.rows}, {self.status}" if puzzle else self.error
        return f"<Crossword {about or 'with no puzzle'}>"

    @classmethod
    def _opened_on(cls, start: ToFetch | NoPuzzleYet, options: CrosswordOptions) -> Self:
        """A crossword with no puzzle in hand. It goes through `__init__`, which a subclass may extend."""
        arguments: dict[str, Any] = {"_start": start, **options}
        return cls(**arguments)

    def _release(self) -> Release:
        if self.puzzle and self.puzzle.lock and not self._inherited:
            return Release("this puzzle's solution is locked or kept in a separate file", private=True)
        return super()._release()

    def _outgoing(self) -> Outgoing:
        return Outgoing(self._solve.player.session.puzzle, self._release(), self.letters)

    def _pictured(self) -> Puzzle | None:
        return self.puzzle

    @traitlets.validate("selected")
    def _known_word(self, proposal: Any) -> str | None:
        return self._solve.word_id(proposal.value)

    @traitlets.observe("selected")
    def _move_cursor(self, change: Any) -> None:
        if change.new and not change.get("published"):
            self.select(change.new)

    @traitlets.observe("_settings")
    def _follow_settings(self, change: Any) -> None:
        self._page.set(autocheck=self._settings["autocheck"])

    @traitlets.observe("autocheck")
    def _override_autocheck(self, change: Any) -> None:
        if not change.get("published"):
            self._configuring.override(autocheck=change.new)

    @traitlets.observe("autocheck", "_puzzle")
    def _judge_letters_already_there(self, change: Any) -> None:
        if self.autocheck and hasattr(self, "_solve") and self.puzzle:
            self._solve.player.slash_mistakes()

    @traitlets.observe("status", "letters", "seconds")
    def _notice_progress(self, change: Any) -> None:
        if self.letters and self.puzzle:
            update_offers(self.puzzle.key)


def _of_day(library: Library | None, name: str | None, day: DayLike | None) -> ToFetch:
    return ToFetch.of_day((library or Library.default()).catalog, name, day)
