"""A notebook's widgets share their stylesheets, so a class that two screens use gets the rules of both."""

import re
from collections import defaultdict
from pathlib import Path

JS = Path(__file__).parents[1] / "js"
MEANT_ALIKE = {"hand-in", "preview", "progress", "prompt", "receipt", "solution", "verdict"}
STYLED_UNDER_OWN_SCREEN = {"hint", "tick"}


def screens_by_class(pattern):
    screens = defaultdict(set)
    for file in JS.rglob(pattern):
        screen = file.relative_to(JS).parts[1] if JS / "screens" in file.parent.parents else "common"
        for name in re.findall(r"(?<![\w-])xw-([\w-]+)", file.read_text(encoding="utf-8")):
            screens[name].add(screen)
    return screens


def test_no_two_screens_use_one_class_by_chance():
    used, styled = screens_by_class("*.ts"), screens_by_class("*.css")
    shared = {name for name in styled if "common" not in styled[name] and len(used[name] - {"common"}) > 1}
    assert shared <= MEANT_ALIKE | STYLED_UNDER_OWN_SCREEN
