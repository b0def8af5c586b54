"""The one base class of our widgets: it joins a `Page` to anywidget's traits and messages."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakSet

import anywidget
import traitlets
from traitlets.utils.bunch import Bunch

from xwidget.formats.release import Outgoing, Release, not_a_puzzle
from xwidget.handlers.page import Json, Page
from xwidget.puzzle import Puzzle
from xwidget.widgets.static_picture import static_picture

W = TypeVar("W", bound="Widget")


def synced(default: object = None, *, answers: Callable[[Any], object] | None = None) -> Any:
    """A private trait, which handlers set and the page reads.

    If it can hold answers or typed letters, `answers` tells whether a value does.
    """
    return traitlets.Any(default).tag(sync=True, answers=answers)


class Widget(anywidget.AnyWidget):
    """The base of every widget. A subclass calls `_open_page`, serves its handlers, then calls `__init__`.

    The traits that handlers have set by then reach the page in the message that opens the widget.

    A saved notebook keeps a widget's state. So once a widget whose release is private has answers to show,
    the traits that can hold them are None in its state, and reach the page in messages.
    """

    _settings = synced()
    _words = synced()
    _store_id = synced("")
    _store_ends_with_page = synced(False)
    _poll_after = synced(0)
    _withheld = synced(())  # the names of the traits that go in messages

    _inherited: Release | None = None  # from the widget that this one was made from

    # IPython would prefer this method of ipywidgets 7 to `_repr_mimebundle_`, which has the picture.
    _ipython_display_ = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        # Given a path, anywidget watches the file with a listener that keeps every widget alive.
        for name in ("_esm", "_css"):
            if isinstance(path := vars(cls).get(name), Path):
                setattr(cls, name, path.read_text(encoding="utf-8"))
        super().__init_subclass__(**kwargs)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._receive)

    def close(self) -> None:
        """Remove the widget from the page: `widget.close()`. The work done in it stays stored."""
        if hasattr(self, "_page") and not self._page.closed:
            self._page.close()
            if self._shows_answers():  # nbclient saves a closed widget too, and a lock may come later
                self._withhold(set())
            self.layout.close()
        super().close()

    def set_state(self, sync_data: Json) -> None:
        """Ignore state from the page, which speaks in messages, since hosts never merge those."""

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Json:
        """What hosts may save with the notebook."""
        state: Json = super().get_state(key, drop_defaults)
        return state | dict.fromkeys(state.keys() & self._withheld)

    def _release(self) -> Release:
        """What may leave this widget, by any outlet."""
        return self._inherited or Release()

    def _outgoing(self) -> Outgoing:
        """The puzzle for a file or a page, with its release."""
        raise not_a_puzzle(self)

    def _share_release(self, other: W) -> W:
        """Have a widget that shows this one's answers keep them as it does, now or from a later lock on."""
        self._heirs.add(other)
        self._update_heirs()
        return other

    def _update_heirs(self) -> None:
        for heir in list(self._heirs):
            if not heir._inherited and (release := self._release()).private:
                heir._inherited = release
                heir._page.resend()

    def _open_page(self, traits: Collection[str] = ()) -> Page:
        """Make the page. `traits` names the arguments for traitlets, which drops unknown ones unsaid."""
        for name in traits:
            if not self.has_trait(name):
                raise TypeError(f"{type(self).__name__}() has no argument {name!r}.")
        self._heirs: WeakSet[Widget] = WeakSet()
        self._page = Page(lambda message: self.send(message), self._publish)
        return self._page

    def _receive(self, _widget: object, message: object, buffers: Sequence[bytes] | None) -> None:
        self._page.receive(message, bytes(buffers[0]) if buffers else None)

    def _publish(self, values: Json, again: Collection[str]) -> Callable[[], None]:
        """Set traits and send them in one message. Observers hear only once all have their new values.

        Such a change is marked `published`, to tell it from a user's assignment.
        """
        changes = [
            Bunch(type="change", owner=self, name=name, old=old, new=new, published=True)
            for name, new in values.items()
            if (old := getattr(self, name)) != new
        ]
        self._trait_values.update((change.name, change.new) for change in changes)
        names = {*again, *(change.name for change in changes)}
        if self._shows_answers() and self._release().private:
            self._withhold(names)
        else:
            self._send_traits(names)

        def tell_observers() -> None:
            self._update_heirs()
            for change in changes:
                traitlets.HasTraits.notify_change(self, change)

        return tell_observers

    def _shows_answers(self) -> bool:
        """Whether the state that hosts save has answers or typed letters in it."""
        telling = {} if self._withheld else self.traits(answers=callable)
        values = ((getattr(self, name), trait.metadata["answers"]) for name, trait in telling.items())
        return any(value and has_answers(value) for value, has_answers in values)

    def _withhold(self, changed: set[str]) -> None:
        """Take every trait that can hold answers out of the state, and send the `changed` ones too."""
        withheld = self._trait_values["_withheld"] = self.trait_names(answers=callable)
        self._send_traits(changed | {"_withheld", *withheld}, emptied=withheld)

    def _send_traits(self, names: set[str], emptied: Collection[str] = ()) -> None:
        """Send traits. A withheld one goes before it is `emptied` in the state, so the page has it."""
        if not self.comm:
            return
        if withheld := names.intersection(self._withheld):
            self.send({"withheld": {name: getattr(self, name) for name in withheld}})
        if in_state := names.intersection(self.keys).difference(withheld).union(emptied):
            self.send_state(in_state)

    def _pictured(self) -> Puzzle | None:
        """The puzzle whose empty grid stands in for the widget where there is no kernel."""
        return None

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        puzzle = self._pictured()
        return (bundle[0] | static_picture(puzzle), bundle[1]) if bundle and puzzle else bundle
