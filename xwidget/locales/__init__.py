"""The catalogues, `<language>/<area>.json`, for the page and for Python alike.

A message is text with `{name}` slots, or an object of plural forms picked by the slot `n`.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "tr", "pl")

Catalogue = dict[str, str | dict[str, str]]


@cache
def catalogue(lang: str, area: str) -> Catalogue:
    path = Path(__file__).parent / lang / f"{area}.json"
    messages: Catalogue = json.loads(path.read_text(encoding="utf-8"))
    return messages


def plural(lang: str, n: float) -> str:
    """The Unicode plural category of `n`."""
    if n == 1:
        return "one"
    if lang != "pl" or n != int(n):
        return "other"
    return "few" if n % 10 in (2, 3, 4) and n % 100 not in (12, 13, 14) else "many"


def say(lang: str | None, name: str, /, **slots: object) -> str:
    """The message `name` ("area.key") in `lang`, or in English for a language with no catalogue."""
    lang = lang if lang in LANGUAGES else "en"
    area, _, key = name.partition(".")
    message = catalogue(lang, area)[key]
    if isinstance(message, dict):
        message = message[plural(lang, float(str(slots["n"])))]
    return message.format(**slots)
