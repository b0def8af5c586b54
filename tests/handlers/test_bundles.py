"""The sizes that the page's code is held to."""

import xwidget as xw
from xwidget.handlers.bundles import bundle_part


def test_the_solvers_bundle_is_under_130_kb():
    assert sum(len(bundle_part("crossword", kind).encode()) for kind in ("js", "css")) < 130_000


def test_a_published_page_is_under_175_kb(tmp_path):
    xw.publish(xw.Crossword.sample(), tmp_path / "page.html")
    assert (tmp_path / "page.html").stat().st_size < 175_000
