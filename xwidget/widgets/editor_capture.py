"""How an `Editor` begins on a picture, and its stored sets of parameters for that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack

from xwidget.arguments import spelled_out
from xwidget.draft.draft import Draft
from xwidget.handlers.capture import first_draft, open_picture
from xwidget.library import Library
from xwidget.setting.capture import parameter_sets as sets
from xwidget.setting.capture.parameters import NAMES, Parameters
from xwidget.setting.start import Start
from xwidget.store.drafts import Record
from xwidget.widgets.editor_options import ParameterOptions

if TYPE_CHECKING:
    from xwidget.setting.capture.capture import Capture


def captured_start(
    image: object, clues: str | None, parameters: str | Parameters | None, options: Mapping[str, Any]
) -> tuple[Capture, Start, dict[str, Any]]:
    """The capture of a picture, the start on its grid, and the `options` that are left for the editor."""
    others = {**options}
    changes = {option: others.pop(option) for option in (*NAMES, "number") if option in others}
    stored = sets.resolve((options.get("library") or Library.default()).store, parameters)
    capture = open_picture(image).changed(stored | changes | {"clues": clues})
    capture, draft = first_draft(capture, Draft.blank())
    return capture, Start(Record(draft, edited=True)), others


@spelled_out
def save_parameters(
    name: str, /, library: Library | None = None, **parameters: Unpack[ParameterOptions]
) -> None:
    """Store arguments of `capture` under a name: `Editor.save_parameters("Times", rows=15, cols=15)`."""
    library = library or Library.default()
    sets.save(library.store, name, parameters, library.now())


def parameter_sets(library: Library | None = None) -> list[str]:
    """The names of the stored sets of parameters: `Editor.parameter_sets()`."""
    return sets.names((library or Library.default()).store)


def load_parameters(name: str, library: Library | None = None) -> dict[str, Any]:
    """A stored set of parameters: `Editor.load_parameters("Times")`."""
    return sets.load((library or Library.default()).store, name)


def delete_parameters(name: str, library: Library | None = None) -> None:
    """Delete a stored set of parameters: `Editor.delete_parameters("Times")`."""
    sets.delete((library or Library.default()).store, name)
