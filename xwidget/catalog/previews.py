"""Fetching a site's puzzle only to show it. Nobody has asked to play it, so the site is spared."""

from __future__ import annotations

from xwidget.catalog.catalog import Catalog
from xwidget.catalog.days import read_day
from xwidget.errors import CrosswordError, Offline, SiteChanged
from xwidget.sources import find_source

PAUSE_SECONDS = 120


def fetch_for_preview(catalog: Catalog, key: str, day: str | None) -> None:
    """Put a site's puzzle in the cache. The whole kernel fetches one such puzzle at a time.

    For a while after a failure its error is raised again with no request: for all of the site's puzzles if
    the site was at fault, and otherwise for this one.
    """
    site, traffic = find_source(key.partition(":")[0]), catalog.traffic
    if site is None:
        return
    with traffic.previewing:
        for subject in traffic.failed_previews.keys() & {site.name, key}:
            when, error = traffic.failed_previews[subject]
            if catalog.now() < when + PAUSE_SECONDS:
                raise error.with_traceback(None)
        try:
            catalog.site_cache(site).by_key(key, read_day(day) if day else None)
        except CrosswordError as error:
            subject = site.name if isinstance(error, Offline | SiteChanged) else key
            traffic.failed_previews[subject] = catalog.now(), error
            raise
