"""Runs every benchmark, each in a process and with a store of its own."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

for path in sorted(Path(__file__).parent.glob("[!_]*.py")):
    if "def main(" in path.read_text(encoding="utf-8"):
        print(f"\n# {path.stem}", flush=True)
        with tempfile.TemporaryDirectory() as store:
            command = [sys.executable, "-m", f"benchmarks.{path.stem}"]
            subprocess.run(command, env=os.environ | {"XWIDGET_DIR": store}, check=True)
