"""An .xword read as strictly as CrosswordEditor reads one. It shares no code with the product."""

import base64
import hashlib
import hmac
import re
from xml.dom import minidom

from Crypto.Cipher import Salsa20

ORDER = ["grid", "entries", "solution", "indications", "clues", "prologue", "epilogue"]
# What becomes of (r, c), and of its bottom and right edges.
IMAGES = {
    "rotate2": lambda r, c, R, C: [((R - 1 - r, C - 1 - c), "top", "left")],
    "reflectVAxis": lambda r, c, R, C: [((r, C - 1 - c), "bottom", "left")],
    "reflectHAxis": lambda r, c, R, C: [((R - 1 - r, c), "top", "right")],
    "rotate4": lambda r, c, R, C: [
        ((c, R - 1 - r), "left", "bottom"),
        ((R - 1 - r, C - 1 - c), "top", "left"),
        ((C - 1 - c, r), "right", "top"),
    ],
    "reflectVHAxes": lambda *at: [
        image for name in ("reflectVAxis", "reflectHAxis", "rotate2") for image in IMAGES[name](*at)
    ],
    "none": lambda *_: [],
}


def opened(data, passphrase=""):
    """The document's fields, answers, entries and clues. Fails wherever the original would."""
    assert data.startswith(b"<?xml")
    root = minidom.parseString(data).documentElement
    assert (root.tagName, root.getAttribute("xw:version")) == ("crossword", "0")
    assert (
        root.getAttribute("xmlns") == root.getAttribute("xmlns:xw") == "http://ns.blankaspect.uk/crossword-1"
    )
    for element in root.getElementsByTagName("*"):
        assert all(name.startswith("xw:") for name in (element.tagName, *element.attributes.keys()))
    tags = [ORDER.index(child.tagName[3:]) for child in root.childNodes if child.nodeType == 1]
    assert tags == sorted(tags)

    def every(tag):
        return root.getElementsByTagName(f"xw:{tag}")

    fields = _fields(every("grid")[0])
    entries = {entry.getAttribute("xw:id"): _text(entry) for entry in every("entry")}
    assert all(len(text.encode("utf-16-le")) == 2 * len(fields[id]) for id, text in entries.items())
    clues = {}
    for clue in every("clue"):
        first, *later = clue.getAttribute("xw:ids").split(",")
        primary = first + clue.parentNode.getAttribute("xw:direction")[0]
        assert primary in fields
        assert all(id in fields or (f"{id}a" in fields) != (f"{id}d" in fields) for id in later)
        clues[",".join([primary, *later])] = _checked(_text(clue))
    for paragraph in [*every("prologue"), *every("epilogue")]:
        _checked(" ".join(map(_text, paragraph.getElementsByTagName("xw:line"))))
    solution = next((found for found in every("solution") if not found.hasAttribute("xw:location")), None)
    return {"fields": fields, "entries": entries, "clues": clues} | _answers(solution, fields, passphrase)


def _text(element):
    return "".join(node.data for node in element.childNodes)


def _checked(markup):
    depth = 0
    for token in re.findall(r"(?<!\\)(?:\{@[a-z]+[^\n]|\})", markup):
        assert token == "}" or set(token[2:-1]) <= set("bihlus")
        depth += -1 if token == "}" else 1
        assert depth >= 0
    assert depth == 0
    return markup


def _fields(grid):
    rows, cols = int(grid.getAttribute("xw:numRows")), int(grid.getAttribute("xw:numColumns"))
    name, barred = grid.getAttribute("xw:symmetry"), grid.getAttribute("xw:separator") == "bar"
    high = rows if name in ("none", "reflectVAxis") else (rows + 1) // 2
    wide = cols if name in ("none", "rotate2", "reflectHAxis") else (cols + 1) // 2
    digits = "".join(_text(grid).split())
    assert len(digits) == high * wide
    blocks, bars = set(), {}
    for place, digit in enumerate(map(int, digits)):
        at = divmod(place, wide)
        for (r, c), bottom, right in [(at, "bottom", "right"), *IMAGES[name](*at, rows, cols)]:
            edges = {"top": (r - 0.5, c), "bottom": (r + 0.5, c), "left": (r, c - 0.5), "right": (r, c + 0.5)}
            if barred:
                bars |= {edges[bottom]: digit & 1, edges[right]: digit & 2}
            elif digit:
                blocks.add((r, c))

    def joined(r, c, down, along):
        ends = ((r, c), (r + down, c + along))
        inside = all(0 <= y < rows and 0 <= x < cols and (y, x) not in blocks for y, x in ends)
        return inside and not bars.get((r + down / 2, c + along / 2))

    fields, number = {}, 0
    for r, c in ((r, c) for r in range(rows) for c in range(cols)):
        ways = [(s, y, x) for s, y, x in (("a", 0, 1), ("d", 1, 0)) if joined(r, c, y, x)]
        starts = [(suffix, y, x) for suffix, y, x in ways if not joined(r - y, c - x, y, x)]
        number += bool(starts)
        for suffix, y, x in starts:
            squares = fields[f"{number}{suffix}"] = [(r, c)]
            while joined(*squares[-1], y, x):
                squares.append((squares[-1][0] + y, squares[-1][1] + x))
    return dict(sorted(fields.items(), key=lambda field: field[0][-1]))


def _answers(solution, fields, passphrase):
    if solution is None:
        return {"answers": None}
    assert solution.getAttribute("xw:encryption") == ("salsa20" if passphrase else "none")
    key = hashlib.sha256(passphrase.encode()).digest()
    cipher = Salsa20.new(key, bytes.fromhex(solution.getAttribute("xw:nonce")))
    plain = cipher.decrypt(base64.b64decode("".join(_text(solution).split()), validate=True))
    assert hmac.new(key, plain, "sha256").hexdigest() == solution.getAttribute("xw:hash")
    letters = iter(plain.decode())
    answers = {id: "".join(next(letters) for _ in squares) for id, squares in fields.items()}
    assert not list(letters)
    return {"answers": answers}
