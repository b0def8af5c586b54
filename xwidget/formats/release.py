"""What may leave a widget. The widget says so once, in a `Release`, and every outlet asks it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, runtime_checkable

from xwidget.formats.files import PathLike
from xwidget.paths import user_path
from xwidget.puzzle import Puzzle


class Handout(Protocol):
    """The students' copy of an exercise, in each form that it goes out in. None of them has the answers."""

    def puzzle(self) -> Puzzle: ...

    def ipuz(self) -> bytes: ...

    def page(self) -> str: ...


@dataclass(frozen=True)
class Release:
    """The terms on which a widget's answers leave it. With no arguments, they are open."""

    withheld: str = ""  # why the answers go into no file or page unless they are locked there
    private: bool = False  # a saved notebook keeps neither the answers nor the letters typed
    handout: Handout | None = None  # what goes out in an exercise's place
    passphrase: str | None = field(default=None, repr=False)  # what a copy can be locked with
    files: tuple[str, ...] = ()  # where the answers are kept, which a copy must not replace


@runtime_checkable
class Holder(Protocol):
    """A widget, as the outlets see it."""

    def _outgoing(self) -> Outgoing: ...


class Outgoing(NamedTuple):
    """A puzzle on its way out. `whole` has the answers, so an outlet takes `public()` instead."""

    whole: Puzzle
    release: Release = Release()
    letters: Sequence[Sequence[str]] | None = None  # what is typed in the widget
    has_widget: bool = True
    notes: Sequence[str] = ()  # on what the puzzle lacks of the widget's, or only guesses

    @classmethod
    def of(cls, given: object) -> Outgoing:
        """What a widget or a puzzle lets out. Whoever passes a `Puzzle` has chosen to give its answers."""
        if isinstance(given, Puzzle):
            return cls(given, has_widget=False)
        if isinstance(given, Holder):
            return given._outgoing()
        raise not_a_puzzle(given)

    @property
    def holds_back(self) -> bool:
        """Whether there are answers that `public()` lacks."""
        return bool(self.release.withheld) and any(cell.answer for _, cell in self.whole.squares())

    def public(self) -> Puzzle:
        """What anyone may have. A solution that came locked goes out under the same lock."""
        if not self.release.withheld:
            return self.whole
        if self.release.handout:
            return self.release.handout.puzzle()
        return replace(self.whole.without_solution(), lock=self.whole.lock)

    def for_file(self, path: PathLike, passphrase: str | None, apart: bool) -> tuple[Puzzle, str | None]:
        """What a file may hold, and the passphrase to lock it with. With `apart`, a key is written too."""
        if not self.holds_back:
            return self.public(), passphrase
        if apart and passphrase is None:
            raise ValueError(
                f"The answers are withheld: {self.release.withheld}. "
                'Give passphrase= to lock the solution document, or passphrase="" to leave it open.'
            )
        if apart or passphrase:
            return self.whole, passphrase
        file = user_path(path).resolve()
        if str(file) in self.release.files:
            raise ValueError(f"{file.name} is where this draft keeps its solution. Use the editor's save().")
        if self.release.passphrase and file.suffix.lower() == ".xword":
            return self.whole, self.release.passphrase
        return self.public(), None

    @property
    def note_of_held_back(self) -> str:
        """What to tell a caller who was given `public()`, when that `holds_back`."""
        advice = "To give them out in the open, pass the widget's .puzzle."
        return f"The answers were left out: {self.release.withheld}. {advice}"


def not_a_puzzle(given: object) -> ValueError:
    return ValueError(
        f"Give a Puzzle, a Crossword, an Editor or an Exercise, not {type(given).__name__}. "
        "For a file, give xw.read(path)."
    )
