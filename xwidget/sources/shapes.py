"""Picking values out of a site's replies, and saying what differed when they are not there."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
from typing import Any, TypeVar

from xwidget.errors import SiteChanged

T = TypeVar("T")

_ATTRIBUTE = re.compile(r"""([^\s=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++)))?""")


class Drift(Exception):
    """What differed, as a clause. It never quotes the reply, which may hold answers."""


@contextmanager
def reading(site: str) -> Iterator[None]:
    """A reader that trips over a reply has met a changed page."""
    try:
        yield
    except Drift as drift:
        raise SiteChanged(f"{site}'s page has changed: {drift}.") from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise SiteChanged(f"{site}'s page has changed: its reader met a {type(error).__name__}.") from error


def part(record: object, key: str, kind: type[T]) -> T:
    value = record.get(key) if isinstance(record, dict) else None
    if not isinstance(value, kind):
        raise Drift(f'"{key}" is {"missing" if value is None else "of another type"}')
    return value


def number(record: object, key: str) -> int:
    """A whole number, which may come as a string."""
    digits = re.fullmatch(r"\s*(-?\d{1,9})(?:\.0)?\s*", words(record, key))
    if not digits:
        raise Drift(f'"{key}" is missing or not a number')
    return int(digits[1])


def words(record: Any, key: str) -> str:
    """Text that may be absent. JSON can carry half a surrogate pair, which no file or page can."""
    value = record.get(key) if isinstance(record, dict) else None
    return (
        str(value).encode(errors="replace").decode().strip() if isinstance(value, str | int | float) else ""
    )


def day_of(year: str | int, month: str | int, day: str | int) -> dt.date | None:
    try:
        return dt.date(int(year), int(month), int(day))
    except ValueError:
        return None


def tags(page: str, name: str) -> Iterator[tuple[dict[str, str], int]]:
    """The attributes of each `name` tag outside comments, and where its content starts."""
    for tag in re.finditer(rf'(?is)<!--.*?(?:-->|\Z)|<{name}(?=[\s>])((?:"[^"<]*+"|[^<>])*+)>', page):
        if tag[1] is not None:
            found = _ATTRIBUTE.findall(tag[1])
            yield {key.lower(): unescape("".join(value)).strip() for key, *value in found}, tag.end()
