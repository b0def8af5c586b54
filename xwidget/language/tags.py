"""Language tags, such as "pt-BR"."""

from __future__ import annotations


def primary(tag: str) -> str:
    """The language of a tag, without its script or region: "pt" for "pt-BR" and for "PT_br"."""
    return tag.strip().lower().replace("_", "-").partition("-")[0]
