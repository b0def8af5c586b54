"""One HTML file that holds a bundle and a puzzle, and plays with no kernel and no network.

`js/ui/standalone.ts` reads what is written here.
"""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from xwidget.handlers.bundles import bundle_part
from xwidget.language.tags import primary
from xwidget.locales import LANGUAGES, catalogue, say
from xwidget.store.settings import Settings

# These parts of a puzzle's description are written in Base64, so that they cannot be read at a glance.
_SPOILERS = ("answers", "accepted", "explanation", "annotations")

_PAGE = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="xwidget">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{css}</style>
</head>
<body>
<main><noscript>{no_script}</noscript></main>
<script type="application/json" id="xw-page">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def standalone_page(
    bundle: str,
    puzzle: Mapping[str, Any],
    areas: Sequence[str],
    traits: Mapping[str, Any] | None = None,
    share: Mapping[str, Any] | None = None,
) -> str:
    """The HTML of a page that runs `static/<bundle>.js` on `puzzle`, a description as a widget would send it.

    `areas` are the catalogues that the bundle reads beside every page's. The page finds `traits` with
    `link.get`. The browser keeps a solver's letters under a hash of `puzzle` and `traits`, and
    `js/link/editions.ts` carries them on when that changes. `share` is for `js/screens/stats/page-share.ts`.
    """
    lang, traits = primary(puzzle["lang"]), dict(traits or {})
    words = {
        each: {area: catalogue(each, area) for area in ("common", "standalone", *areas)} for each in LANGUAGES
    }
    spoilers = {name: puzzle[name] for name in _SPOILERS if name in puzzle}
    data = {
        "id": hashlib.sha256(_as_json([bundle, dict(puzzle), traits]).encode()).hexdigest()[:20],
        "puzzle": {name: value for name, value in puzzle.items() if name not in spoilers} | {"serial": 1},
        "encoded": base64.b64encode(_as_json(spoilers).encode()).decode(),
        "settings": dict(Settings()),
        "traits": traits | {"_words": words, "_share": share},
    }
    return _PAGE.format(
        lang=escape(puzzle["lang"]),
        title=escape(puzzle["title"] or say(lang, "solve.untitled")),
        no_script=escape(say(lang, "common.noScript")),
        css=bundle_part(bundle, "css"),
        script=bundle_part(bundle, "js"),
        data=_as_json(data),
    )


def _as_json(value: object) -> str:
    """JSON with no "<" in it, so that no text of a puzzle's can end the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
