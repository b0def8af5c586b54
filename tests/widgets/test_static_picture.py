"""What IPython keeps of a widget for a reader with no kernel."""

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

from xwidget import Crossword, Editor, Exercise


@pytest.mark.parametrize(
    "make", [Crossword.sample, lambda: Editor(2, 2), lambda: Exercise.from_words({"cat": "Mouser"})]
)
def test_a_widget_leaves_its_picture_under_ipywidgets_7_too(make, monkeypatch):
    if not hasattr(ipywidgets.Widget, "_ipython_display_"):
        # Version 7 displays itself through this method, which IPython prefers to any bundle.
        monkeypatch.setattr(ipywidgets.Widget, "_ipython_display_", lambda self: None, raising=False)
    widget = make()
    shown, _ = DisplayFormatter().format(widget)
    assert shown["application/vnd.jupyter.widget-view+json"]["model_id"] == widget.model_id
    assert "<svg" in shown["image/svg+xml"]
    assert "<table" in shown["text/html"]
