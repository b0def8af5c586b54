"""What of a draft may leave its editor, for a file, a print or a page."""

from __future__ import annotations

from xwidget.draft.convert import to_puzzle
from xwidget.draft.problems import notes_on_leaving
from xwidget.formats.release import Outgoing, Release
from xwidget.setting.editing import Editing


def release(editing: Editing) -> Release:
    record = editing.shared.record
    if not ((file := record.file).protected or record.draft.seal):
        return Release()
    return Release(
        "this draft's solution is locked or kept in a separate file",
        private=True,
        passphrase=None if file.link or file.solution else file.passphrase,
        files=(file.path, file.solution),
    )


def outgoing(editing: Editing) -> Outgoing:
    draft = editing.latest()
    return Outgoing(to_puzzle(draft), release(editing), notes=notes_on_leaving(draft))
