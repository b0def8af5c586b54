"""The widget for exploring a table of puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from xwidget import analysis
from xwidget.formats.release import Outgoing, Release
from xwidget.handlers.bundles import STATIC
from xwidget.handlers.explorer import ExplorerHandler
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.widgets.base import Widget, synced
from xwidget.widgets.crossword import Crossword, NoPuzzleYet
from xwidget.widgets.embedding import Embedding

if TYPE_CHECKING:
    import pandas as pd


class Explorer(Widget):
    """A table of puzzles to search, filter, sort and play in place. `xw.browse(table)` makes one.

    `view` is a DataFrame of the rows that the search and filters leave, in their order. It is a trait, so it
    can be observed. `crossword` is the `Crossword` that plays them, and its `next()` goes down the view.

    >>> explorer = xw.browse(xw.archive("haberturk"))
    >>> explorer.observe(lambda change: print(len(change.new)), "view")
    """

    _esm = STATIC / "explorer.js"
    _css = STATIC / "explorer.css"

    view: Any = traitlets.Any(read_only=True, help="The rows that the search and filters leave, in order.")

    _table = synced()
    _standings = synced()  # those that have changed since `_table` was made, by row
    _gained = synced()  # the values that have become known since then, by column and row
    _shown = synced()  # the last query, for a page that is reloaded
    _row = synced()
    _revision = synced()  # set by the page, so that marimo reruns the cells that use the widget

    def __init__(self, table: pd.DataFrame, *, library: Library | None = None) -> None:
        library = library or Library.default()
        self._explored = analysis.explored.ExploredTable(table, library.catalog)
        self.crossword = crossword = Crossword._opened_on(NoPuzzleYet(), {"library": library})
        crossword._browse.start_at("")
        crossword._configuring.add_area("explorer")
        self._handler = ExplorerHandler(
            self._open_page(), library, self._explored, crossword._opening, crossword._next
        )
        self._handler.watchers.append(self._update_view)
        crossword.observe(lambda _: self._handler.update_standings(), "status")

        # This page is the Crossword's too: it has its traits and messages, and asks its handlers.
        crossword._page.serve(self._handler)
        self._embedding = Embedding(crossword, self.send, self._publish)
        traits = self._embedding.connect()
        answers = {name: crossword.trait_metadata(name, "answers") for name in traits}
        self.add_traits(**{n: synced(answers=answers[n]) for n in answers if not self.has_trait(n)})
        self._publish(traits, ())
        self._update_view()
        super().__init__()

    def close(self) -> None:
        """Remove the explorer from the page, and close its `crossword`: `explorer.close()`."""
        if hasattr(self, "crossword"):
            self.crossword.close()
        super().close()

    def __repr__(self) -> str:
        shown = len(self.view) if self.view is not None else 0
        return f"<Explorer of {len(getattr(self, '_explored', ()))} puzzles, {shown} in view>"

    def _receive(self, widget: object, message: object, buffers: Sequence[bytes] | None) -> None:
        self._embedding.deliver(message, bytes(buffers[0]) if buffers else None)

    def _update_view(self) -> None:
        self.set_trait("view", self._explored.view(self._handler.rows))

    def _release(self) -> Release:
        return self.crossword._release()

    def _outgoing(self) -> Outgoing:
        return self.crossword._outgoing()

    def _pictured(self) -> Puzzle | None:
        return self.crossword.puzzle
