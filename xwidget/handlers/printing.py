"""A print for the page to download. `js/ui/print.ts` is the other end."""

from __future__ import annotations

import base64
from collections.abc import Callable

from xwidget.errors import PuzzleError
from xwidget.formats.release import Outgoing
from xwidget.handlers.page import Json, request
from xwidget.handlers.publish import download_name
from xwidget.notes import Notes, for_a_page

_SUFFIXES = (".pdf", ".html")


class PrintHandler:
    """Serves the menu's print. `outgoing` gives the widget's puzzle as it stands.

    `may_see_answers` is for a page whose user does not own the answers, as a student does not.
    """

    def __init__(self, outgoing: Callable[[], Outgoing], may_see_answers: Callable[[], bool] | None = None):
        self._outgoing = outgoing
        self._may_see_answers = may_see_answers

    @request
    def print(self, suffix: str, options: Json, agreed: bool = False) -> Json:
        """Send the file. Answers that are withheld go into it only once their owner has `agreed`."""
        from xwidget.formats.printing import Options, printed  # which showing a puzzle does not need

        if suffix not in _SUFFIXES:
            raise ValueError(f"suffix is one of {', '.join(_SUFFIXES)}; not {suffix!r}.")
        outgoing, chosen = self._outgoing(), Options.of(options)
        if chosen.shows_answers and self._may_see_answers and not self._may_see_answers():
            raise PuzzleError("The answers of this exercise cannot be printed from here.")
        if chosen.shows_answers and outgoing.holds_back and not agreed:
            return {"needsAgreement": True}
        notes: Notes = []
        data = printed(outgoing, suffix, chosen, notes.append)
        has_key = chosen.letters == "solution" or chosen.answer_key
        ending = "-manuscript" if chosen.manuscript else "-key" if has_key else ""
        name = download_name(outgoing.whole) + ending + suffix
        return {"file": name, "data": base64.b64encode(data).decode(), **for_a_page(notes)}
