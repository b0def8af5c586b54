"""A room that is open: its seats, its mode, its server and its place in the store."""

from __future__ import annotations

import hashlib
import os
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import psutil
from tornado.netutil import bind_sockets

from xwidget.errors import CrosswordError, StoreError
from xwidget.library import Library
from xwidget.rooms.address import Address
from xwidget.rooms.guests import Guests
from xwidget.rooms.mode import Json, Mode, Venue
from xwidget.rooms.relay import Socket
from xwidget.rooms.saver import Saver
from xwidget.rooms.seats import HOST, Seat, Seats
from xwidget.rooms.server import Server, Site
from xwidget.store import rooms

_SECRET_BYTES = 16
_VERSION = 1  # of the room's document


class LiveRoom:
    """Opens the room that the store has under `key`, or else a new one.

    `page_of` is given a name for the room in a browser's storage, and returns the guests' page. `watchers`
    hear of changes on the saver's thread, with no lock held. `lock` is taken before a solve's.
    """

    def __init__(
        self,
        library: Library,
        key: str,
        address: Address,
        mode_in: Callable[[Venue], Mode],
        page_of: Callable[[str], str],
    ) -> None:
        stored = rooms.load(library.store, key) or {}
        _refuse_if_open_elsewhere(stored)
        self.address = address
        self.lock = threading.RLock()
        self.watchers: list[Callable[[], None]] = []
        self.seats = Seats((Seat(*seat) for seat in stored.get("seats", ())), stored.get("locked", False))
        self.players: dict[int, Json] = {}
        self.store_error = ""
        self.closed = False
        self._secret: str = stored.get("secret") or secrets.token_urlsafe(_SECRET_BYTES)
        self._opened: float = stored.get("opened") or library.now()
        self._saved: Json = {}
        self._relaying = self._is_over = False
        page = page_of(hashlib.sha256(self._secret.encode()).hexdigest()[:12])

        sockets = _listen(address, stored.get("port"))
        self.port: int = sockets[0].getsockname()[1]
        # The port that the last link had, if another program has it now.
        self.lost_port = None if address.port or stored.get("port") == self.port else stored.get("port")
        site = Site(address.base(self.port), self._secret, page)
        self.url = f"{site.base}{site.secret}/"
        self._server = Server(sockets, site, self)
        self._venue = Venue(
            library.store, key, library.now, self.seats, stored.get("state", {}), self._changed
        )
        self.mode = mode_in(self._venue)
        self._saver = Saver(self._save)
        self._guests = Guests(self._venue, self.mode, self._opened, self._saver.wake)
        self._save()
        self.update()
        self._server.start()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a change that the host makes to the seats or the mode. Pages and the store hear of it."""
        with self.lock:
            if self.closed:
                raise CrosswordError("This room is closed. Run xw.host(…) again to open it.")
            yield
            self._count_players()
        self._saver.wake()
        self._server.soon(self.update)

    def close(self, for_good: bool = True) -> None:
        """Store everything and free the port. Unless it is `for_good`, pages are not told."""
        with self.lock:
            if self.closed:
                return
            self.closed, self._is_over = True, for_good
        with ExitStack() as steps:
            # The first save is acknowledged to the pages, and the second has what came meanwhile.
            for step in reversed(
                [self._saver.close, self._save, self._server.close, self._save, self.mode.close]
            ):
                steps.callback(step)

    def receive(self, socket: Socket, message: str | bytes) -> None:
        with self.lock:
            self._guests.receive(socket, message)
        # Moves that arrive together go out in one message, so a busy room sends fewer.
        if not self._relaying:
            self._relaying = True
            self._server.soon(self._relay)

    def is_seated(self, socket: Socket) -> bool:
        return socket in self._guests.pages

    def leave(self, socket: Socket) -> None:
        with self.lock:
            self._guests.leave(socket)

    def update(self) -> None:
        with self.lock:
            self._count_players()
            self._guests.update(
                self.players, {"_closed": self._is_over, "_not_saving": bool(self.store_error)}
            )

    def _relay(self) -> None:
        self._relaying = False
        with self.lock:
            self._guests.relay()

    def _changed(self) -> None:
        def relay_everything() -> None:
            with self.lock:
                self._guests.relay(everything=True)

        self._server.soon(relay_everything)

    def _count_players(self) -> None:
        here = {HOST, *(page.seat.number for page in self._guests.pages.values() if not self.closed)}
        names = {seat.number: {"name": seat.name} for seat in self.seats}
        standings = self.mode.standings()
        players = {
            n: names.get(n, {}) | standings.get(n, {}) | {"here": n in here} for n in standings | names
        }
        if players != self.players:
            self.players = players
            self.mode.show(players)
            self._saver.wake()

    def _save(self) -> bool:
        """Store the room and its moves, and then acknowledge those. False if the store refused."""
        with self.lock:
            receipts, self._guests.receipts = self._guests.receipts, {}
            document = self._document()
        try:
            try:
                self._save_document(document)
            finally:
                self.mode.save()  # even so, since that is when the host's grid hears of the moves
            self.store_error, stored, receipts = "", receipts, {}
            self._server.soon(lambda: self._acknowledge(stored))
        except StoreError as error:
            self.store_error = str(error)
        finally:
            with self.lock:
                self._guests.receipts = receipts | self._guests.receipts
        for watcher in list(self.watchers):
            watcher()
        return not self.store_error

    def _save_document(self, document: Json) -> None:
        store, key = self._venue.store, self._venue.key
        # This also waits out another kernel's write, which a solve would do under a lock that relaying needs.
        with store.writing():
            if document != self._saved or not rooms.exists(store, key):
                rooms.save(store, key, document, self._venue.now())
        self._saved = document

    def _acknowledge(self, receipts: dict[tuple[Socket, str], int]) -> None:
        with self.lock:
            self._guests.acknowledge(receipts)

    def _document(self) -> Json:
        return {
            "version": _VERSION,
            "secret": self._secret,
            "opened": self._opened,
            "port": self.port,
            "kernel": None if self.closed else _kernel(os.getpid()),
            "locked": self.seats.locked,
            "seats": [[seat.id, seat.number, seat.name, seat.removed] for seat in self.seats.by_id.values()],
            "state": dict(self._venue.state),
        }


def _listen(address: Address, last: int | None) -> list[socket.socket]:
    for port in address.ports(last):
        try:
            return bind_sockets(port, address.interface, socket.AF_INET, backlog=1024)
        except OSError as error:
            why = error.strerror
    raise CrosswordError(f"The room cannot listen on port {port}: {why}. Pass another as port=.")


def _kernel(pid: int) -> list[float] | None:
    """What tells a running process from any other that has had its id."""
    with suppress(psutil.Error):
        if (process := psutil.Process(pid)).status() != psutil.STATUS_ZOMBIE:
            return [pid, process.create_time()]
    return None


def _refuse_if_open_elsewhere(stored: Json) -> None:
    if (kernel := stored.get("kernel")) and kernel[0] != os.getpid() and _kernel(kernel[0]) == kernel:
        raise CrosswordError(
            f"Another kernel (process {kernel[0]}) has this room open. "
            "Close the room there, or shut that kernel down."
        )
