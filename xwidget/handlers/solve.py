"""A solve in a widget: the page's moves come in, and the solve's state goes out as traits."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.errors import NoPuzzle
from xwidget.game.wire import read_batch
from xwidget.handlers.describe import describe_puzzle
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.solve_state import SolveState
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.solving import browser_copy
from xwidget.solving.player import Player
from xwidget.solving.session import Session
from xwidget.store import puzzles, solves
from xwidget.sync.feed import Feed


class SolveHandler:
    """Serves a solve. `serial` rises with each puzzle shown, and `on_restart` hears a start over."""

    def __init__(self, page: Page, library: Library, on_restart: Callable[[], None] = lambda: None) -> None:
        self.serial = 0
        self._page = page
        self._library = library
        self._on_restart = on_restart
        self._player: Player | None = None
        self._state = SolveState()
        self._restored = ""
        self._feed = Feed(page, self._page_traits, _public_traits)
        page.set(letters=[])

    @property
    def session(self) -> Session | None:
        return self._feed.shared

    @property
    def puzzle(self) -> Puzzle | None:
        return self.session.puzzle if self.session else None

    @property
    def player(self) -> Player:
        """Makes the moves that come from Python."""
        if self._player is None:
            raise NoPuzzle("No puzzle is open in this widget.")
        return self._player

    def show(
        self, puzzle: Puzzle, about: Json | None = None, solve_id: str | None = None, **traits: object
    ) -> None:
        """Resume the latest solve, or `solve_id`. `about` joins the description, and `traits` are set."""
        session = self._library.open(puzzle, solve_id)
        description = describe_puzzle(session.rules) | (about or {})
        with self._page.updating():
            self.serial += 1
            self._player = Player(session)
            self._page.set(_puzzle=description | {"serial": self.serial}, **traits)
            self._feed.follow(session)

    def word_id(self, name: str) -> str | None:
        """The id under which a word is selected: that of the whole answer, if the word is a part of one."""
        if self.puzzle is None:
            return None
        word = self.puzzle.word(name)
        return word.part_of or word.id

    @request
    def moves(self, solve: str, origin: str, moves: list[Json]) -> None:
        if session := self._session_of(solve):
            batch = read_batch(session.rules, origin, moves)
            self._feed.receive(session, solve, origin, batch, lambda new: session.log_of(solve).add_new(new))

    @request
    def restart(self) -> None:
        self.player.session.restart()
        self._on_restart()

    @request
    def restore(self, serial: int, text: str, token: str) -> None:
        """Take in the solve that the browser has kept. `token` tells the page when that is done."""
        if self.session and serial == self.serial:
            try:
                browser_copy.restore(self.session, text)
            finally:
                self._restored = token
                self._feed.resend()

    @request
    def refresh(self) -> None:
        self._feed.refresh()

    @request
    def resend(self) -> None:
        with self._page.updating():
            self._page.resend("_puzzle")
            self._feed.resend()

    def poll(self) -> None:
        self._feed.poll()

    def close(self) -> None:
        self._feed.close()

    def _page_traits(self, session: Session) -> Json:
        traits = self._state.traits(session, self.serial)
        if session.store.ends_with_page:
            traits["_head"]["copy"] = {
                "serial": self.serial,
                "key": browser_copy.key_of(session),
                "text": browser_copy.dumps(session),
                "restored": self._restored,
            }
        return traits

    def _session_of(self, solve: str) -> Session | None:
        """The session that moves are for. Those left in the browser may be for any puzzle."""
        if self.session and self.session.id == solve:
            return self.session
        attempt = solves.find(self._library.store, solve)
        if attempt and self.puzzle and attempt.puzzle == self.puzzle.key:
            return self.session
        puzzle = attempt and puzzles.find(self._library.store, attempt.puzzle)
        return self._library.open(puzzle) if puzzle else None


def _public_traits(session: Session) -> Json:
    solve = session.solve
    selected = solve.word or next(word for word in session.puzzle.words if not word.part_of).id
    return {"letters": solve.rows(), "seconds": solve.seconds, "status": solve.status, "selected": selected}
