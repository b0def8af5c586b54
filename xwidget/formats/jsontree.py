"""JSON from a file: bounded in size, and with the cause named when it cannot be read."""

from __future__ import annotations

import json
import re
from typing import Any

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_DEPTH, MAX_NODES, check_count, check_depth, check_tags
from xwidget.language.encoding import decode
from xwidget.language.guess import stated_language

Object = dict[str, Any]

_CUT_TOKEN = re.compile(r"[\w\\.+-]{0,6}")  # what is left of a number, a word or an escape


def read_document(data: bytes) -> Object:
    """The object in a file, past any `ipuz(` or comment before it."""
    text = decode(data, stated_language(data))
    check_tags(sum(map(text.count, ("<", "\\u003c", "\\u003C"))))
    return as_object(parse_json(text[max(text.find("{"), 0) :]))


def parse_json(text: str) -> Any:
    """The value that `text` starts with. Line breaks typed into strings are allowed."""
    text = text.strip()
    try:
        value, _ = json.JSONDecoder(strict=False).raw_decode(text)
    except RecursionError:
        check_depth(MAX_DEPTH + 1)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or _CUT_TOKEN.fullmatch(text, error.pos):
            raise PuzzleError("The file is cut off: its JSON ends too soon.") from None
        raise PuzzleError(f"The file's JSON is damaged: {error}.") from None
    except ValueError:
        raise PuzzleError("The file's JSON holds a number that is too long.") from None
    _check_bounds(value)
    return value


def _check_bounds(root: Any) -> None:
    level, depth, count = [root], 0, 0
    while parents := [value for value in level if isinstance(value, dict | list)]:
        depth, count = depth + 1, count + sum(map(len, parents))
        check_depth(depth)
        check_count(count, MAX_NODES, "JSON values")
        level = [v for parent in parents for v in (parent.values() if isinstance(parent, dict) else parent)]


def string(value: Any) -> str:
    """A string or a whole number as text, and anything else as nothing."""
    if isinstance(value, str):
        # JSON can spell half a surrogate pair, which no other encoding takes.
        return value.strip() if value.isascii() else value.encode(errors="replace").decode().strip()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) is int else ""


def as_object(value: Any) -> Object:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def whole(fields: Object, name: str) -> int:
    text = string(fields.get(name))
    if not (text.isascii() and text.isdigit() and len(text) < 20):
        raise PuzzleError(f'The file has no whole number for "{name}".')
    return int(text)
