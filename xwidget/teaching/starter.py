"""A small exercise to begin from."""

from __future__ import annotations

from xwidget.locales import LANGUAGES, say
from xwidget.teaching.plan import Plan
from xwidget.teaching.values import language, make_plan


def starter(lang: str) -> Plan:
    """Five squares by five, with two words that share their first letter."""
    lang = language(lang)
    if lang not in LANGUAGES:
        raise ValueError(f"There are starters in {', '.join(LANGUAGES)}; not in {lang!r}.")

    def text(name: str) -> str:
        return say(lang, f"teaching.starter_{name}")

    words = [
        {"answer": text(way), "clue": text(f"{way}_clue"), "row": 0, "column": 0, "direction": way}
        for way in ("across", "down")
    ]
    return make_plan(words, 5, 5, prompt=text("prompt"), title=text("title"), lang=lang)
