"""`host`, and the widget of a room."""

from __future__ import annotations

import atexit
import sys
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from xwidget import analysis
from xwidget.errors import CrosswordError
from xwidget.formats.release import Outgoing
from xwidget.handlers import hosting
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.classroom import class_key
from xwidget.handlers.hosting import Hosting
from xwidget.handlers.page import Json
from xwidget.handlers.room import COUNTDOWN, RoomHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.library import Library
from xwidget.notes import warn
from xwidget.puzzle import Puzzle
from xwidget.rooms.address import Address
from xwidget.rooms.together import Together
from xwidget.teaching.marking.names import Roster
from xwidget.widgets.base import Widget, synced
from xwidget.widgets.crossword import Crossword
from xwidget.widgets.exercise import Exercise

if TYPE_CHECKING:
    import pandas as pd

_MODES = ("together", "race")


def host(
    puzzle: Crossword | Puzzle | Exercise,
    mode: Literal["together", "race"] = "together",
    *,
    network: bool = False,
    public_url: str | None = None,
    port: int | None = None,
    label: str = "",
) -> Room:
    """Serve a puzzle from this kernel to guests, who need only a browser and the link that the `Room` shows.

    In "together" they play in your own grid. In a "race" each has a grid, and none is sent the answers.
    An `Exercise` makes a class: each student has a layout with no answers, and a Hand in that needs no file.

    Only this computer can reach the room, unless `network` opens it to the network that you are on.
    `public_url` is the address of a tunnel or a proxy that leads to it; "{port}" in it stands for the `port`,
    which is by default a free one.

    The same call opens the same room again, with its link, its seats and every letter, also in a new kernel.
    Another `label` gives another room, with another link.

    >>> room = xw.host(cw, mode="race", network=True)
    """
    if mode not in _MODES:
        raise ValueError(f'mode is "together" or "race", not {mode!r}.')
    if not isinstance(label, str):
        raise ValueError(f"label is text, not {label!r}.")
    address = Address(network, public_url, port)
    if sys.platform == "emscripten":
        raise CrosswordError(
            "A kernel that runs in the browser cannot host a room. xw.publish() needs no server."
        )
    if isinstance(puzzle, Exercise):
        return _host_class(puzzle, mode, address, label)
    if not isinstance(puzzle, Crossword | Puzzle):
        raise ValueError(
            f"Give a Crossword, a Puzzle or an Exercise, not {type(puzzle).__name__}. "
            "For a file, give xw.read(path)."
        )
    library = puzzle._library if isinstance(puzzle, Crossword) else Library.default()
    room = Room._of(library, _hosting(library, puzzle, mode), address, label)
    if isinstance(puzzle, Crossword) and mode == "together":
        room._follow(puzzle)
    return room


def _host_class(exercise: Exercise, mode: str, address: Address, label: str) -> Room:
    if mode == "race":
        raise ValueError('An Exercise makes a class. To race its words, host ex.puzzle with mode="race".')
    exercise._refuse_if_behind()
    library, plan = exercise._library, exercise._with_answers("hosted")
    room = Room._of(library, hosting.classroom(class_key(library.store, plan, label), plan), address, label)
    room._exercise = exercise
    room._follow(exercise)
    return room


def _hosting(library: Library, given: Crossword | Puzzle, mode: str) -> Hosting:
    outgoing = Outgoing.of(given)
    if mode == "race":
        return hosting.race(outgoing.whole)
    session = given._solve.player.session if isinstance(given, Crossword) else library.open(given)
    return hosting.together(session, outgoing.public().has_solution)


class Room(Widget):
    """A room, as `host` returns it. It shows the link, its QR code, who can reach it, and who is in.

    It serves until `close()`, or until the kernel ends. A saved notebook does not keep the link.
    """

    _esm = STATIC / "room.js"
    _css = STATIC / "room.css"

    _room = synced()

    _open: ClassVar[dict[tuple[Library, str], Room]] = {}
    """By library and `Hosting.key`. A room that no variable holds goes on serving."""

    def __init__(self, library: Library, hosted: Hosting, address: Address, label: str) -> None:
        self._library, self._label = library, label
        self._followed: Crossword | Exercise | None = None
        self._exercise: Exercise | None = None
        page = self._open_page()
        self._handler = RoomHandler(page, library.now)
        self._serve(hosted, address)
        page.serve(SettingsHandler(page, library, ("room", "guest")), self._handler)
        super().__init__()
        self._open[library, self._key] = self

    @property
    def url(self) -> str:
        """The link to give to guests. Whoever has it can join, so mind where you print it."""
        return self._handler.room.url

    @property
    def players(self) -> list[str]:
        """The guests' names, in the order of their coming."""
        return [seat.name for seat in self._handler.room.seats]

    def start(self, countdown: float = COUNTDOWN) -> None:
        """Start a race, in `countdown` seconds: `room.start()`. A race that has begun goes on as it was."""
        self._handler.start(countdown)

    def remove(self, player: str) -> None:
        """Send a guest out, and free the name: `room.remove("Can")`. Letters in a shared grid stay."""
        self._handler.remove(player)

    def lock(self, locked: bool = True) -> None:
        """Let no one else join: `room.lock()`. Those who have a seat can still come back to it."""
        self._handler.lock(locked)

    def results(self, roster: Roster | None = None, by: str = "number") -> pd.DataFrame:
        """A row per player, during play and after: who found what or, in a race, the ranking.

        For a class it is the table of `Exercise.grade`, and takes the same `roster` and `by`. A student who
        has yet to hand in is marked on the grid as it stands, and flagged "not handed in".

        >>> room.results().head(3)
        """
        if not self._exercise and (roster is not None or by != "number"):
            raise ValueError("roster and by are for a class, which xw.host makes of an Exercise.")
        with self._handler.room.lock:
            results = self._handler.room.mode.results()
        if self._exercise:
            names = None if roster is None else self._exercise._students(roster)
            return self._hosted.tabulate(results, names, by)
        return self._hosted.tabulate(results)

    def moves(self) -> pd.DataFrame:
        """A row per move, during play and after: `room.moves().groupby("player").size()`."""
        with self._handler.room.lock:
            logs = self._handler.room.mode.logs()
        return analysis.rooms.moves(logs)

    def close(self) -> None:
        """Stop serving, and free the port: `room.close()`. `results()` and `moves()` go on working."""
        self._follow(None)
        for key in [key for key, room in self._open.items() if room is self]:
            del self._open[key]
        super().close()

    def __repr__(self) -> str:
        if not hasattr(self, "_hosted"):
            return "<Room>"
        room = self._handler.room
        state = "closed" if room.closed else f"on port {room.port}"
        return f"<Room {self._hosted.title!r}, {room.mode.name}, {len(self.players)} joined, {state}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        self._handler.offer_link()
        return super()._repr_mimebundle_(**kwargs)

    @property
    def _key(self) -> str:
        return f"{self._hosted.key} {self._label}"

    @classmethod
    def _of(cls, library: Library, hosted: Hosting, address: Address, label: str) -> Room:
        """The room that is open already, brought up to date, or else a new widget."""
        if room := cls._open.get((library, f"{hosted.key} {label}")):
            room._serve_again(hosted, address)
            return room
        for other in list(cls._open.values()):
            if (
                other._library is library
                and isinstance(other._handler.room.mode, Together)
                and other._hosted.key == hosted.key
            ):
                other.close()  # A grid is shared in one room at a time.
        return cls(library, hosted, address, label)

    def _serve(self, hosted: Hosting, address: Address) -> None:
        from xwidget.rooms.room import LiveRoom  # which needs Tornado, and Pyodide has none

        live = LiveRoom(self._library, f"{hosted.key} {self._label}", address, hosted.mode_in, hosted.page_of)
        self._hosted = hosted
        self._handler.follow(live, hosted.title)
        if live.lost_port:
            warn(
                f"The room has a new link, because another program has port {live.lost_port}, and guests "
                "must join anew. To keep the old link and its seats, end that program and "
                f"pass port={live.lost_port}.",
                category=UserWarning,
            )
        if live.store_error:
            warn(
                f"Not saved yet: {live.store_error}. The room is kept while this kernel runs.",
                category=UserWarning,
            )

    def _serve_again(self, hosted: Hosting, address: Address) -> None:
        """Open the room anew if anything about it has changed. Its guests come back by themselves."""
        live = self._handler.room
        was_open = not live.closed
        if not was_open or (live.address, self._hosted.terms) != (address, hosted.terms):
            live.close(for_good=False)
            try:
                self._serve(hosted, address)
            except CrosswordError:
                if was_open:
                    self._serve(self._hosted, live.address)
                raise
            self._handler.link()

    def _follow(self, widget: Crossword | Exercise | None) -> None:
        """Keep up with a crossword whose puzzle is unlocked, and with an exercise that is edited."""
        if self._followed:
            self._followed.unobserve(self._notice_edition, "_puzzle")
        self._followed = widget
        if widget:
            widget.observe(self._notice_edition, "_puzzle")
            self._handler.offer_way_back(None)

    def _notice_edition(self, change: Any) -> None:
        live, widget = self._handler.room, change.owner
        if self._exercise:
            hosted = hosting.classroom(self._hosted.key, self._exercise._plan)
        else:
            hosted = _hosting(self._library, widget, "together")
        is_same = hosted.key == self._hosted.key
        if isinstance(live.mode, Together):
            puzzle = live.mode.session.puzzle
            self._handler.offer_way_back(None if is_same else lambda: widget._opening.show(puzzle))
        if is_same and not live.closed:
            self._serve_again(hosted, live.address)


@atexit.register
def _store_open_rooms() -> None:
    for room in Room._open.values():
        room._handler.room.close(for_good=False)
