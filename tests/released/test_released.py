import json
import shutil
from pathlib import Path

import pytest

import xwidget as xw
from tests.released import program, stored, surface
from xwidget.sources import registry

FIXTURES = Path(__file__).parents[2] / "fixtures"
RELEASES = sorted((FIXTURES / "released").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


@each_release
def test_programs_keep_working(release, site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_sources", dict(registry._sources))
    now = surface.describe_all(program.run())
    assert list(surface.breaks(pinned(release, "surface"), now)) == []


@each_release
def test_a_released_store_opens_whole(release, tmp_path):
    (tmp_path / "store").mkdir()
    shutil.copy(release / "xwidget.sqlite3", tmp_path / "store")
    assert stored.read() == pinned(release, "stored")
    assert xw.practice("haberturk", 4).puzzle.words


def test_a_store_of_schema_6_opens_whole(tmp_path):
    """The first release's store as schema 6 left it, with its finished logs packed."""
    (tmp_path / "store").mkdir()
    shutil.copy(FIXTURES / "store-v6.sqlite3", tmp_path / "store" / "xwidget.sqlite3")
    assert stored.read() == pinned(FIXTURES / "released" / "6ad045e", "stored")


@each_release
def test_the_styles_read_every_released_variable(release):
    styles = "".join(
        path.read_text(encoding="utf-8") for path in Path(xw.__file__).parent.glob("static/*.css")
    )
    variables = pinned(release, "page")["variables"]
    assert [name for name in variables if f"var({name}," not in styles and f"var({name})" not in styles] == []


@pytest.mark.parametrize(
    ("changed", "fault"),
    [
        (lambda b, a=1: None, "a has moved"),
        (lambda a, *, b=2: None, "b has moved"),
        (lambda a, b=3: None, "b was 2 by default"),
        (lambda a, b=2, *, c: None, "c is new and required"),
        (lambda a: None, "b is gone"),
    ],
)
def test_a_changed_signature_is_noticed(changed, fault):
    def described(call):
        return surface.describe_all({"x": type("X", (), {"call": staticmethod(call)})()})

    assert f"x.call: {fault}" in surface.breaks(described(lambda a, b=2: None), described(changed))
