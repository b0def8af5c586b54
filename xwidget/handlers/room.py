"""The host's view of a room. `js/screens/room/panel.ts` is the other end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

import segno

from xwidget.handlers.page import Json, Page, request
from xwidget.rooms.race import Race
from xwidget.sync.throttle import Timer

if TYPE_CHECKING:
    from xwidget.rooms.room import LiveRoom

COUNTDOWN = 3.0
_OFFERS = 20
_OFFER_SECONDS = 0.5


class RoomHandler:
    """Serves the room that it follows. The link goes in messages, since a saved notebook keeps traits."""

    room: LiveRoom

    _serving: ClassVar[list[RoomHandler]] = []
    """Those whose rooms are open. Each view names the others, since running a cell may have wiped theirs."""

    def __init__(self, page: Page, now: Callable[[], float]) -> None:
        self._page = page
        self._now = now
        self._title = ""
        self._go_back: Callable[[], None] | None = None
        self._offers_left = 0
        self._offer_later = Timer(self._offer)

    def follow(self, room: LiveRoom, title: str) -> None:
        self.room, self._title = room, title
        self._link = {
            "url": room.url,
            "qr": segno.make_qr(room.url, error="m").svg_data_uri(light="#fff", border=3),
        }
        room.watchers.append(self._publish)
        self._publish()

    def offer_way_back(self, go_back: Callable[[], None] | None) -> None:
        """Say that the host's crossword shows another puzzle, or with None that it shows the room's."""
        self._go_back = go_back
        self._publish()

    def offer_link(self) -> None:
        """Send the link for a while, to a view that is being made: while a cell runs, its request waits."""
        self._offers_left = _OFFERS
        self._offer_later.start(_OFFER_SECONDS)

    @request
    def link(self) -> None:
        self._offers_left = 0
        self._offer()

    @request
    def remove(self, name: str) -> None:
        with self.room.changing():
            self.room.seats.named(name).removed = True
        self._publish()

    @request
    def lock(self, locked: bool) -> None:
        with self.room.changing():
            self.room.seats.locked = bool(locked)
        self._publish()

    @request
    def start(self, countdown: float = COUNTDOWN) -> None:
        if not isinstance(self.room.mode, Race):
            raise ValueError('Only a race is started: host one with mode="race".')
        if (
            isinstance(countdown, bool)
            or not isinstance(countdown, int | float)
            or not 0 <= countdown <= 3600
        ):
            raise ValueError(f"countdown is from 0 to 3600 seconds, not {countdown!r}.")
        with self.room.changing():
            self.room.mode.start(countdown)
        self._publish()

    @request
    def close_room(self) -> None:
        self.room.close()

    @request
    def close_others(self) -> None:
        for other in self._others():
            other.close_room()

    @request
    def go_back(self) -> None:
        if self._go_back:
            self._go_back()

    def close(self) -> None:
        self._offer_later.close()
        self.room.close()

    def _offer(self) -> None:
        self._page.send({"link": self._link, "now": self._now()})
        if self._offers_left > 0:
            self._offers_left -= 1
            self._offer_later.start(_OFFER_SECONDS)

    def _others(self) -> list[RoomHandler]:
        return [other for other in list(self._serving) if other is not self]

    def _publish(self) -> None:
        others = self._others()
        has_opened_or_closed = self.room.closed == (self in self._serving)
        if has_opened_or_closed:
            self._serving[:] = others if self.room.closed else [*others, self]
        for handler in [self, *others] if has_opened_or_closed else [self]:
            with handler._page.updating():
                handler._page.set(_room=handler._describe())

    def _describe(self) -> Json:
        room = self.room
        with room.lock:
            return {
                "mode": room.mode.name,
                "title": self._title,
                "reach": room.address.reach(room.url),
                "port": room.port,
                "lostPort": room.lost_port,
                "players": room.players,
                "locked": room.seats.locked,
                "closed": room.closed,
                "hostHasLeft": self._go_back is not None,
                "others": [[other._title, other.room.mode.name] for other in self._others()],
                "storeError": room.store_error,
                "traits": room.mode.traits(None),
            }
