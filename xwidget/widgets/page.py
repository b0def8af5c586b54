"""What every widget shares: settings, and requests from its page. `js/link/link.ts` is the other end."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import anywidget
import traitlets

from xwidget.errors import CrosswordError
from xwidget.handlers.page import Json
from xwidget.library import Library
from xwidget.locales import LANGUAGES, catalogue
from xwidget.puzzle import Puzzle
from xwidget.settings import change_settings
from xwidget.store import settings

STATIC = Path(__file__).parent.parent / "static"

PUBLISHING = threading.RLock()
"""Held while traits are set, so that two threads never publish out of order. There is one for all
widgets, because an observer of one may play in another."""

Handler = TypeVar("Handler", bound=Callable[..., Any])


def request(name: str, slow: bool = False) -> Callable[[Handler], Handler]:
    """Let the page call a method, with keyword arguments, and hear its result or its error.

    Bytes sent along arrive as `data`. A `slow` one, such as a fetch, runs on a thread of its own.
    """

    def mark(method: Handler) -> Handler:
        vars(method)["request"] = (name, slow)
        return method

    return mark


def describe_error(error: BaseException) -> Json:
    expected = isinstance(error, CrosswordError | ValueError)
    message = str(error) if expected else f"{type(error).__name__}: {error}"
    return {"kind": type(error).__name__, "reason": getattr(error, "reason", ""), "message": message}


class Page(anywidget.AnyWidget):
    _settings: Any = traitlets.Dict().tag(sync=True)
    _words: Any = traitlets.Dict().tag(sync=True)
    _areas: ClassVar[tuple[str, ...]] = ()  # the catalogues that its page reads, beside "common"
    _requests: ClassVar[dict[str, tuple[str, bool]]] = {}

    def __init_subclass__(cls, **kwargs: Any) -> None:
        # Given a path, anywidget watches the file with a listener that keeps every widget alive.
        for name in ("_esm", "_css"):
            if isinstance(path := vars(cls).get(name), Path):
                setattr(cls, name, path.read_text(encoding="utf-8"))
        super().__init_subclass__(**kwargs)
        cls._requests = {
            marked[0]: (attribute, marked[1])
            for base in reversed(cls.__mro__)
            for attribute, method in vars(base).items()
            if callable(method) and (marked := getattr(method, "request", None))
        }

    def __init__(self, library: Library | None = None, **kwargs: Any) -> None:
        self._library = library or Library.default()
        self._closed = False
        stored = asdict(settings.load(self._library.store))
        super().__init__(_settings=stored, _words=self._catalogues(stored["locale"]), **kwargs)
        self._library.settings_watchers.append(self._settings_changed)
        self.on_msg(self._receive)

    def close(self) -> None:
        """Remove the widget from the page, and let go of all that it holds."""
        if getattr(self, "comm", None) is not None and not self._closed:
            self._closed = True
            self._release()
            self.layout.close()
        super().close()

    def set_state(self, sync_data: Json) -> None:
        """Traits flow one way: the page speaks in messages, which are never merged."""

    def _release(self) -> None:
        """Stop every thread, timer and watcher. Subclasses extend this."""
        if self._settings_changed in self._library.settings_watchers:
            self._library.settings_watchers.remove(self._settings_changed)

    def _pictured(self) -> Puzzle | None:
        """The puzzle whose empty grid stands in for the widget where there is no kernel."""
        return None

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        from xwidget.widgets.static_picture import static_picture as still

        bundle = super()._repr_mimebundle_(**kwargs)
        puzzle = self._pictured()
        return (bundle[0] | still(puzzle), bundle[1]) if bundle and puzzle else bundle

    def _shown_settings(self) -> Json:
        return asdict(settings.load(self._library.store))

    def _settings_changed(self) -> None:
        with PUBLISHING:
            shown = self._shown_settings()
            self._words, self._settings = self._catalogues(shown["locale"]), shown

    def _catalogues(self, locale: str | None) -> Json:
        """With no locale set, only the page knows which language it will want."""
        areas = ("common", *self._areas)
        languages = [locale] if locale in LANGUAGES else LANGUAGES
        return {lang: {area: catalogue(lang, area) for area in areas} for lang in languages}

    @request("configure")
    def _configure(self, **changes: Any) -> None:
        change_settings(self._library, changes)

    def _receive(self, _widget: object, message: object, buffers: Sequence[bytes] | None) -> None:
        match message:
            case {"ask": str(name), "id": str(id), "args": dict(args)} if name in self._requests:
                attribute, slow = self._requests[name]
                call = (id, getattr(self, attribute), args | ({"data": bytes(buffers[0])} if buffers else {}))
                if slow:
                    self.send({"id": id, "working": True})
                    threading.Thread(target=self._answer, args=call, daemon=True).start()
                else:
                    self._answer(*call)

    def _answer(self, id: str, handler: Callable[..., object], args: Json) -> None:
        """Hosts hide an error in a handler, so it goes to the page. With no `id`, no reply is wanted."""
        try:
            value = handler(**args)
            if id:
                self.send({"id": id, "value": value})
        except Exception as error:
            self.send({"id": id, "error": describe_error(error)})


def refuse_unknown(widget: type[traitlets.HasTraits], names: Any) -> None:
    """traitlets drops an argument that is no trait, with a warning of a kind that is hidden by default."""
    for name in names:
        if not isinstance(getattr(widget, name, None), traitlets.TraitType):
            raise TypeError(f"{widget.__name__}() has no argument {name!r}.")
