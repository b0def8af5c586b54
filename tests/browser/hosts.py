"""Real notebook servers on loopback, and the Chromium that visits them."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import ipywidgets
import nbformat
import pytest

from tests.conftest import FAIL_ON_DEPRECATION

_HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_HOMES = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "IPYTHONDIR",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "XDG_STATE_HOME",
    "XWIDGET_DIR",
)
_SETTINGS = {
    # The default from JupyterLab 4.7. With subshells, a busy kernel may or may not keep a page waiting.
    "@jupyterlab/apputils-extension:kernels-settings": '{"commsOverSubshells": "disabled"}',
    "@jupyterlab/apputils-extension:notification": '{"fetchNews": "false"}',
    "@jupyterlab/docmanager-extension:plugin": '{"autosave": false}',
}
needs_marimo = pytest.mark.skipif(
    ipywidgets.__version__.startswith("7."), reason="marimo shows no anywidget with ipywidgets 7"
)


def launch_chromium(playwright):
    path = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None
    )
    return playwright.chromium.launch(executable_path=path)


def free_port():
    with socket.socket() as sock:
        sock.bind(("127.0.0.1", 0))
        return sock.getsockname()[1]


def home(root, name):
    """Where a server under `root` keeps what the variable `name` points to."""
    return root / f".{name.lower()}"


@contextmanager
def serve(module, arguments, root, ready_url, env=None):
    """Run `python -m module` in `root` until the block ends, with none of the user's settings."""
    sites = {
        f"XWIDGET_{site}_URL": "http://127.0.0.1:0"
        for site in ("CROSSHARE", "HABERTURK", "CUMHURIYET", "SABAH")
    }
    homes = {name: str(home(root, name)) for name in _HOMES}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    inherited = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
    log = root / "server.log"
    with log.open("w") as out:
        server = subprocess.Popen(
            [sys.executable, "-m", module, *arguments],
            cwd=root,
            env=inherited | sites | homes | {"PATH": path} | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + 120
        while not _answers(ready_url):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        server.terminate()
        try:
            server.wait(15)
        except subprocess.TimeoutExpired:
            os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def _answers(url):
    try:
        _HTTP.open(url, timeout=2).close()
    except OSError as error:
        return isinstance(error, urllib.error.HTTPError)
    return True


@contextmanager
def jupyter(root, app="lab", settings=None):
    """Serve `root` with JupyterLab or, for "notebook", Notebook 7. Yields the address of its notebooks.

    `settings` maps plugin ids to JSON. Each kernel starts by running `root / "start.py"`, if there is one.
    """
    for plugin, values in (_SETTINGS | (settings or {})).items():
        path = home(root, "JUPYTERLAB_SETTINGS_DIR") / f"{plugin.replace(':', '/')}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(values)
    startup = home(root, "IPYTHONDIR") / "profile_default" / "startup"
    startup.mkdir(parents=True, exist_ok=True)
    (startup / "deprecation.py").write_text(FAIL_ON_DEPRECATION)
    (root / "start.py").touch()
    (startup / "start.py").symlink_to(root / "start.py")
    module, name, tree = {
        "lab": ("jupyterlab", "LabApp", "lab/tree"),
        "notebook": ("notebook", "JupyterNotebookApp", "notebooks"),
    }[app]
    port = free_port()
    arguments = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
        *("--IdentityProvider.token=", f"--{name}.expose_app_in_browser=True"),
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with serve(module, arguments, root, f"http://127.0.0.1:{port}/api/status"):
        yield f"http://127.0.0.1:{port}/{tree}"


def write_notebook(path, cells=("",)):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, path)
