"""The keyword arguments that several of the editor's calls share. One that is left out changes nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from xwidget.formats.files import PathLike
from xwidget.library import Library
from xwidget.setting.capture.parameters import Corners
from xwidget.setting.edits.clue_import import Substitutions


class ClueOptions(TypedDict, total=False):
    """The fields of a draft's `ClueSettings`."""

    reference_keyword: str
    across_keywords: Sequence[str]
    down_keywords: Sequence[str]
    length_pattern: str | None
    length_substitutions: Substitutions
    line_break: str
    entry_characters: str
    implicit_direction: bool
    enumerations: bool | None


class DraftOptions(ClueOptions, total=False):
    """A draft's settings and texts."""

    title: str
    author: str
    copyright: str
    lang: str
    prologue: str
    epilogue: str


class EditorOptions(DraftOptions, total=False):
    """The arguments of `Editor`, less those that give it a grid."""

    symmetry: str | None
    name: str | None
    show_numbers: bool
    show_clues: bool
    highlight_intersecting: bool
    highlight_wrong: bool
    navigate_over_separators: bool
    undo_steps: int
    library: Library | None


class ParameterOptions(ClueOptions, total=False):
    """The parameters of a capture that can be stored under a name."""

    corners: Corners | None
    rows: int | None
    cols: int | None
    separator: str | None
    toggle: Sequence[tuple[Any, ...]] | None
    title: str
    filename: PathLike | None
    substitutions: Substitutions


class CaptureOptions(EditorOptions, ParameterOptions, total=False):
    number: str | int | None


class RecaptureOptions(ParameterOptions, total=False):
    number: str | int | None
    clues: str | None
