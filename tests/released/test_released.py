import json
import shutil
from pathlib import Path

import pytest

import xwidget as xw
from tests.released import files, manual, stored
from xwidget.sources import registry

pytestmark = pytest.mark.filterwarnings("ignore::xwidget.PuzzleWarning")

RELEASED = Path(__file__).parents[2] / "fixtures" / "released"
EXAMPLES = sorted(RELEASED.glob("*/examples/*.txt"))
each_release = pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)

# The steps of CHANGELOG.md, as they change the examples of each release.
UPGRADES = {
    "6ad045e/teaching": {'"birds.html"': '"birds.astl.html"'},
    "6ad045e/setting": {'solution="key.xword")': 'solution="key.xword", passphrase="")'},
}


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def page_of(path):
    return f"{path.parents[1].name}/{path.stem}"


@pytest.mark.parametrize("path", EXAMPLES, ids=page_of)
def test_the_manuals_examples_run(path, site, monkeypatch):
    monkeypatch.setattr(registry, "_sources", dict(registry._sources))
    script = path.read_text(encoding="utf-8")
    for old, new in UPGRADES.get(page_of(path), {}).items():
        assert old in script
        script = script.replace(old, new)
    exec(compile(script, path, "exec"), {})


@each_release
def test_what_the_manual_named_is_there(release):
    assert [name for name in pinned(release, "manual")["members"] if not manual.exists(name)] == []


@each_release
def test_a_released_store_opens_whole(release, tmp_path):
    (tmp_path / "store").mkdir()
    shutil.copy(release / "xwidget.sqlite3", tmp_path / "store")
    assert stored.read() == pinned(release, "stored")
    assert xw.practice("haberturk", 4).puzzle.words
    solved = xw.archive("haberturk", "2024-03").iloc[0]
    assert solved[["editor", "grid", "debuts", "hardness"]].notna().all()
    assert solved["familiar"] == 1


@each_release
def test_released_files_open_whole(release):
    assert files.read(release / "files") == pinned(release, "files")


@each_release
def test_the_styles_read_every_released_variable(release):
    styles = "".join(
        path.read_text(encoding="utf-8") for path in Path(xw.__file__).parent.glob("static/*.css")
    )
    variables = pinned(release, "manual")["variables"]
    assert [name for name in variables if f"var({name}," not in styles and f"var({name})" not in styles] == []


@pytest.mark.parametrize(("schema", "release"), [(6, "6ad045e"), (7, "91f7746")])
def test_a_store_that_was_migrated_opens_whole(schema, release, tmp_path):
    (tmp_path / "store").mkdir()
    shutil.copy(RELEASED.parent / f"store-v{schema}.sqlite3", tmp_path / "store" / "xwidget.sqlite3")
    assert stored.read() == pinned(RELEASED / release, "stored")
