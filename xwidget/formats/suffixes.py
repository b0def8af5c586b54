"""The endings of file names, and the module for each format."""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

WRITTEN = {".ipuz": "ipuz", ".puz": "puz", ".jpz": "jpz", ".xml": "jpz", ".xd": "xd", ".xword": "xword"}
EXPORTED = WRITTEN.keys() - {".xword"}  # An .xword is a setter's own document.
READ = (*WRITTEN, ".cfp", ".json", ".txt")
PRINTED = (".pdf", ".html", ".htm", ".svg")


def format_module(name: str) -> ModuleType:
    return import_module(f"xwidget.formats.{name}")
