"""Taking the numbers, letters, bullets and quotes off a list's items."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from xwidget.tables.headers import names_a_lesson
from xwidget.tables.table import Row

_BULLET = r"[•◦▪▫●○■□‣⁃·➢➤►✓☐\uf0a7\uf0b7\uf0d8]"  # the last three are Word's
_LABEL = r"\d{1,6}|[a-zA-Zа-яα-ω]|[ivx]{2,5}|[IVX]{2,5}"
_OUTLINE = r"(?:\d{1,3}\.)*"  # as in "2.1"
# These are markers wherever they stand.
_PLAIN = re.compile(
    rf"(?:{_BULLET}\s*+|[①-⒛❶-➓][.)]?\s*+|[-–—*+]\s++|\(?(?:{_LABEL}|\d++[a-z])\.?\)\s++"
    rf"|Q?{_OUTLINE}\d{{1,6}}[.)、．](?:\s++|(?=[^\W\d]))|\d++[a-z]\.\s++)(?=\S)"
)
# These are markers only where they count up: "3-D" and "E. coli" are words.
_COUNTED = re.compile(
    rf"(?:(?:#|(?:№|No\.?|Nr\.?|Word|Term|Question) ?)?{_OUTLINE}(\d{{1,6}})(?:\s*+[-–:/º°](?!\d)|\s)"
    rf"|({_LABEL})[.)]|([a-z])\s?-\s)\s*+(?=\S)"
)
# Any sign is a bullet where most items open with it. Word's bullets are pasted as these letters.
_SIGN = re.compile(r"""([^\w\s"'“„‘«(\[¿¡]{1,3}|[oØü])(?:\s++|\Z)""")
_NUMBERED = re.compile(r"(\d{1,6})[.)]")
_ALONE = re.compile(rf"{_BULLET}|[-–—*+]|\(?(?:{_LABEL})[.)]+")
_QUOTED = re.compile(r"""(?:"([^"]++)"|'([^']++)'|[“„]([^“”]++)[”“]|‘([^‘]+)’|«([^»]++)»),?""")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_SAMPLE = 300


def without_markers(rows: Sequence[Row]) -> list[Row]:
    """Markers open a row. Further right, only a shared sign and numbers that count up are taken off."""
    columns = [list(cells) for cells in zip_longest(*(row.cells for row in rows), fillvalue="")]
    is_leading = True
    for cells in columns:
        sample = [cell for cell in cells if cell][:_SAMPLE]
        if is_leading and len(columns) > 1 and _most(_ALONE, sample):
            cells[:] = ["" if _ALONE.fullmatch(cell) else cell for cell in cells]
        elif is_leading or _counts_up(_NUMBERED, sample):
            cells[:] = unmarked(cells)
            is_leading = is_leading and (not any(cells[-_SAMPLE:]) or sample[-1].isdecimal())
        else:
            cells[:] = (bare or cell for bare, cell in zip(_without_shared_sign(cells), cells, strict=True))
        if _most(_QUOTED, [cell for cell in cells[:_SAMPLE] if cell]):
            cells[:] = map(_unquoted, cells)
    changed = zip(rows, zip(*columns, strict=True), strict=True)
    return [Row(row.label, cells[: len(row.cells)], row.is_spaced) for row, cells in changed]


def unmarked(items: Sequence[str]) -> list[str]:
    """Each item of a list, without its marker."""
    items = _without_shared_sign(items)
    sample = [item for item in items if item][:_SAMPLE]
    if _counts_up(_COUNTED, sample):
        return [item[found.end() :] if (found := _marker(item)) else item for item in items]
    is_marked = sum(bool(_PLAIN.match(item)) for item in sample) > len(sample) / 3
    return [item if not is_marked and _is_ordinal(item) else without_marker(item) for item in items]


def without_marker(item: str) -> str:
    return item[found.end() :] if (found := _PLAIN.match(item)) else item


def _without_shared_sign(items: Sequence[str]) -> Sequence[str]:
    sample = [item for item in items if item][:_SAMPLE]
    signs = Counter(found[1] for found in map(_SIGN.match, sample) if found)
    sign, count = next(iter(signs.most_common(1)), ("", 0))
    # "o" is also an article, but then some words have another.
    is_article = sign == "o" and any(item.startswith(("a ", "os ", "as ")) for item in sample)
    if count < 2 or count <= len(sample) / 2 or is_article:
        return items
    return [
        item[found.end() :] if (found := _SIGN.match(item)) and found[1] == sign else item for item in items
    ]


def _marker(item: str) -> re.Match[str] | None:
    return _PLAIN.match(item) or _COUNTED.match(item)


def _is_ordinal(item: str) -> bool:
    """In a list with few numbers, "2. Weltkrieg" and "5. sınıf" mean theirs."""
    if not (found := _NUMBERED.match(item)) or found[0].endswith(")"):
        return False
    rest = item[found.end() :]
    return (rest.startswith(" ") and rest[:3].istitle()) or names_a_lesson(item)


def _counts_up(marker: re.Pattern[str], items: Sequence[str]) -> bool:
    """Whether most items have markers of one shape, each of which follows the one before."""
    shapes = defaultdict[str, list[str]](list)
    for found in filter(None, map(marker.match, items)):
        label = "".join(found.groups(""))
        shape = re.sub(r"\d+", "1", found[0]) if label.isdecimal() else found[0].replace(label, "a")
        shapes[shape.replace(" ", "")].append(label)
    labels = max(shapes.values(), key=len, default=[])
    if len(labels) < 2 or len(labels) <= len(items) / 2:
        return False
    places = [_place(label.lower(), is_roman=labels[0] in "iI") for label in labels]
    steps = sum(after - before == 1 for before, after in pairwise(places))
    # "A. Demir" and "B. Kaya" are names, and years that follow each other are no numbering.
    begins = len(labels) > 2 * labels[0].isupper() if places[0] == 1 else len(labels) > 3 and places[0] < 1000
    return begins and steps > (len(places) - 1) * (0.5 if labels[0].isdecimal() else 0.8)


def _place(label: str, is_roman: bool) -> int:
    if label.isdecimal():
        return int(label)
    numerals = _ROMAN.split() if is_roman else []
    if label in numerals:
        return numerals.index(label) + 1
    return 1 + min(ord(label[0]) - ord(first) for first in "aαа" if first <= label)


def _most(pattern: re.Pattern[str], cells: Sequence[str]) -> bool:
    return sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells) / 2


def _unquoted(cell: str) -> str:
    return "".join(found.groups("")).strip() if (found := _QUOTED.fullmatch(cell)) else cell
