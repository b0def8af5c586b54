"""What the inspector of an exercise asks of Python. `js/screens/inspector` is the other end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from xwidget.errors import CrosswordError, PuzzleError
from xwidget.formats.release import Outgoing
from xwidget.handlers.describe import describe_breaks
from xwidget.handlers.page import Json, request
from xwidget.language.alphabet import is_right_to_left
from xwidget.locales import say
from xwidget.puzzle import Square, Word
from xwidget.teaching.files import markup
from xwidget.teaching.issues import issues
from xwidget.teaching.plan import Placed, Plan
from xwidget.teaching.values import make_plan

_SETTINGS = ("rows", "cols", "scoring", "points", "look", "title", "allow_solution")


class InspectorHandler:
    def __init__(self, plan: Plan, adopt: Callable[[Plan], None]) -> None:
        """Begin on a plan. `adopt` is handed each new plan that has no errors."""
        self._draft = self._sound = plan
        self._adopt = adopt
        self.error = ""  # the first that the page shows
        # The page edits plain text, and a text that it sends back unchanged keeps its styles.
        self._styled = {
            str(text): text for text in (plan.prompt, *(word.clue for word in plan.words)) if text
        }

    @request
    def open(self, locale: str) -> Json:
        return {"form": _form(self._draft), "preview": _preview(self._draft, locale)}

    @request
    def edit(self, form: Json, locale: str, bad_numbers: bool = False) -> Json:
        """Take the form. `bad_numbers` says that a field shows an unusable number instead."""
        words = [word | {"clue": self._text(word["clue"])} for word in form["words"]]
        details = {name: form[name] for name in _SETTINGS}
        old = self._draft
        try:
            plan = make_plan(words, prompt=self._text(form["prompt"]), lang=old.lang, id=old.id, **details)
        except (CrosswordError, ValueError) as error:
            self.error = str(error)
            raise
        self._draft = plan = replace(plan, folds=old.folds, accents=old.accents)
        preview = _preview(plan, locale)
        errors = (issue["message"] for issue in preview["issues"] if issue["severity"] == "error")
        self.error = next(errors, say(locale, "teaching.bad_number") if bad_numbers else "")
        if preview["sound"] and plan != self._sound:
            self._sound = plan
            self._adopt(plan)
        return preview

    @request
    def markup(self) -> Json:
        return {"file": f"{self._sound.id}.astl.html", "text": markup.write(self._sound)}

    def outgoing(self) -> Outgoing:
        """The exercise for its author to print. This page shows the answers, so none is withheld."""
        if self.error:
            raise PuzzleError(self.error)
        return Outgoing(self._sound.puzzle)

    def _text(self, text: str) -> Any:
        """A field's text. An emptied prompt is no prompt."""
        return self._styled.get(text, text) or None


def _form(plan: Plan) -> Json:
    words = [
        {
            "answer": w.written,
            "clue": str(w.clue),
            "row": w.row,
            "column": w.column,
            "direction": w.direction,
            "id": w.id,
        }
        for w in plan.words
    ]
    prompt = "" if plan.prompt is None else str(plan.prompt) or " "
    return {name: getattr(plan, name) for name in _SETTINGS} | {"prompt": prompt, "words": words}


def _preview(plan: Plan, locale: str) -> Json:
    """The grid as it stands, faults and all: where words disagree, a square has both their letters."""
    letters: dict[Square, dict[str, None]] = {}
    for word in plan.words:
        for square, letter in zip(word.squares, word.letters, strict=True):
            letters.setdefault(square, {})[letter] = None
    squares = [(row, col) for row in range(plan.rows) for col in range(plan.cols)]
    found = issues(plan, locale)
    return {
        "rows": plan.rows,
        "cols": plan.cols,
        "lang": plan.lang,
        "rtl": is_right_to_left("".join(word.answer for word in plan.words), plan.lang),
        "letters": [list(letters.get(square, ())) for square in squares],
        "numbers": [plan.numbers.get(square, 0) for square in squares],
        "words": [_word(plan, word) for word in plan.words],
        "issues": [asdict(issue) for issue in found],
        "sound": all(issue.severity != "error" for issue in found),
    }


def _word(plan: Plan, placed: Placed) -> Json:
    """As much of a word as is inside the grid."""
    number = plan.numbers[placed.row, placed.column]
    squares = tuple(
        (row, col) for row, col in placed.squares if 0 <= row < plan.rows and 0 <= col < plan.cols
    )
    word = Word(number, placed.direction, squares, placed.clue, enumeration=placed.enumeration)
    places = [row * plan.cols + col for row, col in squares]
    return {"number": number, "squares": places, "breaks": describe_breaks(word)}
