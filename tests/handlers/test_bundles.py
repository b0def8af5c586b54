"""The size that the solver's code is held to."""

from xwidget.handlers.bundles import bundle_part


def test_the_solvers_bundle_is_under_130_kb():
    assert sum(len(bundle_part("crossword", kind).encode()) for kind in ("js", "css")) < 130_000
