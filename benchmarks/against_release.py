"""A long record, in this version and in the first release: `python -m benchmarks.against_release [SOLVES]`.

The release is taken from git. It makes the record and exports it, and each version then imports that file
into an empty store, in a process of its own. This version also imports its own export of the same solves.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

RELEASE = "6ad045e"
ROOT = Path(__file__).parent.parent

MAKE = """
import sys, pathlib, xwidget as xw
from benchmarks.record import fill
fill(pathlib.Path(sys.argv[1]), int(sys.argv[2]))
xw.export_record(sys.argv[3])
"""
MEASURE = """
import json, sys, time, pandas as pd, xwidget as xw
xw.history(), xw.moves(), xw.clues()
jobs = {"import_record()": lambda: xw.import_record(sys.argv[1])}
jobs |= {"moves()": xw.moves, "first clues()": xw.clues}
found = {}
for name, job in jobs.items():
    start = time.process_time()
    result = job()
    seconds = time.process_time() - start
    table = pd.DataFrame(result).drop(columns="puzzle", errors="ignore")
    found[name] = seconds, int(pd.util.hash_pandas_object(table).sum())
    del result, table
if sys.argv[2:]:
    xw.export_record(sys.argv[2])
print(json.dumps(found))
"""


def run(code_folder, script, *arguments):
    """Run a script with the xwidget of `code_folder` and an empty store, and return what it prints."""
    with tempfile.TemporaryDirectory() as store:
        env = os.environ | {"PYTHONPATH": str(code_folder), "XWIDGET_DIR": store}
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.check_output(command, cwd=code_folder, env=env, text=True)


def main(solves):
    with tempfile.TemporaryDirectory() as scratch:
        release, old_file, new_file = (Path(scratch, name) for name in ("release", "v1.gz", "v2.gz"))
        archive = subprocess.check_output(["git", "archive", RELEASE, "xwidget", "benchmarks"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        run(release, MAKE, Path(scratch, "made"), solves, old_file)
        theirs = json.loads(run(release, MEASURE, old_file))
        ours = {
            "the release's file": json.loads(run(ROOT, MEASURE, old_file, new_file)),
            "its own file": json.loads(run(ROOT, MEASURE, new_file)),
        }
    for name, (baseline, expected) in theirs.items():
        print(f"{name:<16} the release {baseline:6.2f} s")
        for file, found in ours.items():
            seconds, checksum = found[name]
            assert checksum == expected, f"{name} gives another result than the release"
            print(f"{'':<16} now, from {file:<19}{seconds:6.2f} s {baseline / seconds:5.1f}× faster")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
