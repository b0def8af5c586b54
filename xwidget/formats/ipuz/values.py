"""JSON values as ipuz uses them: nearly any field may be a number, a string, an object or absent."""

from __future__ import annotations

from typing import Any

Object = dict[str, Any]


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
