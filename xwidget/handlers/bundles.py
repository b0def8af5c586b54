"""The built JavaScript and CSS. `js/widgets` has their sources."""

from __future__ import annotations

from pathlib import Path

STATIC = Path(__file__).parent.parent / "static"


def bundle_part(name: str, kind: str) -> str:
    return (STATIC / f"{name}.{kind}").read_text(encoding="utf-8")
