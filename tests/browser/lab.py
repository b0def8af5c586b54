"""A notebook in a real JupyterLab or Notebook 7, with a real kernel."""

import ast
import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hosts import write_notebook

PATIENCE = 45
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
VIEWPORT = {"width": 1100, "height": 1000}
_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"

expect.set_options(timeout=PATIENCE * 1000)


class Lab:
    """`options` are Playwright's for a browser context, such as `has_touch` or `locale`."""

    def __init__(self, browser, url, root, **options):
        self.root = root
        self.errors = []
        self.frames = []
        name = f"test-{os.urandom(3).hex()}"
        write_notebook(root / f"{name}.ipynb")
        self.page = browser.new_context(**{"viewport": VIEWPORT, "locale": "en-GB"} | options).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on(
            "pageerror", lambda error: "blob:" in (error.stack or "") and self.errors.append(error.stack)
        )
        self.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda data: self.frames.append(data))
        )
        self.page.on("dialog", lambda dialog: dialog.accept())
        # Playwright starts to catch file choosers a moment after its first listener is added, and Chromium
        # cancels one that opens sooner. So `expect_file_chooser` must never be the first.
        self.page.on("filechooser", lambda _: None)
        self.page.goto(f"{url.replace('/lab/', f'/lab/workspaces/{name}/')}/{name}.ipynb")
        self.wait_idle()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def start_test(self, folder):
        """Point the kernel, and any that follows a restart, at this test's folder, store and sites."""
        env = {name: value for name, value in os.environ.items() if name.startswith("XWIDGET_")}
        start = f"import os; os.environ.update({env!r}); os.chdir({str(folder)!r})"
        (self.root / "start.py").write_text(start)
        self.python(f"get_ipython().reset(new_session=False); {start}")
        self.errors.clear()
        self.frames.clear()

    def end_test(self):
        self.page.evaluate(f"{_KERNEL}.interrupt()")
        self.python("import ipywidgets; ipywidgets.Widget.close_all()")
        self.page.evaluate("localStorage.clear()")
        self.page.emulate_media(color_scheme="light", forced_colors="null", reduced_motion="null")
        self.page.set_viewport_size(VIEWPORT)
        self.theme("light")

    def close(self):
        self.page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        self.page.context.close()

    def run(self, *cells):
        """Make these the notebook's cells and run them. Returns the first widget's root."""
        self.page.evaluate(
            f"""sources => {{
                const model = {_PANEL}.model.sharedModel;
                const old = model.cells.length;
                const metadata = {{trusted: true}};
                model.insertCells(old, sources.map(source => ({{cell_type: "code", source, metadata}})));
                model.deleteCellRange(0, old);
            }}""",
            list(cells),
        )
        return self.rerun()

    def rerun(self):
        """Run every cell. Raises if one fails."""
        self.command("notebook:run-all-cells")
        errors = [out for cell in self.cells() for out in cell["outputs"] if out["output_type"] == "error"]
        assert not errors, "\n".join(errors[0]["traceback"])
        return self.page.locator(".xw-crossword").first

    def cells(self):
        return self.page.evaluate(f"{_PANEL}.model.toJSON().cells")

    def command(self, name, **arguments):
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def python(self, code):
        """Run `code` in the kernel, outside any cell, and return what it prints."""
        return self.page.evaluate(
            f"""async code => {{
                const future = {_KERNEL}.requestExecute({{code, stop_on_error: false, store_history: false}});
                let out = "";
                future.onIOPub = m => {{ if (m.content.name === "stdout") out += m.content.text }};
                const {{content}} = await future.done;
                if (content.status !== "ok") throw new Error(`${{content.ename}}: ${{content.evalue}}`);
                return out;
            }}""",
            code,
        )

    def value(self, expression):
        """The value of a Python expression whose repr is a literal."""
        return ast.literal_eval(self.python(f"print(repr({expression}))"))

    def until(self, expression, expected=True):
        """Wait for a Python expression to have a value."""
        deadline = time.monotonic() + PATIENCE
        while (found := self.value(expression)) != expected:
            assert time.monotonic() < deadline, f"{expression} is {found!r}, not {expected!r}"
            self.page.wait_for_timeout(30)

    @contextmanager
    def busy(self, work="time.sleep(0.02)"):
        """Keep the kernel in one long cell for the length of the block."""
        flag = self.root / f"busy-{os.urandom(3).hex()}"
        flag.touch()
        code = f"import os, time\nprint(flush=True)\nwhile os.path.exists({str(flag)!r}): {work}"
        self.page.evaluate(
            f"""code => new Promise(started => {{
                const future = {_KERNEL}.requestExecute({{code, stop_on_error: false}});
                future.onIOPub = m => m.content.name === "stdout" && started();
            }})""",
            code,
        )
        try:
            yield
        finally:
            flag.unlink()

    def interrupt(self):
        self.page.evaluate(f"{_KERNEL}.interrupt()")

    def restart(self):
        """Restart the kernel. The views stay on the page, with nothing behind them."""
        self.page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        self.wait_idle()

    def reload(self, wait=True):
        self.command("docmanager:save")
        self.page.reload()
        if wait:
            self.wait_idle()

    def wait_idle(self):
        self.page.wait_for_function(
            f"{_KERNEL}?.status === 'idle' && {_KERNEL}.connectionStatus === 'connected'"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def theme(self, name):
        """Switch to "light" or "dark"."""
        light = str(name == "light").lower()
        if self.page.locator("body").get_attribute("data-jp-theme-light") != light:
            self.command("apputils:change-theme", theme=f"JupyterLab {name.title()}")
            expect(self.page.locator("body")).to_have_attribute("data-jp-theme-light", light)
            expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def resize(self, width):
        """Make the window such that the first widget is `width` pixels wide."""
        root = self.page.locator(".xw-crossword").first
        for _ in range(3):
            size = self.page.viewport_size
            missing = width - round(root.bounding_box()["width"])
            self.page.set_viewport_size(size | {"width": size["width"] + missing})
            self.page.evaluate(
                "async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame) }"
            )

    def axe(self):
        return axe(self.page)


def axe(page):
    """What axe-core finds in the widgets on the page."""
    if not page.evaluate("!!window.axe"):
        page.evaluate(f"() => {{ const define = undefined; {AXE.read_text()} }}")
    found = page.evaluate("axe.run('.xw-crossword').then(results => results.violations)")
    return [
        f"{rule['id']}: {node['html']} {node['failureSummary']}" for rule in found for node in rule["nodes"]
    ]
