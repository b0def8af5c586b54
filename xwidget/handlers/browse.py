"""What the Browse screen asks of Python. `js/screens/browse` is the other end."""

from __future__ import annotations

from collections.abc import Sequence

from xwidget.catalog import browsing
from xwidget.catalog.days import read_day
from xwidget.catalog.folder_cache import FolderCache
from xwidget.catalog.next_puzzle import source_after
from xwidget.catalog.previews import fetch_for_preview
from xwidget.handlers.bundles import bundle_part
from xwidget.handlers.describe import describe_grid
from xwidget.handlers.next_puzzle import NextHandler
from xwidget.handlers.opening import OpeningHandler, Outcome
from xwidget.handlers.page import Json, describe_error, request
from xwidget.handlers.task import Task
from xwidget.library import Library
from xwidget.puzzle import Puzzle


class BrowseHandler:
    def __init__(self, library: Library, opening: OpeningHandler, next: NextHandler) -> None:
        self._catalog = library.catalog
        self._opening = opening
        self._next = next
        self._first_tab = ""
        self._open_puzzle: Puzzle | None = None
        opening.watchers.append(self._note_puzzle)

    def start_at(self, tab: str) -> None:
        """Begin on the Browse screen, at the source `tab` unless that is empty."""
        self._first_tab = tab
        self._opening.show_choices(screen="browse")

    @request
    def browse_bundle(self) -> Json:
        """The screen's own code, which is kept out of the solver's bundle."""
        return {kind: bundle_part("browse", kind) for kind in ("js", "css")}

    @request
    def browse(self) -> Json:
        """All that needs no request: the sources, the half-done and the skipped puzzles, where to start."""
        catalog = self._catalog
        left = self.describe(browsing.in_progress(catalog.store))
        return {
            "sources": [self._describe_source(source.name) for source in catalog.sources()],
            "left": left,
            "skipped": self.describe(browsing.skipped(catalog.store)),
            "start": self._first_tab or ("" if left else source_after(catalog, self._open_puzzle).name),
        }

    @request
    def list(self, source: str, day: str = "", page: int = 0, again: bool = False) -> Task[Json]:
        """The month of `day`; with no day, a page of the newest. With `again`, the site is always asked."""

        def fetch() -> Json:
            if day:
                listed = browsing.month(self._catalog, source, read_day(day), again)
            else:
                listed = browsing.newest(self._catalog, source, page, again)
            return {
                "items": self.describe(listed.items),
                "more": listed.more,
                "failure": listed.failure and describe_error(listed.failure),
                "fetched": listed.fetched and listed.fetched.isoformat(),
                "source": self._describe_source(source),
            }

        return Task(fetch)

    @request
    def glimpse(self, key: str) -> Json | None:
        """The shape of a cached puzzle and which squares are filled, but not with what."""
        found = browsing.glimpse(self._catalog, key)
        return found and describe_grid(found[0]) | {"filled": found[1], "author": found[0].author}

    @request
    def fetch_glimpse(self, key: str, date: str | None = None) -> Task[Json | None]:
        """As `glimpse`, once a site's puzzle has been fetched. No solve is begun."""
        return Task(lambda: fetch_for_preview(self._catalog, key, date), lambda _: self.glimpse(key))

    @request
    def pick(self, source: str, key: str = "", date: str | None = None, again: bool = False) -> Task[Outcome]:
        site = self._opening.titles().get(source, source)
        return self._next.move_to(lambda: browsing.pick(self._catalog, source, key, date, again), site)

    def describe(self, items: Sequence[browsing.Item]) -> Sequence[Json]:
        """The items as the page has them."""
        titles = self._opening.titles()
        return [
            {
                **{name: getattr(item.entry, name) for name in ("title", "author", "rows", "cols")},
                **item.standing._asdict(),
                "problem": getattr(item.entry, "problem", None),
                "key": item.key,
                "source": item.source,
                "site": titles.get(item.source, ""),
                "date": item.entry.date and str(item.entry.date),
            }
            for item in items
        ]

    def _describe_source(self, name: str) -> Json:
        cache = self._catalog.cache(name)
        about: Json = {"name": name, "title": cache.source.title}
        about |= {"first": cache.first_day.isoformat(), "last": cache.last_day.isoformat()}
        if not isinstance(cache, FolderCache):
            return about | {"home": about["last"], "newest": cache.source.newest_pages > 0}
        months = sorted({day.isoformat()[:7] for day in cache.days})
        about |= {"home": cache.latest_day.isoformat(), "months": months}
        files = cache.index.known().files
        return about | {"newest": len(cache.days) < len(files), "unreadable": any(f.problem for f in files)}

    def _note_puzzle(self, puzzle: Puzzle) -> None:
        self._open_puzzle, self._first_tab = puzzle, ""
