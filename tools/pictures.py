"""Takes the README's pictures in a real JupyterLab, of samples and made-up puzzles: `make pictures`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.grid import cell, pick
from tests.browser.hosts import jupyter, launch_chromium
from tests.browser.lab import Lab

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
WINDOW = {"width": 1080, "height": 900}
IMPORTS = "import xwidget as xw; from xwidget import Crossword, Editor, Exercise"
TERMS = {
    "cloud": "A mass of droplets in the sky",
    "rain": "It falls in drops",
    "glacier": "A slow river of ice",
    "aquifer": "Rock that holds groundwater",
    "runoff": "Water that flows over the land",
    "estuary": "Where a river meets the tide",
    "dew": "Morning drops on the grass",
    "vapour": "Water as a gas",
}


def solve(lab):
    root = lab.run('cw = Crossword.sample("kare")\ncw')
    pick(root, "1A")
    lab.page.keyboard.type("aromatikçekiciıhkışınkabaözör", delay=200)


def study(lab):
    root = lab.run('with xw.demo():\n    cw = Crossword(xw.history("haberturk").iloc[-1])\ncw')
    root.get_by_role("button", name="Stats").click()
    expect(root.locator(".xw-stats img").last).to_be_visible()


def explore(lab):
    root = lab.run("with xw.demo():\n    explorer = xw.browse(xw.history())\nexplorer")
    root.get_by_role("combobox").first.click()
    for _ in range(3):
        lab.page.keyboard.press("ArrowDown")


def teach(lab):
    lab.python(f"terms = {TERMS!r}")
    root = lab.run('ex = Exercise.from_words(terms, title="The water cycle", prompt="Name each term.")\nex')
    for word, answer in lab.value("[(word.id, word.answer) for word in ex.puzzle.words[:5]]"):
        pick(root, word)
        lab.page.keyboard.type(answer)
    lab.page.keyboard.press("Control+g")
    expect(root.locator(".xw-verdict")).to_contain_text("5")


def set_puzzle(lab):
    root = lab.run('ed = Editor.from_pattern("british", 11, title="Lattice")\ned')
    lab.python("ed.fill(region=[word.id for word in ed.puzzle.words[:4]], min_score=60)")
    root.get_by_role("tab", name="Words").click()
    root.get_by_role("button", name="Solution", exact=True).click()
    cell(root, *lab.value("ed.puzzle.word('4D').squares[1]")).click()
    expect(root.locator(".xw-tight").first).to_be_visible()
    expect(root.locator(".xw-candidates li").first).to_be_visible()


PICTURES = {"solve": solve, "study": study, "explore": explore, "teach": teach, "set": set_puzzle}


def save(lab, path):
    """Saves the notebook's one cell, with its output, in few enough colours to keep the file small."""
    lab.wait_idle()
    lab.page.mouse.move(0, 0)
    shot = lab.page.locator(".jp-CodeCell").first.screenshot(animations="disabled")
    picture = Image.open(io.BytesIO(shot)).convert("RGB")
    picture.quantize(128).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size / 1000:.0f} kB")


def main():
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter(Path(folder)) as url,
        sync_playwright() as playwright,
    ):
        lab = Lab(launch_chromium(playwright), url, Path(folder), viewport=WINDOW, device_scale_factor=1.25)
        lab.python(IMPORTS)
        for name, show in PICTURES.items():
            show(lab)
            save(lab, FOLDER / f"{name}.png")
        lab.close()


if __name__ == "__main__":
    main()
