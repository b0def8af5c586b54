"""Edits to a draft's title, its other texts and its settings."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from xwidget.draft import sections
from xwidget.draft.draft import Draft
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle.braces import from_braces
from xwidget.puzzle.limits import LONGEST_TEXT

ONE_LINE = ("title", "author", "copyright", "lang")
SECTIONS = ("prologue", "epilogue")


def set_text(draft: Draft, name: str, text: object) -> Draft:
    if name not in (*ONE_LINE, *SECTIONS):
        raise ValueError(f"There is no text {name!r}. The texts are {', '.join((*ONE_LINE, *SECTIONS))}.")
    if not isinstance(text, str):
        raise ValueError(f"The {name} is given as text, not as {text!r}.")
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"The {name} has at most {LONGEST_TEXT} characters, not {len(text)}.")
    if name == "lang" and not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}", text):
        raise ValueError(f'{text!r} is not a language tag such as "en", "tr" or "pl".')
    change: dict[str, Any] = {name: " ".join(text.splitlines()) if name in ONE_LINE else text}
    return replace(draft, **change)


def set_checked_text(draft: Draft, name: str, text: object) -> Draft:
    """Set a text, and refuse faulty markup. A page, which sends text as it is typed, is not checked."""
    changed = set_text(draft, name, text)
    if name in SECTIONS:
        sections.to_text(str(text), draft.settings.line_break, from_braces)
    return changed


def set_settings(draft: Draft, settings: ClueSettings) -> Draft:
    """Change the settings. Line breaks that are already written change over to the new sequence."""
    old = draft.settings
    if settings.line_break != old.line_break:
        prologue, epilogue = (
            text.replace(f"{old.line_break}\n", f"{settings.line_break}\n")
            for text in (draft.prologue, draft.epilogue)
        )
        draft = replace(draft, prologue=prologue, epilogue=epilogue)
    return replace(draft, settings=settings)
