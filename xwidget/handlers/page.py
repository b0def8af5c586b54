"""Python's end of the link to one widget's page. `js/link/link.ts` is the other end.

Traits flow one way, to the page. The page speaks only in requests, each of which calls a handler's method.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from xwidget.errors import CrosswordError
from xwidget.handlers.task import Task
from xwidget.notes import without_python

Json = dict[str, Any]
Method = TypeVar("Method", bound=Callable[..., Any])
Publish = Callable[[Json, Collection[str]], Callable[[], None]]
"""Sets traits, and sends those that changed and those named. Returns the call that tells observers."""

_QUICK_SECONDS = 0.1
_CANCELLED = {"kind": "Cancelled", "reason": "", "message": ""}


def request(method: Method) -> Method:
    """Let the page call a handler's method by its name, and hear its result or its error.

    Bytes that are sent along arrive as `data`. Slow work, such as a fetch, is returned as a `Task`.
    """
    vars(method)["is_request"] = True
    return method


def describe_error(error: BaseException) -> Json:
    expected = isinstance(error, CrosswordError | ValueError)
    message = without_python(str(error)) if expected else f"{type(error).__name__}: {error}"
    return {"kind": type(error).__name__, "reason": getattr(error, "reason", ""), "message": message}


class Page:
    """Calls the handlers that it serves, and carries their traits and messages the other way.

    A handler is any object with `@request` methods. If it has `poll` or `close`, they are called when the
    page polls for no task, and when the widget closes.
    """

    def __init__(self, send: Callable[[Json], None], publish: Publish) -> None:
        self.closed = False
        self._outlets = [(send, publish)]
        self._handlers: list[object] = []
        self._requests: dict[str, Callable[..., object]] = {
            "ping": lambda: None,
            "poll": self._poll,
            "cancel": self._cancel,
            "send_traits": lambda names: self.resend(*names),
        }
        self._tasks: dict[str, Task[Any]] = {}
        self._lock = threading.RLock()
        self._update: tuple[Json, set[str]] | None = None

    def add_outlet(self, send: Callable[[Json], None], publish: Publish) -> None:
        """Let a second widget, which shows this page inside its own, hear all that the first does."""
        self._outlets.append((send, publish))

    def send(self, message: Json) -> None:
        for send, _ in self._outlets:
            send(message)

    def serve(self, *handlers: object) -> None:
        self._handlers += handlers
        for handler in handlers:
            for name, member in vars(type(handler)).items():
                if getattr(member, "is_request", False):
                    self._requests[name] = getattr(handler, name)

    @contextmanager
    def updating(self) -> Iterator[None]:
        """The traits set in this block reach the page together, and no other thread sets any meanwhile.

        Observers hear afterwards, with no lock held, since one may play in another widget. For the same
        reason, no solve or draft is changed inside the block.
        """
        with self._lock:
            if self._update is not None:
                yield
                return
            update: tuple[Json, set[str]] = ({}, set())
            self._update = update
            try:
                yield
            finally:
                self._update = None
            published = [publish(*update) for _, publish in self._outlets]
        for tell_observers in published:
            tell_observers()

    def set(self, **traits: Any) -> None:
        with self.updating():
            assert self._update
            self._update[0].update(traits)

    def resend(self, *names: str) -> None:
        """Send traits although they have not changed."""
        with self.updating():
            assert self._update
            self._update[1].update(names)

    def receive(self, message: object, data: bytes | None = None) -> None:
        match message:
            case {"ask": str(name), "id": str(id), "args": dict(args)} if name in self._requests:
                arguments = args if data is None else args | {"data": data}
                self._answer(id, lambda: self._requests[name](**arguments))

    def close(self) -> None:
        self.closed = True
        while self._tasks:
            self._tasks.popitem()[1].cancelled.set()
        self._call_handlers("close")

    def _answer(self, id: str, call: Callable[[], object]) -> None:
        """Call a request, and reply if it has an `id`. An error goes to the page, since hosts hide it."""
        try:
            value = call()
            if isinstance(value, Task):
                self._tasks[id] = value
                value.start()
                self._follow(id, _QUICK_SECONDS)
            elif id:
                self.send({"id": id, "value": value})
        except Exception as error:
            self.send({"id": id, "error": describe_error(error)})

    def _follow(self, id: str, patience: float = 0) -> None:
        """Finish a task if its work is done. Otherwise the page is to poll again."""
        if not (task := self._tasks.get(id)):
            return
        if not task.is_done(patience):
            self.send({"id": id, "working": True} | ({"progress": task.progress} if task.progress else {}))
        elif self._tasks.pop(id, None):
            self._answer(id, task.finish)

    def _poll(self, ids: Collection[str] = ()) -> None:
        for id in ids:
            self._follow(id)
        if not ids:
            self._call_handlers("poll")

    def _cancel(self, id: str) -> None:
        if task := self._tasks.pop(id, None):
            task.cancelled.set()
            self.send({"id": id, "error": _CANCELLED})

    def _call_handlers(self, name: str) -> None:
        for handler in self._handlers:
            if method := getattr(handler, name, None):
                method()
