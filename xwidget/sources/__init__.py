"""The sites: one module each, behind the `Source` protocol, and the one HTTP client."""

from xwidget.sources.registry import all_sources, find_source, is_link, locate, register_source, source_named
from xwidget.sources.source import Entry, Source
from xwidget.sources.web import Client, Reply, Web

__all__ = [
    "Client",
    "Entry",
    "Reply",
    "Source",
    "Web",
    "all_sources",
    "find_source",
    "is_link",
    "locate",
    "register_source",
    "source_named",
]
