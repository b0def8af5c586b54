import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.standin import StandIn

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("quick")
os.environ["MPLBACKEND"] = "Agg"

ROOT = Path(__file__).parent.parent
# The default word lists take seconds to build, so all tests and runs share them.
os.environ.setdefault("XWIDGET_WORDS_DIR", str(ROOT / ".pytest_cache" / "words"))
SITES = ("CROSSHARE", "HABERTURK", "CUMHURIYET", "SABAH")
# For a kernel or a script, which pytest's own filter does not reach.
FAIL_ON_DEPRECATION = (
    "import warnings; warnings.filterwarnings('error', category=DeprecationWarning, module='xwidget')"
)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Each test has a store of its own, and no source points beyond this machine."""
    monkeypatch.setenv("XWIDGET_DIR", str(tmp_path / "store"))
    for site in SITES:
        monkeypatch.setenv(f"XWIDGET_{site}_URL", "http://127.0.0.1:0")


@pytest.fixture(scope="session")
def shared():
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs ../shared, whose third-party files are not part of this repository")
    return folder


@pytest.fixture
def site(isolated, monkeypatch):
    """All four sources, pointed at a stand-in."""
    with StandIn() as standin:
        for name, url in standin.env.items():
            monkeypatch.setenv(name, url)
        yield standin


@pytest.fixture
def only_typsts_fonts(monkeypatch):
    """A computer with no fonts of its own."""
    import typst

    from xwidget.formats.printing.pdf import typesetter

    fonts = typst.Fonts(include_system_fonts=False)
    monkeypatch.setattr(typst, "Fonts", lambda: fonts)
    typesetter._fonts.cache_clear()
    yield
    typesetter._fonts.cache_clear()
