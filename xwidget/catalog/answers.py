"""The answers of the puzzles at hand: a folder's, and those of the store. Callers decide about spoilers."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from xwidget.catalog import describing
from xwidget.catalog.catalog import Catalog
from xwidget.language.search import plain_letters
from xwidget.puzzle import alphabet
from xwidget.sources.folder import Folder, MissingFolder
from xwidget.store import folder_answers, folders
from xwidget.store.folders import END, ClueText, IndexedFile, entries


class Use(NamedTuple):
    """One word of one puzzle."""

    answer: str
    puzzle: str  # its key
    word: str  # its id, such as "17A"
    clue: str
    date: str | None
    author: str
    title: str
    source: str
    lang: str


class Tally(NamedTuple):
    """How often an answer came, the date of each dated use in order, and the language of the first."""

    count: int  # type: ignore[assignment]
    dates: list[str]
    lang: str


class AtHand(NamedTuple):
    """A puzzle whose words can be had with no request."""

    key: str
    source: str
    about: IndexedFile
    text: ClueText

    def use(self, answer: str, word: str, clue: str) -> Use:
        """One of its words, from that word's entries in `text`."""
        about = self.about
        word = word.partition(" ")[0]
        return Use(
            answer, self.key, word, clue, about.date, about.author, about.title, self.source, about.lang
        )


def uses(
    catalog: Catalog,
    answer: str,
    source: str | None = None,
    without: Container[str] = (),
    accents: bool = True,
) -> list[Use]:
    """Each use of an answer, oldest first, outside the puzzles whose keys are in `without`.

    A folder is taken as it was at the last look. Without `accents`, CAM finds ÇAM too.
    """
    answer = "".join(answer.split())
    plain = plain_letters(alphabet("en").upper(answer))
    if not plain:
        return []
    puzzles = [
        AtHand(f"{folder.name}:{about.ref}", folder.name, about, text)
        for folder in _folders(catalog, source)
        for about, text in folder_answers.puzzles_with(catalog.store, folder.name, plain)
    ]
    found = []
    for puzzle in _in_order([*puzzles, *_stored(catalog, source, plain)], without):
        words, answers, plain_answers, clues = puzzle.text
        for n in _places(plain, plain_answers):
            written = _entry(answers, n)
            if (
                not accents
                or written == alphabet(puzzle.about.lang).upper(answer)
                or written == answer.upper()
            ):
                found.append(puzzle.use(written, _entry(words, n), _entry(clues, n)))
    return found


def all_uses(catalog: Catalog, source: str | None = None, without: Container[str] = ()) -> Iterator[Use]:
    """Each word that has an answer, oldest first, outside the puzzles whose keys are in `without`."""
    for puzzle in at_hand(catalog, source, without):
        text = puzzle.text
        for answer, word, clue in zip(*map(entries, (text.answers, text.words, text.clues)), strict=True):
            if answer:
                yield puzzle.use(answer, word, clue)


def tallies(catalog: Catalog, source: str | None = None, without: Container[str] = ()) -> dict[str, Tally]:
    """How often and when each answer came, outside the puzzles whose keys are in `without`."""
    found: dict[str, list[IndexedFile]] = {}
    for puzzle in at_hand(catalog, source, without):
        for answer in entries(puzzle.text.answers):
            found.setdefault(answer, []).append(puzzle.about)
    return {
        answer: Tally(len(files), [file.date for file in files if file.date], files[0].lang)
        for answer, files in found.items()
        if answer
    }


def at_hand(catalog: Catalog, source: str | None = None, without: Container[str] = ()) -> list[AtHand]:
    """The puzzles of one source or of all, oldest first. A missing folder is taken as at the last look."""
    puzzles = []
    for folder in _folders(catalog, source):
        index = catalog.folders.index(folder)
        with suppress(MissingFolder):
            index.look()
        texts = folders.clue_texts(catalog.store, folder.name)
        files = index.known().puzzles.items()
        puzzles += [
            AtHand(f"{folder.name}:{ref}", folder.name, f, texts[ref]) for ref, f in files if ref in texts
        ]
    return _in_order([*puzzles, *_stored(catalog, source)], without)


def _folders(catalog: Catalog, source: str | None) -> list[Folder]:
    return [folder for folder in catalog.folders.all() if source in (None, folder.name)]


def _stored(catalog: Catalog, source: str | None, answer: str = "") -> list[AtHand]:
    found = describing.stored(catalog.store, source, catalog.now(), answer)
    return [AtHand(key, source, *description) for key, source, description in found]


def _in_order(puzzles: Iterable[AtHand], without: Container[str]) -> list[AtHand]:
    """Each puzzle once, by date with the undated last. Of its copies, the first with a solution is kept."""
    first: dict[str, AtHand] = {}
    for puzzle in sorted(puzzles, key=lambda p: (not p.about.date, p.about.date, p.about.title, p.key)):
        if puzzle.key not in first or puzzle.about.has_solution > first[puzzle.key].about.has_solution:
            first[puzzle.key] = puzzle
    return [puzzle for key, puzzle in first.items() if key not in without]


def _places(entry: str, text: str) -> Iterator[int]:
    """Where `entry` stands among those of a part of a `ClueText`."""
    text, wanted, start = END + text, END + entry + END, -1
    while (start := text.find(wanted, start + 1)) >= 0:
        yield text.count(END, 0, start)


def _entry(text: str, place: int) -> str:
    return text.split(END, place + 1)[place]
