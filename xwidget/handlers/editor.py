"""The handlers of an editor's page, and the word list that they share."""

from __future__ import annotations

from collections.abc import Callable

from xwidget.handlers.capture import CaptureHandler
from xwidget.handlers.clue_help import ClueHelpHandler
from xwidget.handlers.draft import DraftHandler
from xwidget.handlers.draft_commands import CommandHandler
from xwidget.handlers.draft_files import FileHandler
from xwidget.handlers.fill import FillHandler
from xwidget.handlers.page import Json, Page
from xwidget.handlers.publish import PublishHandler
from xwidget.handlers.searches import SearchHandler
from xwidget.handlers.settings import SettingsHandler
from xwidget.handlers.theme import ThemeHandler
from xwidget.library import Library
from xwidget.setting.editing import Editing
from xwidget.setting.leaving import outgoing
from xwidget.setting.words.clue_help import ClueHelp
from xwidget.setting.words.filler import Filler

_AREAS = ("editor", "problems", "capture", "fill", "theme", "clueing", "solve", "browse")


def serve_editor(
    page: Page, library: Library, editing: Editing, print_options: Callable[[str, Json], Json]
) -> tuple[CommandHandler, FileHandler, CaptureHandler, Filler, ClueHelp]:
    """Serve an editor's page. Returns the parts that the editor's own methods call too."""
    commands, files = CommandHandler(editing), FileHandler(library, editing, print_options)
    capturing, filler = CaptureHandler(page, editing), Filler(library, lambda: editing.draft)
    clue_help = ClueHelp(library, filler)
    editing.enumeration_of = clue_help.enumeration_of
    page.serve(
        SettingsHandler(page, library, _AREAS),
        DraftHandler(page, editing),
        commands,
        files,
        capturing,
        FillHandler(filler, clue_help),
        ClueHelpHandler(clue_help),
        ThemeHandler(library, editing, filler),
        SearchHandler(filler),
        PublishHandler(lambda: outgoing(editing)),
    )
    return commands, files, capturing, filler, clue_help
