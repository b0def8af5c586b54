"""A wheel and a git URL each install in a clean environment with no node, and run the tour."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
RUN_TOUR = """
import json, sys, xwidget
assert "site-packages" in xwidget.__file__
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        exec("".join(cell["source"]))
assert len(cw._esm) > 10_000 and cw.letters[0][2] == "L"
assert xwidget.Crossword.today("haberturk").puzzle
"""


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_installing(route, site, tmp_path):
    tools = tmp_path / "bin"
    tools.mkdir()
    for tool in ("git", "basename", "sed", "uname"):  # git's scripts need the rest
        (tools / tool).symlink_to(shutil.which(tool))

    def run(*command):
        env = os.environ | {"PATH": str(tools), "PYTHONPATH": ""}
        result = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr

    uv = (sys.executable, "-m", "uv", "--no-config")
    run(*uv, "venv", "--python", sys.executable, "clean")
    if route == "wheel":
        run(*uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, ROOT)
    package = next(tmp_path.glob("*.whl")) if route == "wheel" else f"git+{ROOT.as_uri()}"
    run(*uv, "pip", "install", "--python", "clean", package)
    assert list(tmp_path.glob("clean/lib/*/site-packages/xwidget/py.typed"))
    run(tmp_path / "clean/bin/python", "-c", RUN_TOUR, ROOT / "notebooks/tour.ipynb")
