"""The sections of an .xd, in either dialect: under `## Headings`, or in a fixed order between blank lines."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import groupby

from xwidget.formats.limits import MAX_NODES, check_count

Sections = defaultdict[str, list[str]]

CLUE = re.compile(r"([AD])([0-9]{1,6})(?:\.|(?= *+\^\w++:))(.*)", re.IGNORECASE | re.DOTALL)
HEADER = re.compile(r"(\w[\w -]{0,40}+):(.*)", re.DOTALL)
# With no space, only a known name makes a heading: "##START" is a row of a grid.
_HEADING = re.compile(
    r"^[ \t]*+##(?: ++|(?=(?:Metadata|Grid|Clues|Notes|Design|Start)\b))(\w[\w '’-]*+):?[ \t]*+$",
    re.MULTILINE,
)
# One that starts a line may run over several; one that ends a line may not.
_COMMENT = re.compile(r"^[ \t]*+<!--(?s:.*?)(?:-->|\Z)|[ \t]<!--(?:(?!<!--|-->).)*+-->[ \t]*+$", re.MULTILINE)


def split(text: str) -> tuple[Sections, str]:
    """The stripped lines of each section, by its name in lower case, and the name of the last."""
    check_count(text.count("\n"), MAX_NODES, "lines")
    top, *headed = _HEADING.split(_COMMENT.sub("", text))
    names = [name.strip().lower() for name in headed[::2]]
    sections: Sections = defaultdict(list)
    if "grid" in names:
        sections["metadata"] = _lines(top)
    else:
        sections.update(_by_order(_lines(top)))
    for name, body in zip(names, headed[1::2], strict=True):
        sections[name] += _lines(body)
    # An empty Notes is how a file says that its clues are all there.
    written = [name for name in names if name == "notes" or any(sections[name])]
    return sections, written[-1] if written else "notes" if any(sections["notes"]) else "clues"


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n")]


def _by_order(lines: list[str]) -> dict[str, list[str]]:
    """Tell headers, grid, clues and notes by their looks, since people do not keep to two blank lines."""
    first = next((n for n, line in enumerate(lines) if CLUE.match(line) and " " in line), len(lines))
    last, seen = first, set()
    for n in range(first, len(lines)):
        if clue := CLUE.match(lines[n]):
            name = lines[n][: clue.start(3)]
            if name in seen and name.endswith(".") and not any(lines[n - 2 : n]):
                break  # the notes, which start by naming a clue
            seen.add(name)
            last = n + 1
        elif lines[n] and not lines[n - 1] and not any(map(CLUE.match, lines[n + 1 : n + 3])):
            break
    headers = max((n + 1 for n, line in enumerate(lines[:first]) if _is_header(line)), default=0)
    blocks = [list(block) for filled, block in groupby(lines[headers:first], bool) if filled]
    grid = max(blocks, key=len, default=[]) if any(block[1:] for block in blocks) else lines[headers:first]
    return {"metadata": lines[:headers], "grid": grid, "clues": lines[first:last], "notes": lines[last:]}


def _is_header(line: str) -> bool:
    """Whether a line is a header. A grid's row may hold a colon too, but has no space and one case."""
    return bool(HEADER.match(line)) and (" " in line or line.endswith(":") or not line.isupper())
