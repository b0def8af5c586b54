"""An embedded puzzle is light or dark, as the page around it is."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import xwidget as xw
from tests.browser.grid import expect_letter, pick

QUARTO = """---
format: {{html: {{theme: {theme}}}}}
---

```{{python}}
import xwidget as xw
xw.embed(xw.Crossword.sample("mini"))
```
"""


@pytest.fixture
def page(browser):
    with browser.new_context(locale="en-GB") as context:
        context.route(re.compile("^http"), lambda route: route.abort())
        yield context.new_page()


def embedded(page, path):
    page.goto(path.as_uri())
    return page.frame_locator("iframe").locator(".xw-crossword")


@pytest.mark.parametrize(
    ("style", "before", "after"),
    [
        ("body { background: #222 }", "dark", "dark"),
        ("body { background: #222 } main { background: white }", "light", "light"),
        ("html { background: #002b36 } main { background: #fff1 }", "dark", "dark"),
        ("body { background: #222; transition: 0.1s } body.switched { background: white }", "dark", "light"),
        ("@media (prefers-color-scheme: dark) { html { background: black } }", "light", "dark"),
    ],
)
def test_the_background_decides_where_a_page_names_no_theme(page, tmp_path, style, before, after):
    frame = xw.embed(xw.Puzzle.from_rows(["AB"])).html
    path = tmp_path / "blog.html"
    path.write_text(f"<!doctype html><meta charset=utf-8><style>{style}</style><main>{frame}</main>", "utf-8")
    root = embedded(page, path)
    expect(root).to_have_attribute("data-theme", before)
    page.evaluate("document.body.className = 'switched'")
    page.emulate_media(color_scheme="dark")
    expect(root).to_have_attribute("data-theme", after)


@pytest.mark.extra_host
@pytest.mark.parametrize(("theme", "expected"), [("darkly", "dark"), ("flatly", "light")])
def test_a_page_by_quarto_plays_in_its_theme(page, tmp_path, theme, expected):
    (tmp_path / "post.qmd").write_text(QUARTO.format(theme=theme))
    command = ["quarto", "render", "post.qmd", "--no-execute-daemon"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"QUARTO_PYTHON": sys.executable}, check=True)
    root = embedded(page, tmp_path / "post.html")
    pick(root, "1A")
    page.keyboard.type("lab")
    expect_letter(root, 0, 4, "B")
    expect(root).to_have_attribute("data-theme", expected)
