"""A source's lists as a table. No puzzle is fetched."""

from __future__ import annotations

import datetime as dt
import os
import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

from xwidget.analysis import at_hand
from xwidget.analysis.frames import DAY, column, frame
from xwidget.analysis.history import STATUS, source_dtype
from xwidget.catalog.bylines import Byline, unify
from xwidget.catalog.cache import Cache
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.days import months_back
from xwidget.catalog.folder_cache import FolderCache
from xwidget.catalog.folder_index import Snapshot, printable
from xwidget.library import Library
from xwidget.locales import say
from xwidget.notes import Notes, warn
from xwidget.progress import progress
from xwidget.store import settings, standings
from xwidget.store.standings import Standing

_LISTED = {"date": DAY, "title": str, "url": str, "puzzle": str}
_ON_SITE = {"author": str, "rows": "Int64", "cols": "Int64"}
_IN_FOLDER = {"path": str, "problem": str}
_STANDING = {"status": STATUS, "progress": "float64", "seconds": "float64"}
_ORDER = (
    *("date", "title", "author", *_STANDING, "rows", "cols", "url", "source", "puzzle"),
    *("words", "blocks", "editor", "grid", "debuts", "familiar", "hardness"),
)

Month = str | dt.date | pd.Period
_MONTH = re.compile(r"(\d{4})(?:-(\d\d?)(?:-\d\d(?:[ T][\d:.+Z-]*)?)?)?")


def archive(
    source: str | None = None, month: Month | Iterable[Month] | None = None, until: Month | None = None
) -> pd.DataFrame:
    """A DataFrame with a row for each of a source's puzzles, the oldest first. `Crossword(row)` opens one.

    `month` is a month ("2024-03", or any day in it) or a year. For a range, give its last month as `until`,
    or both ends as a pair. By default a site lists its latest month, and a folder all of its files, with the
    undated ones last. A folder's table also has each file's `path`, and a bad file's `problem`.

    A folder's puzzles, and those of a site that have been fetched, have columns that spoil nothing: `editor`,
    `grid`, `debuts` (answers new to the source), `familiar` (the share of its answers that you have met) and
    `hardness`, from 0 to 100 within the source.

    >>> xw.archive("crosshare", "2024-01", until="2024-06")
    >>> xw.archive("mine").query("rows == 15 and hardness > 80")
    """
    library = Library.default()
    catalog, sources = library.catalog, source_dtype(library)
    cache = catalog.cache(source)
    notes: Notes = []
    if isinstance(cache, FolderCache):
        ends = None if month is None and until is None else _range(month or until or "", until)
        snapshot = cache.index.look()
        table = _files_between(snapshot.derived(_folder_table), ends)
        table = _joined(table, at_hand.folder_puzzles(catalog, snapshot)).fillna({"author": ""})
    else:
        first, last = _range(cache.last_day if month is None else month, until)
        table = _site_table(catalog, cache, first, last, notes)
        table = _with_authors_unified(_joined(table, at_hand.site_puzzles(catalog, cache.source.name)))
    _add_standings(table, standings.of_source(library.store, cache.source.name))
    if "problem" in table:
        table["status"] = table["status"].mask(table["problem"].notna())
    table["source"] = pd.Series(cache.source.name, index=table.index, dtype=sources)
    warn(*notes)
    return table.reindex(columns=[*_ORDER, *(name for name in table.columns if name not in _ORDER)])


def _site_table(catalog: Catalog, cache: Cache, first: dt.date, last: dt.date, notes: Notes) -> pd.DataFrame:
    # A site with one list may name days from before the start that is known of it.
    earliest = first if cache.source.lists == "one" else max(first, cache.first_day)
    months = list(months_back(min(last, cache.last_day), earliest))[::-1]
    rows = []
    with progress(len(months), say(settings.load(catalog.store).locale, "charts.fetching")) as bar:
        for month in months:
            # Each list has a time limit of its own; but a site that has failed once is not asked again.
            cache = cache if cache.failure else catalog.site_cache(cache.source)
            for e in reversed(cache.month(month)):
                rows.append((e.date, e.title, e.url, cache.key(e), e.author, e.rows or None, e.cols or None))
            bar.update()
    if cache.failure:
        notes.append(f"The table may lack the newest days. {cache.failure}")
    return frame(rows, _LISTED | _ON_SITE)


def _folder_table(snapshot: Snapshot) -> pd.DataFrame:
    name, root = snapshot.folder.name, f"{snapshot.folder.root}{os.sep}"
    rows = [
        (f.date, f.title, f.url, f"{name}:{f.ref}", printable(root + f.path.replace("/", os.sep)), f.problem)
        for f in snapshot.files
    ]
    return frame(rows, _LISTED | _IN_FOLDER)


def _files_between(table: pd.DataFrame, months: tuple[dt.date, dt.date] | None) -> pd.DataFrame:
    if months is None:
        return table.copy()
    month = table["date"].dt.year * 12 + table["date"].dt.month
    first, last = (day.year * 12 + day.month for day in months)
    chosen: pd.DataFrame = table[month.between(first, last)]
    return chosen.reset_index(drop=True)


def _joined(table: pd.DataFrame, described: pd.DataFrame) -> pd.DataFrame:
    """Add the columns of the puzzles that are at hand. A site's list fills what they leave empty."""
    described = described.reindex(table["puzzle"].to_numpy(object))
    for name, values in described.set_axis(table.index).items():
        table[name] = values.where(values.notna() & values.ne(""), table[name]) if name in table else values
    return table


def _with_authors_unified(table: pd.DataFrame) -> pd.DataFrame:
    """Spell the authors of a site's lists and of its fetched puzzles alike."""
    spelt = unify(map(Byline, table["author"]))
    table["author"] = column(np.array([spelt[Byline(one)].author for one in table["author"]], object), str)
    return table


def _add_standings(table: pd.DataFrame, opened: dict[str, Standing]) -> None:
    """Add each puzzle's standing to `table`, converting each different standing only once."""
    values = frame([*opened.values(), Standing()], _STANDING)
    rows = pd.Index(list(opened), dtype=table["puzzle"].dtype).get_indexer(
        pd.Index(table["puzzle"])
    )  # -1: new
    for name in _STANDING:
        table[name] = values[name].array[rows]


def _range(month: Month | Iterable[Month], until: Month | None) -> tuple[dt.date, dt.date]:
    given = [month] if isinstance(month, str) or not isinstance(month, Iterable) else list(month)
    ends = [_months_in(value) for value in (*given, *([] if until is None else [until]))]
    if not ends or ends[0][0] > ends[-1][1]:
        raise ValueError("A range of months goes from the earlier to the later, as in '2024-01', '2024-06'.")
    first, last = ends[0][0], ends[-1][1]
    if len(ends) > 2 and [start for start, _ in ends] != list(months_back(last, first))[::-1]:
        raise ValueError("A range of months is its two ends, or all of its months in order.")
    return first, last


def _months_in(value: object) -> tuple[dt.date, dt.date]:
    """The first and the last month that `value` names."""
    found = _MONTH.fullmatch(str(value).strip())
    if not found or not int(found[1]) or not 1 <= int(found[2] or 1) <= 12:
        raise ValueError(f"A month is text such as '2024-03', a date or a pandas Period; not {value!r}.")
    return dt.date(int(found[1]), int(found[2] or 1), 1), dt.date(int(found[1]), int(found[2] or 12), 1)
