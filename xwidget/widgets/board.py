"""A widget on which a puzzle is solved: it keeps a session, the page and the public traits in step."""

from __future__ import annotations

from typing import Any

import traitlets

from xwidget.errors import NoPuzzle
from xwidget.game.targets import Target
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.solving.player import Player
from xwidget.solving.session import Session, store_late
from xwidget.widgets.describe import Json, describe_puzzle
from xwidget.widgets.mirror import Mirror
from xwidget.widgets.pace import Later, Paced
from xwidget.widgets.page import PUBLISHING, Page, request

_RETRY_SECONDS = 2
_WIDGETS_AT_FULL_PACE = 5


class Board(Page):
    letters: Any = traitlets.Any(read_only=True, help='Rows of entries as displayed: "" empty, "#" a block.')
    status = traitlets.Unicode(
        "new", read_only=True, help='"new", "playing", "solved", "helped" or "filled".'
    )
    seconds = traitlets.Float(0.0, read_only=True, help="The clock.")
    selected = traitlets.Unicode(None, allow_none=True, help='The current word, such as "1A".')

    _store_id = traitlets.Unicode().tag(sync=True)
    _puzzle: Any = traitlets.Any().tag(sync=True)
    _base: Any = traitlets.Any().tag(sync=True)
    _head: Any = traitlets.Any().tag(sync=True)

    def __init__(self, library: Library | None = None, **kwargs: Any) -> None:
        self._player: Player | None = None
        self._mirror = Mirror()
        self._serial = 0
        self._published_word = ""
        self._push = Paced(self._update_page)
        self._retry = Later(self._refresh)
        library = library or Library.default()
        super().__init__(library, _store_id=library.store.id, **kwargs)
        self.set_trait("letters", [])

    def write(self, target: Target, text: str, *, pencil: bool = False) -> None:
        """Write a word (`"1A", "kedi"`) or a square (`(0, 2), "JACK"`). Locked squares stay as they are."""
        self._playing.write(target, text, pencil, self._autochecks())

    def select(self, target: Target) -> None:
        """Move the cursor to a word or a square."""
        self._playing.select(target)

    def clear(self, target: Target | None = None) -> None:
        """Empty a word, a square or the grid. Locked squares stay."""
        self._playing.clear(target)

    def undo(self) -> None:
        """Take back the last `write` or `clear`. The page has an undo of its own."""
        self._playing.undo(self._autochecks())

    def redo(self) -> None:
        """Make again what `undo` took back."""
        self._playing.redo(self._autochecks())

    @request("restart")
    def restart(self) -> None:
        """Start over, with an empty grid and the clock at zero."""
        self._playing.session.restart()

    @property
    def _playing(self) -> Player:
        if self._player is None:
            raise NoPuzzle("No puzzle is open in this widget.")
        return self._player

    @property
    def _session(self) -> Session | None:
        return self._player.session if self._player else None

    def _autochecks(self) -> bool:
        return False

    def _pictured(self) -> Puzzle | None:
        return self._session.puzzle if self._session else None

    def _describe(self, session: Session) -> Json:
        """What the page is told of the puzzle. Subclasses add to it."""
        return describe_puzzle(session.rules)

    def _show(self, puzzle: Puzzle) -> None:
        """Put a puzzle in the widget, resuming its solve."""
        session = self._library.open(puzzle)
        with PUBLISHING, self.hold_sync():
            if self._closed:
                return
            self._leave()
            self._player = Player(session)
            session.watchers.append(self._changed)
            self._serial += 1
            self._puzzle = self._describe(session) | {"serial": self._serial}
            self._update_page()
            self._update_traits(session)

    def _leave(self) -> None:
        if self._session and self._changed in self._session.watchers:
            self._session.watchers.remove(self._changed)

    def _release(self) -> None:
        self._push.close()
        self._retry.close()
        self._leave()
        if self._session and self._session.log.trouble:
            self._session.refresh()
        super()._release()

    def _changed(self) -> None:
        with PUBLISHING:
            session = self._playing.session
            # Each run of a cell leaves one more widget on the solve, and they share Jupyter's rate.
            self._push(max(1, len(session.watchers) / _WIDGETS_AT_FULL_PACE))
            self._update_traits(session)

    def _update_page(self) -> None:
        with PUBLISHING, self.hold_sync():
            session = self._playing.session
            with session.store.lock:
                head = self._mirror.head(session.log, self._serial)
            self._store_id, self._base, self._head = session.store.id, self._mirror.base, head
            if head["trouble"]:
                self._retry.after(_RETRY_SECONDS)

    def _update_traits(self, session: Session) -> None:
        """Observers hear of a change only when every trait has its new value."""
        with session.store.lock:
            solve = session.solve
            values = {"letters": solve.rows(), "seconds": solve.seconds, "status": solve.status}
            values["selected"] = self._published_word = _selected(session)
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    @traitlets.validate("selected")
    def _known_word(self, proposal: Any) -> str | None:
        if self._session is None:
            return None
        word = self._session.puzzle.word(proposal.value)
        return word.part_of or word.id

    @traitlets.observe("selected")
    def _follow_selected(self, change: Any) -> None:
        """Only a word set from outside steers: the solver may have moved on from a published one."""
        if self.selected and self.selected != self._published_word:
            self.select(self.selected)

    @request("moves")
    def _take_moves(self, solve: str, origin: str, moves: list[Json]) -> None:
        """The open solve acknowledges through its traits, any other by a message."""
        head = self._head
        if self._session and self._session.receive(solve, origin, moves):
            # Moves that come again may mean that Jupyter dropped their acknowledgement.
            if head["heard"].get(origin) == moves[-1]["seq"]:
                with PUBLISHING:
                    self.send_state("_head")
        elif puzzle := store_late(self._library.store, solve, origin, moves, self._library.now):
            # Another widget may be showing that solve, and must have the moves before the page lets go.
            self._library.open(puzzle)
            self.send({"stored": moves[-1]["seq"], "origin": origin})

    @request("refresh")
    def _refresh(self) -> None:
        if self._session:
            self._session.refresh()

    @request("resend")
    def _resend(self) -> None:
        with PUBLISHING:
            self.send_state(["_puzzle", "_base", "_head"])


def _selected(session: Session) -> str:
    return session.solve.word or next(word for word in session.puzzle.words if not word.part_of).id
