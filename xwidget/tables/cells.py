"""The text of a cell."""

from __future__ import annotations

from datetime import datetime, time


def plain(value: object) -> str:
    """A table's cell as text. Nothing, in any of the ways that pandas says it, is empty."""
    if value is None or type(value).__name__ in ("NAType", "NaTType") or value != value:
        return ""
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").strip()
