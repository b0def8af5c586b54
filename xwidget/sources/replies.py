"""Picking values out of a site's replies, and saying what differed when they are not there."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import contextmanager
from html.parser import HTMLParser
from typing import Any, NamedTuple, TypeVar

from xwidget.errors import SiteChanged

T = TypeVar("T")


class UnexpectedReply(Exception):
    """A reply of another shape. It says what differed, and never quotes what may hold answers."""


@contextmanager
def reading(site: str) -> Iterator[None]:
    """Turn any error in reading a reply of `site` into `SiteChanged`."""
    try:
        yield
    except UnexpectedReply as difference:
        raise SiteChanged(f"{site}'s page has changed: {difference}.") from None
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise SiteChanged(f"{site}'s page has changed: its reader met a {type(error).__name__}.") from error


def part(record: object, key: str, kind: type[T]) -> T:
    """`record[key]`, which must be of the type `kind`."""
    value = record.get(key) if isinstance(record, dict) else None
    if not isinstance(value, kind):
        raise UnexpectedReply(f'"{key}" is {"missing" if value is None else "of another type"}')
    return value


def number(record: object, key: str) -> int:
    """A whole number, which may come as a string."""
    digits = re.fullmatch(r"\s*(-?\d{1,9})(?:\.0)?\s*", words(record, key))
    if not digits:
        raise UnexpectedReply(f'"{key}" is missing or not a number')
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


class Tag(NamedTuple):
    """An HTML element's attributes, and its text up to the next tag."""

    attributes: dict[str, str]
    text: str


def elements(page: str, name: str) -> list[Tag]:
    """The page's elements with the tag `name`, in order."""
    parser = _Finder(name)
    parser.feed(page)  # With no close(), which takes quadratic time over unfinished tags.
    return [Tag(attributes, "".join(texts)) for attributes, texts in parser.found]


class _Finder(HTMLParser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.found: list[tuple[dict[str, str], list[str]]] = []
        self.texts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.texts = []
        if tag == self.name:
            self.found.append(({key: (value or "").strip() for key, value in attrs}, self.texts))

    def handle_endtag(self, tag: str) -> None:
        self.texts = []

    def handle_data(self, data: str) -> None:
        self.texts.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Read "<![" as a browser does. The base class raises AssertionError at one it does not know."""
        return self.parse_bogus_comment(i)
