import pytest

import xwidget as xw
from xwidget.library import Library
from xwidget.widgets.base import Widget


@pytest.mark.parametrize(
    "make", [xw.Crossword.sample, xw.browse, xw.Exercise.starter, xw.Editor, lambda: xw.browse(xw.history())]
)
def test_a_page_knows_its_store_from_the_start(make, monkeypatch):
    """It looks for unsaved letters under that id at once, and would lose them with any other."""
    ids, open_comm = set(), Widget.open
    monkeypatch.setattr(Widget, "open", lambda widget: (ids.add(widget._store_id), open_comm(widget)))
    make()
    assert ids == {Library.default().store.id}
