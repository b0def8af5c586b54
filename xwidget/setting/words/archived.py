"""The answers of a site or a folder as a word list, scored by how often and how lately they came."""

from __future__ import annotations

import datetime as dt
import math
from collections import Counter
from collections.abc import Mapping

from xwidget.catalog.answers import Tally, tallies
from xwidget.errors import NoPuzzle
from xwidget.language.tags import primary
from xwidget.library import Library
from xwidget.notes import Notes
from xwidget.records.record import title_of
from xwidget.setting.words.spelling import spelled
from xwidget.store import record

ONE_NEW_USE = 55  # the score of an answer that came once, in the newest puzzle
DOUBLING = 5  # points for twice the uses
HALF_LIFE = 5 * 365  # days after which a use counts half; in a younger archive, its whole span


def scored_answers(
    library: Library, source: str, spoilers: bool, notes: Notes
) -> tuple[dict[str, float], str]:
    """The scores of a source's answers, and its commonest language."""
    library.catalog.folders.glance(source, notes)
    found = tallies(library.catalog, source, () if spoilers else record.begun(library.store))
    found = {answer: tally for answer, tally in found.items() if len(answer) > 1 and _is_word(answer)}
    if not found:
        raise NoPuzzle(
            f"No answers of {title_of(library, source, None)} are at hand. A site's puzzles count once "
            "they are fetched, and those that you have opened and not finished only with spoilers=True."
        )
    languages = Counter(primary(tally.lang) for tally in found.values())
    return scores_of(found), languages.most_common(1)[0][0] or "en"


def scores_of(found: Mapping[str, Tally]) -> dict[str, float]:
    """Whole scores from 1 to 100. Age is counted from the newest puzzle, and an undated use counts half."""
    dates = {date for tally in found.values() for date in tally.dates}
    days = {date: dt.date.fromisoformat(date).toordinal() for date in dates}
    newest, oldest = max(days.values(), default=0), min(days.values(), default=0)
    half_life = min(HALF_LIFE, max(newest - oldest, 1))
    worth = {date: 0.5 ** min((newest - day) / half_life, 100) for date, day in days.items()}

    def score(tally: Tally) -> float:
        uses = sum(map(worth.__getitem__, tally.dates)) + (tally.count - len(tally.dates)) / 2
        return min(100, max(1, round(ONE_NEW_USE + DOUBLING * math.log2(uses))))

    return {answer: score(tally) for answer, tally in found.items()}


def _is_word(answer: str) -> bool:
    """Whether an answer has letters, and no sign that stood for some in its own grid, as in "R&B"."""
    return answer.isalpha() or (any(map(str.isalpha, answer)) and spelled(answer, "en") == answer)
