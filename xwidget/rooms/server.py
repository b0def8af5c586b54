"""The web server of one room: a page and a WebSocket under a secret path, and nothing else.

It has a thread and an event loop of its own, so it serves while a cell runs.
"""

from __future__ import annotations

import asyncio
import hmac
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.iostream import StreamBufferFullError
from tornado.web import Application, Finish, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from xwidget.rooms import limits
from xwidget.rooms.address import origin_of
from xwidget.rooms.relay import Socket
from xwidget.sync.throttle import Throttle

_UPDATE_MS = 200
_PING_SECONDS = 15
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",  # a link to a dictionary must not carry the secret there
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
        "img-src data: http: https:; connect-src 'self' ws: wss:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
}


class Served(Protocol):
    """What a server needs of its room. All of it is called on the server's thread."""

    def receive(self, socket: Socket, message: str | bytes) -> None: ...
    def is_seated(self, socket: Socket) -> bool: ...
    def leave(self, socket: Socket) -> None: ...
    def update(self) -> None: ...


class Site(NamedTuple):
    """`base` is the link without its `secret`. A proxy may pass on its path, or take that off."""

    base: str
    secret: str
    page: str

    def has(self, path: str, name: str) -> bool:
        """Whether a request's path is that of `name`, under the secret."""
        prefixes = {"/", urlsplit(self.base).path}
        paths = (f"{prefix}{self.secret}{name}".encode() for prefix in prefixes)
        return any(hmac.compare_digest(path.encode(), each) for each in paths)


class Server:
    """Serves `site` on sockets that are bound already, from `start` until `close`."""

    def __init__(self, sockets: list[socket.socket], site: Site, room: Served) -> None:
        self.site = site
        self.room = room
        self.pages: set[_PageSocket] = set()
        self.nameless: set[_PageSocket] = set()
        self._sockets = sockets
        self._loop = asyncio.SelectorEventLoop()  # which Tornado needs, and is not Windows' default
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="xwidget room", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def soon(self, call: Callable[[], None]) -> None:
        """Have the server's thread make a call, unless it has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(call)

    def close(self) -> None:
        """Cut off every page, and return once the port is free."""
        self.soon(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        application = Application(
            [(r".*/socket", _PageSocket, {"server": self}), (r".*", _PageRequest, {"server": self})],
            default_handler_class=_PageRequest,
            default_handler_args={"server": self},
            log_function=lambda _: None,  # a log would put the secret in a cell's output
            compress_response=True,
            websocket_max_message_size=limits.MESSAGE_BYTES,
            websocket_ping_interval=_PING_SECONDS,
        )
        http = HTTPServer(application, max_body_size=1024, idle_connection_timeout=30, body_timeout=30)
        http.add_sockets(self._sockets)
        updating = PeriodicCallback(self.room.update, _UPDATE_MS)
        updating.start()
        await self._closing.wait()
        updating.stop()
        http.stop()
        self.room.update()
        for page in list(self.pages):
            page.cut_off()
        await http.close_all_connections()
        await asyncio.sleep(0.01)  # for the sockets' readers to end


class _Guarded(RequestHandler):
    """Answers a request without the secret with an empty 404, whatever else it says."""

    def initialize(self, server: Server) -> None:
        self.server = server

    def set_default_headers(self) -> None:
        self.clear_header("Server")

    def require(self, *names: str) -> None:
        if self.request.method != "GET" or not any(self.server.site.has(self.request.path, n) for n in names):
            self.set_status(404)
            raise Finish

    def write_error(self, status_code: int, **_: Any) -> None:
        self.set_status(404)

    def log_exception(self, *_: Any) -> None:
        """Keep a request's path, which holds the secret, out of the notebook."""


class _PageRequest(_Guarded):
    def prepare(self) -> None:
        self.require("/", "")

    def get(self) -> None:
        for name, value in _HEADERS.items():
            self.set_header(name, value)
        self.write(self.server.site.page)


class _PageSocket(_Guarded, WebSocketHandler):
    def prepare(self) -> None:
        self.require("/socket")
        if len(self.server.nameless) >= limits.NAMELESS_SOCKETS:
            self.set_status(503)
            raise Finish

    def check_origin(self, origin: str) -> bool:
        """Only the room's own page may connect, at the address that it was asked for or at the public one."""
        with suppress(ValueError):
            return super().check_origin(origin) or origin_of(origin) == origin_of(self.server.site.base)
        return False

    def open(self, *_: str, **__: str) -> None:
        assert self.ws_connection and self.ws_connection.stream
        self._stream = self.ws_connection.stream
        self._stream.max_write_buffer_size = limits.UNSENT_BYTES
        self._throttle = Throttle()
        self.set_nodelay(True)
        self.server.pages.add(self)
        self.server.nameless.add(self)
        asyncio.get_running_loop().call_later(limits.SECONDS_TO_JOIN, self._cut_off_if_nameless)

    async def on_message(self, message: str | bytes) -> None:
        # Tornado reads nothing more from this page meanwhile.
        while not self._throttle.allows(1 / limits.MESSAGES_A_SECOND):
            await asyncio.sleep(1 / limits.MESSAGES_A_SECOND)
        if self.ws_connection:
            self.server.room.receive(self, message)
        if self in self.server.nameless and self.server.room.is_seated(self):
            self.server.nameless.remove(self)

    def on_close(self) -> None:
        self.server.pages.discard(self)
        self.server.nameless.discard(self)
        self.server.room.leave(self)

    def send(self, message: bytes) -> None:
        try:
            self.write_message(message).add_done_callback(_ignore_failure)
        except (WebSocketClosedError, StreamBufferFullError):
            self.cut_off()

    def cut_off(self) -> None:
        self._stream.close()

    def _cut_off_if_nameless(self) -> None:
        if self in self.server.nameless:
            self.cut_off()


def _ignore_failure(writing: asyncio.Future[None]) -> None:
    """A page that has gone is no error, but asyncio would print one in the notebook."""
    if not writing.cancelled():
        writing.exception()
