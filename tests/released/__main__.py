"""Pin a release: run `program` and `stored` against that commit's code, and keep what they give."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).parents[2]


def pin(commit):
    """Check the commit out, and run this module again with that copy of xwidget first on the path."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "xwidget", "docs"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        env = os.environ | {"PYTHONPATH": os.pathsep.join([folder, str(ROOT)])}
        command = [sys.executable, "-m", "tests.released", commit, "--checked-out"]
        subprocess.run(command, cwd=folder, env=env, check=True)


def write_fixtures(target):
    from tests.released import program, stored, surface
    from tests.standin import StandIn

    target.mkdir(parents=True, exist_ok=True)
    with StandIn() as site:
        os.environ.update(site.env, MPLBACKEND="Agg", XWIDGET_DIR="program")
        write_json(target / "surface.json", surface.describe_all(program.run()))
        os.environ["XWIDGET_DIR"] = "written"
        stored.write()
    with closing(sqlite3.connect("written/xwidget.sqlite3")) as db:
        db.execute("VACUUM INTO 'xwidget.sqlite3'")
    shutil.copy("xwidget.sqlite3", target)
    write_json(target / "stored.json", stored.read())
    manual = "".join(Path("docs", page).read_text(encoding="utf-8") for page in ("playing.md", "teaching.md"))
    classes = sorted(set(re.findall(r"`\.?(xw-[a-z]+)`", manual)))
    variables = sorted(set(re.findall(r"--xw-[a-z]+", manual)))
    write_json(target / "page.json", {"classes": classes, "variables": variables})


def write_json(path, entries):
    """One line for each entry, so that the file stays short."""
    lines = (
        f"{json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}" for name, value in entries.items()
    )
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if "--checked-out" in sys.argv:
    write_fixtures(ROOT / "fixtures" / "released" / sys.argv[1])
else:
    pin(sys.argv[1])
