"""Where a site is, and whether a link leads there."""

from __future__ import annotations

import os
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit


def base_address(name: str, real: str, environ: Mapping[str, str] = os.environ) -> str:
    """A site's base address, which `XWIDGET_<NAME>_URL` replaces whole."""
    return (environ.get(f"XWIDGET_{name.upper()}_URL", "").strip() or real).rstrip("/")


def is_under(url: str, base: str) -> bool:
    try:
        link, root = urlsplit(url), urlsplit(base)
        origins = {
            (u.scheme, u.hostname, u.port or (443 if u.scheme == "https" else 80)) for u in (link, root)
        }
    except ValueError:
        return False
    path = unquote(link.path).replace("\\", "/") + "/"
    return len(origins) == 1 and path.startswith(unquote(root.path).rstrip("/") + "/") and "/../" not in path


def path_at(link: str, base: str, *domains: str) -> str:
    """The path of a link that is under `base` or on one of `domains`; for any other link, ""."""
    try:
        parts = urlsplit(link if "://" in link else f"https://{link}")
    except ValueError:
        return ""
    on_site = f".{parts.hostname}".endswith(tuple(f".{domain}" for domain in domains))
    return parts.path.rstrip("/") if on_site or is_under(link, base) else ""
