"""An exercise's inspector, for its author."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.handlers.bundles import STATIC
from xwidget.handlers.inspector import InspectorHandler
from xwidget.handlers.printing import PrintHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.library import Library
from xwidget.teaching.plan import Plan
from xwidget.widgets.base import Widget


class Inspector(Widget):
    """The author's view of an exercise, as `Exercise.edit` returns it.

    It shows the answers. Its page asks for them, since a trait would be saved with the notebook.
    """

    _esm = STATIC / "inspector.js"
    _css = STATIC / "inspector.css"

    def __init__(self, plan: Plan, adopt: Callable[[Plan], None], library: Library) -> None:
        page = self._open_page()
        self._editing = InspectorHandler(plan, adopt)
        page.serve(SettingsHandler(page, library, ("inspector",)), self._editing)
        page.serve(PrintHandler(self._editing.outgoing))
        super().__init__()

    @property
    def has_errors(self) -> bool:
        """Whether it shows an error. Until that is fixed, the exercise is not saved or handed out."""
        return bool(self._editing.error)

    def __repr__(self) -> str:
        return "<Inspector of an exercise>"
