"""Pin a release: keep its manual's examples, and the store and the files that its own code writes."""

import json
import os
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
        parts = ["xwidget", "js", "docs", "README.md"]
        archive = subprocess.check_output(["git", "archive", commit, *parts], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        env = os.environ | {"PYTHONPATH": os.pathsep.join([folder, str(ROOT)])}
        command = [sys.executable, "-m", "tests.released", commit, "--checked-out"]
        subprocess.run(command, cwd=folder, env=env, check=True)


def write_fixtures(target):
    from tests.released import files, manual, stored
    from tests.standin import StandIn

    shutil.rmtree(target, ignore_errors=True)
    (target / "examples").mkdir(parents=True)
    pages = {path.stem: path.read_text("utf-8") for path in [Path("README.md"), *Path("docs").glob("*.md")]}
    for name, text in pages.items():
        if script := manual.examples(text):
            (target / "examples" / f"{name}.txt").write_text(script, encoding="utf-8")
    write_json(target / "manual.json", manual.names(pages))

    with StandIn() as site:
        os.environ.update(site.env, MPLBACKEND="Agg", XWIDGET_DIR="written")
        stored.write()
        files.write(Path("files"))
    shutil.copytree("files", target / "files")
    with closing(sqlite3.connect("written/xwidget.sqlite3")) as db:
        db.execute("VACUUM INTO ?", (str(target / "xwidget.sqlite3"),))
    write_json(target / "stored.json", stored.read())
    os.environ["XWIDGET_DIR"] = "imported"
    write_json(target / "files.json", files.read(Path("files")))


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
