"""An exercise in its page: the check and the verdict. `js/screens/exercise` is the other end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from xwidget.errors import PuzzleError
from xwidget.game import Rules
from xwidget.game.scoring import AnswerKey, Letters, Score
from xwidget.handlers.describe import describe_puzzle
from xwidget.handlers.page import Json, Page, request
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.standalone_page import standalone_page
from xwidget.library import Library
from xwidget.puzzle import Puzzle
from xwidget.teaching.files import handout, slots, submission
from xwidget.teaching.marking import editions
from xwidget.teaching.plan import Plan


def describe_exercise(plan: Plan) -> Json:
    """What the page needs beside the puzzle. `js/screens/exercise/state.ts` has the same shape."""
    layout = slots.write(slots.of_plan(plan))
    hand_in = {"exercise": plan.fingerprint, "layout": layout, "student": plan.student}
    return {
        "look": plan.look,
        "handIn": None if plan.puzzle.has_solution else hand_in,
        "reveals": plan.allow_solution,
        "digits": plan.digits,
        "keys": plan.keys(plan.needed_keyboard),
        "cap": 1,
        "ligatures": plan.has_ligatures,
    }


@dataclass(frozen=True)
class ExerciseHandout:
    """An exercise's copy for students, or for the one whom its plan names. It has no answers in any form."""

    plan: Plan

    def puzzle(self) -> Puzzle:
        return self.plan.without_answers().puzzle

    def ipuz(self) -> bytes:
        return handout.write(self.plan)

    def described(self) -> Json:
        """As a page is sent it."""
        plan = self.plan.without_answers()
        return describe_puzzle(Rules(plan.puzzle)) | describe_exercise(plan)

    def page(self) -> str:
        """HTML that plays with no kernel. `js/widgets/handout.ts` is the script in it."""
        return standalone_page("handout", self.described(), ["exercise"])


class ExerciseHandler:
    """Serves an exercise, whose page plays a copy with no answers. `watchers` hear each score."""

    plan: Plan

    def __init__(self, page: Page, library: Library) -> None:
        self.solve = SolveHandler(page, library, on_restart=lambda: self._show_verdict(None, None))
        self.verdict: Json | None = None
        self.watchers: list[Callable[[Score], None]] = []
        self._page = page
        self._library = library

    def show(self, plan: Plan, ref: str) -> None:
        """Open the exercise, resuming the solve that is stored under `ref`. Letters outlast an edit."""
        self.plan, self.verdict = plan, None
        puzzle, edited = replace(plan.puzzle.without_solution(), ref=ref), self.solve.session
        session = self._library.open(puzzle)
        if edited:
            editions.carry_over(edited.solve, session)
        elif not session.store_error:
            editions.catch_up(session)
        self.solve.show(puzzle, describe_exercise(plan), _verdict=None, score=None)

    def judge(self, letters: Letters) -> Score:
        """Score the grid. The verdict names its letters, so the page can tell when it is stale."""
        with self._page.updating():
            plan, place = self.plan, self.solve.player.session.rules.place
            result = AnswerKey(plan.puzzle, plan.compared).score(letters, plan.scoring, plan.points)
            verdict = {
                "letters": [entry for row in letters for entry in row],
                "points": result.points,
                "most": result.max_points,
                "words": dict(result.words),
                "wrong": list(map(place, result.wrong)),
                "empty": list(map(place, result.empty)),
                "solution": self.verdict and self.verdict["solution"],
            }
            self._show_verdict(verdict, result)
        for watcher in self.watchers:
            watcher(result)
        return result

    def may_see_answers(self) -> bool:
        """Whether the student may have the solution: after a check, and if the author allows it."""
        return self.plan.allow_solution and self.verdict is not None

    def submission(self, name: str, letters: Letters) -> submission.Submission:
        plan = self.plan
        return submission.Submission(
            plan.fingerprint, name, self._library.now(), letters, slots.of_plan(plan)
        )

    @request
    def check(self, letters: object) -> None:
        self.judge(self._as_rows(letters))

    @request
    def reveal(self) -> None:
        with self._page.updating():
            if not self.plan.allow_solution:
                raise PuzzleError("The author of this exercise does not allow its solution to be shown.")
            if self.verdict is None:
                raise PuzzleError("The solution can be shown only after a check.")
            self.verdict = self.verdict | {"solution": {w.id: w.answer for w in self.plan.puzzle.words}}
            self._page.set(_verdict=self.verdict)

    def _show_verdict(self, verdict: Json | None, result: Score | None) -> None:
        self.verdict = verdict
        self._page.set(_verdict=verdict, score=result)

    def _as_rows(self, letters: object) -> Letters:
        """The letters that a request brings along, since it may overtake their moves."""
        rows, cols = self.plan.rows, self.plan.cols
        if not (isinstance(letters, list) and list(map(type, letters)) == [str] * (rows * cols)):
            raise ValueError("The page's letters do not fit the grid.")
        return [
            [letters[row * cols + col] if cell.open else "#" for col, cell in enumerate(line)]
            for row, line in enumerate(self.plan.puzzle.cells)
        ]
