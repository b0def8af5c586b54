"""Folders of made-up puzzles: `python -m benchmarks.folder [HOW_MANY]`. Times are CPU times.

By default there are 15,000 puzzles, with 1.2 million clues. Give a folder, or two, to measure those instead.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import xwidget as xw
from xwidget.samples.made_up_folder import make_folder

ROOT = Path(__file__).parent.parent
EARLIER = "4fd68d2"  # the last commit whose index had no grids, editors or list of answers
SEARCHES = {"K?T?P": "^K.T.P$", "?A??E": "^.A..E$", "???": "^...$", "ST*": "^ST", "*TRA*": "TRA"}
INDEX = """
import sys, time, xwidget as xw
xw.archive  # imports pandas
start = time.process_time()
xw.add_folder(sys.argv[1], "mine")
print(time.process_time() - start)
xw.archive("mine")
print(time.process_time() - start)
"""
USE = """
import time, ipykernel.kernelapp, xwidget as xw
xw.archive, xw.clues  # imports pandas
for call in (lambda: xw.archive("mine"), lambda: xw.clues("K?T?P", source="mine", spoilers=True)):
    start = time.process_time()
    call()
    print(time.process_time() - start)
for call, options in ((xw.clues, {"text": "old river"}), (xw.clues, {}), (xw.recurring, {})):
    call(source="mine", spoilers=True, **options)
    print(int(open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]) / 1024)
"""


def seconds(*jobs, rounds=5):
    """The least time of each job, taking turns so that they meet the same noise."""

    def once(job):
        start = time.process_time()
        job()
        return time.process_time() - start

    return [min(times) for times in zip(*([once(job) for job in jobs] for _ in range(rounds)), strict=True)]


def walk(folder):
    return [os.stat(f"{parent}/{name}") for parent, _, names in os.walk(folder) for name in names]  # noqa: PTH116


def start(program, *arguments, code=ROOT, store):
    """Run a program in a new process, which imports the xwidget in the folder `code`."""
    command, env = [sys.executable, "-c", program, *arguments], os.environ | {"XWIDGET_DIR": str(store)}
    return subprocess.Popen(command, cwd=code, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def figures(process):
    output, _ = process.communicate()
    assert process.returncode == 0
    return [float(figure) for figure in output.split()]


def compare_index(folder, scratch):
    """Index the folder with this code and with the earlier, both at once so that they meet the same noise."""
    archive = subprocess.run(
        ["git", "archive", EARLIER, "xwidget"], cwd=ROOT, capture_output=True, check=True
    )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(scratch / "earlier", filter="data")
    ours = start(INDEX, folder, store=scratch / "store")
    earlier = start(INDEX, folder, code=scratch / "earlier", store=scratch / "earlier")
    for name, now, before in zip(
        ("first index", "with archive()"), figures(ours), figures(earlier), strict=True
    ):
        print(f"{name}: {now:.1f} s, {now / before:.2f}× {EARLIER}")


def use(folder, store):
    first_archive, first_search, searched, whole, recurring = figures(start(USE, store=store))
    print(f"in a new kernel: archive() {first_archive:.2f} s, first search {first_search:.2f} s")
    print(f"  peak memory after a pattern and a text search {searched:.0f} MB,")
    print(f"  with a table of every clue {whole:.0f} MB, and after recurring() too {recurring:.0f} MB")
    print(f"the store: {sum(file.stat().st_size for file in store.iterdir()) / 2**20:.0f} MB")
    os.environ["XWIDGET_DIR"] = str(store)
    bare, ours = seconds(lambda: walk(folder), lambda: xw.archive("mine"))
    print(f"later archive(): {ours * 1000:.0f} ms, {ours / bare:.2f}× a bare walk")
    answers = xw.clues(source="mine", spoilers=True)["answer"]
    print(f"{len(answers):,} clues, and {answers.nunique():,} different answers")
    for pattern, regex in SEARCHES.items():
        compare_search(answers, pattern, regex)


def compare_search(answers, pattern, regex):
    def search():
        return xw.clues(pattern, source="mine", spoilers=True)

    assert list(search()["answer"]) == list(answers[answers.str.contains(regex)])
    peer, ours = seconds(lambda: answers.str.contains(regex), search, rounds=3)
    speed = f"{ours * 1000:.1f} ms, {ours / peer:.2f}× the mask of str.contains"
    print(f"clues({pattern!r}): {len(search()):,} rows, {speed}")


def main(*given):
    with tempfile.TemporaryDirectory() as scratch:
        if given and not given[0].isdigit():
            folders = [Path(path).absolute() for path in given]
        else:
            count = int(given[0]) if given else 15_000
            folders = [make_folder(Path(scratch, kind), count, f".{kind}") for kind in ("puz", "json")]
        for n, folder in enumerate(folders):
            print(f"\n{folder.name}", flush=True)
            compare_index(folder, Path(scratch, str(n)))
        use(folders[0], Path(scratch, "0", "store"))


if __name__ == "__main__":
    main(*sys.argv[1:])
