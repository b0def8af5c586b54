"""The sources by name: the four that are built in, then the user's own."""

from __future__ import annotations

import datetime as dt
import os
import re
from collections.abc import Sequence

from xwidget.errors import PuzzleError
from xwidget.language.accents import unaccented
from xwidget.sources.crosshare import Crosshare
from xwidget.sources.cumhuriyet import Cumhuriyet
from xwidget.sources.folder import Folder
from xwidget.sources.haberturk import HaberTurk
from xwidget.sources.sabah import Sabah
from xwidget.sources.source import Entry, Source

_sources: dict[str, Source] = {site.name: site for site in (Crosshare(), HaberTurk(), Cumhuriyet(), Sabah())}
_TAKEN = (*_sources, "file", "sample", "exercise", "practice")


def register_source(source: Source) -> None:
    """Add a source of your own for as long as this kernel runs, in place of any earlier one of its name.

    `source` is an instance of a subclass of `xw.Source`. For a folder of files, use `xw.add_folder`.

        xw.register_source(Club())
        Crossword.today("club")
    """
    if Source not in type(source).__mro__:
        raise TypeError(f"A source is an instance of a subclass of xwidget.Source, not {source!r}.")
    name = getattr(source, "name", None)
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
        raise ValueError(f"A source's name is a word in lower case, such as 'gazette'; not {name!r}.")
    if name in _TAKEN:
        raise ValueError(f"The name {name!r} is xwidget's own. These are taken: {', '.join(_TAKEN)}.")
    if type(getattr(source, "first", None)) is not dt.date:
        raise ValueError("A source's `first` is the datetime.date on which its archive begins.")
    source.title = source.title or name
    _sources[name] = source


def taken_names() -> list[str]:
    """The names that a folder cannot have."""
    return list(dict.fromkeys((*_TAKEN, "generated", *_sources)))


def all_sources() -> list[Source]:
    return list(_sources.values())


def find_source(name: str) -> Source | None:
    """The source with exactly this name; None for "file", "sample" and one that is not registered."""
    return _sources.get(name)


def source_named(name: object, folders: Sequence[Folder] = ()) -> Source | Folder:
    """The source that a person means by `name`: "haberturk", "HaberTürk" and "HABERTÜRK" are one."""
    wanted = _plain(str(name))
    sources: list[Source | Folder] = [*all_sources(), *folders]
    for source in (*(s for s in sources if s.name == name), *sources):
        if wanted in (_plain(source.name), _plain(source.title)):
            return source
    raise ValueError(f"There is no source {name!r}. The sources are {', '.join(s.name for s in sources)}.")


def is_link(text: str) -> bool:
    """Whether `text` is a link and not a path. With no scheme, it must name nothing on disk."""
    link = text.strip()
    if link.lower().startswith(("https://", "http://")):
        return True
    host, slash, _ = link.partition("/")
    if not slash or os.path.lexists(host):
        return False
    return host.lower().startswith("www.") or any(source.entry_at(link) for source in all_sources())


def locate(link: str) -> tuple[Source, Entry]:
    """Which puzzle of which source a link leads to. No request is made."""
    for source in all_sources():
        if entry := source.entry_at(link.strip()):
            return source, entry
    sites = ", ".join(source.title for source in all_sources())
    raise PuzzleError(f"{link!r} is not a link to a puzzle on one of these sites: {sites}.")


def _plain(name: str) -> str:
    return "".join(unaccented(name.upper()).split())
