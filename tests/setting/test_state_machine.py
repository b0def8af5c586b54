"""Whatever a setter does, in any order, no edit is lost and no file has answers that were locked.

Each draft is known by its title, and each edit is a number in its prologue.
"""

import base64
import random
import warnings
from pathlib import Path

import pytest

import xwidget as xw
from tests.widgets.paging import FakePage
from tests.widgets.test_capturing import SEVEN, png
from tests.widgets.test_editor import restarted
from xwidget import Editor
from xwidget.setting.passphrases import PassphraseNeeded
from xwidget.store import drafts

STEPS = 40
PUBLISH_EVERY = 5
PATHS = ("a.xword", "b.xword", "c.ipuz")
KEY = "key"


class Setter:
    def __init__(self, chance):
        self.chance = chance
        self.name = chance.choice([None, "mine"])
        self.library = restarted()["library"]
        self.edits = {}  # the numbers that each draft must still have, by title
        self.protection = {}  # "passphrase" or "separate", by title
        self.locked = set()  # the titles that have been given a passphrase
        self.looked_at = None  # the changed file that a revert has shown
        self.count = 0
        self.use(Editor(3, 3, name=self.name, library=self.library))
        self.begin()

    def use(self, editor):
        self.editor, self.page = editor, FakePage(editor)
        self.page.origin = f"page:{self.count}"

    @property
    def state(self):
        """As the page has it once any update that was held back has come."""
        self.page.begin("poll", "")
        return self.editor._state

    def is_in_step(self, path):
        return xw.read(path).title == self.editor.title or Path(path).read_bytes() == self.looked_at

    def begin(self):
        """Give a new draft its title and a whole solution, which is in the entries too."""
        self.editor.title = f"Draft {self.count}"
        self.edits[self.editor.title] = set()
        for word in self.editor.puzzle.words:
            self.editor.write(word.id, "Q" * len(word.squares))
        self.editor.show_solution()
        self.edit()

    def edit(self):
        text = f"{self.editor.prologue} {self.count}"
        if self.chance.random() < 0.5:
            self.editor.prologue = text
        else:
            edit = self.page.move("text") | {"name": "prologue", "text": text}
            self.page.ask("moves", "", solve=self.state["id"], origin=self.page.origin, moves=[edit])
        self.edits[self.editor.title].add(str(self.count))

    def ask(self, request, **args):
        """As the page does: it gives the passphrase when asked."""
        reply = self.page.ask(request, **args)
        if reply.get("error", {}).get("kind") == "PassphraseNeeded":
            assert "error" not in self.page.ask("remember_passphrase", passphrase=KEY)
            reply = self.page.ask(request, **args)
        return reply

    def save(self):
        if path := self.state["file"]:
            before, in_step = Path(path).read_bytes(), self.is_in_step(path)
            reply = self.ask("save", path="", options={})
            if in_step:
                assert numbers(xw.read(path)) == self.edits[self.editor.title], reply
                self.check(path)
            else:
                assert (reply["error"]["kind"], Path(path).read_bytes()) == ("FileChanged", before)

    def save_as(self):
        path, title = self.chance.choice(PATHS), self.editor.title
        kinds = {"passphrase": {"passphrase": KEY}, "separate": {"solution": f"key-{self.count}.xword"}}
        kind = self.chance.choice([None, None, *kinds]) if path.endswith(".xword") else None
        if Path(path).exists() and (replaced := xw.read(path).title) != title:
            self.give_up_what_only_the_file_had(replaced, path)
        options = kinds.get(kind, {})
        # From Python, a new solution document is locked only by a passphrase given with it.
        if self.count % 2 and not (kind == "separate" and title in self.locked):
            self.save_from_python(path, options)
        else:
            reply = self.ask("save", path=path, options=dict(options), overwrite=True)
            assert "error" not in reply, reply
        if kind:
            self.protection[title] = kind
        if kind == "passphrase":
            self.locked.add(title)
        if kind == "separate" and title in self.locked:
            self.check(options["solution"])
        assert numbers(xw.read(path)) == self.edits[title]
        self.check(path)

    def save_from_python(self, path, options):
        try:
            self.editor.save(path, overwrite=True, **options)
        except PassphraseNeeded:
            self.page.ask("remember_passphrase", passphrase=KEY)
            self.editor.save(path, overwrite=True, **options)

    def publish(self):
        page, bare = (xw.publish(self.editor, "play.html", asked).read_bytes() for asked in (True, False))
        is_protected = self.editor.title in self.protection
        assert (page == bare) == is_protected
        assert self.state["protected"] == is_protected  # by which the page knows to ask first

    def download(self):
        path = self.chance.choice(PATHS)
        files = self.ask("download", path=path, options={})["value"]["files"]
        self.check(base64.b64decode(files[path]))

    def revert(self):
        path, title = self.state["file"], self.editor.title
        self.editor.revert()
        if path and self.editor.title == title and not self.state["locked"]:
            self.edits[title] = numbers(xw.read(path))
        elif path:
            self.looked_at = Path(path).read_bytes()
            self.editor.undo()

    def new(self):
        self.replace_draft(lambda: self.ask("new", rows=3, cols=3, separator="block", symmetry=None))

    def capture(self):
        self.replace_draft(lambda: self.ask("capture_picture", buffers=[png(SEVEN)]))

    def replace_draft(self, request):
        counted = {"canUndo": None, "turn": None}  # A turn begins with each draft that is shown.
        before = self.state | {"canRedo": True} | counted
        request()
        if self.chance.random() < 0.3:
            self.editor.undo()
            assert self.state | counted == before
        else:
            self.begin()

    def restart(self):
        title, state = self.editor.title, self.state
        self.editor.close()
        self.library = restarted()["library"]
        if self.name:
            editor = Editor(name=self.name, library=self.library)
        elif state["id"].startswith("file:") and self.is_in_step(state["file"]):
            editor = self.load(state["file"])
        else:
            editor = Editor(library=self.library)
            if state["id"].startswith("file:"):
                self.load(state["file"]).close()
            listed = FakePage(editor).ask("recoverable")["value"]
            FakePage(editor).ask(
                "recover", key=next(each["key"] for each in listed if each["title"] == title)
            )
        self.use(editor)
        assert (editor.title, numbers(editor)) == (title, self.edits[title])

    def reopen(self):
        """Go on with the draft as its file's."""
        path, title = self.state["file"], self.editor.title
        if path and not self.name and xw.read(path).title == title:
            self.editor.close()
            self.library = restarted()["library"]
            self.use(self.load(path))
            assert numbers(self.editor) == self.edits[title]

    def load(self, path):
        editor = Editor.load(path, library=self.library)
        if editor._editing.shared.record.file.link and editor._editing.draft.seal:
            try:
                editor.load_solution()
            except xw.PuzzleError:
                editor.load_solution(passphrase=KEY)
        editor.unlock(KEY)
        return editor

    def change_on_disk(self):
        if (path := self.state["file"]) and xw.read(path).title == self.editor.title:
            xw.write(xw.Puzzle.from_rows(["AB", "CD"], title=f"Theirs {self.count}"), path, overwrite=True)

    def give_up_what_only_the_file_had(self, title, path):
        """The setter has agreed to replace this file. Edits that were not saved to it must survive that."""
        if title != self.editor.title and self.edits.get(title) == numbers(xw.read(path)):
            del self.edits[title]

    def check(self, file):
        if self.editor.title in self.protection:
            puzzle = xw.read(file)
            assert not any(cell.answer for row in puzzle.cells for cell in row)
            assert puzzle.saved is None

    def check_nothing_is_lost(self):
        assert numbers(self.editor) == self.edits[self.editor.title]
        store = self.library.store
        stored = [drafts.load(store, key).draft for key in drafts.keys(store, "")]
        found = [*stored, *(xw.read(path) for path in PATHS if Path(path).exists())]
        for title, edits in self.edits.items():
            assert any(each.title == title and edits <= numbers(each) for each in found), title


def numbers(puzzle):
    return set(str(puzzle.prologue).split())


ACTIONS = {"edit": 8, "save": 3, "save_as": 4, "download": 2, "revert": 1, "new": 1, "capture": 0.2}
ACTIONS |= {"restart": 2, "reopen": 2, "change_on_disk": 1}


@pytest.mark.parametrize("seed", [*range(8), 67])
def test_no_edit_is_lost_and_no_locked_answer_is_written(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    warnings.simplefilter("ignore", xw.PuzzleWarning)
    chance = random.Random(seed)
    setter = Setter(chance)
    for action in chance.choices(list(ACTIONS), list(ACTIONS.values()), k=STEPS):
        print(action)
        setter.count += 1
        getattr(setter, action)()
        if setter.count % PUBLISH_EVERY == 0:
            setter.publish()
        setter.check_nothing_is_lost()
