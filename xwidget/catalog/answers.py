"""The answers of the puzzles at hand: a folder's, and those of the store. Callers decide about spoilers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from xwidget.catalog import bylines, describing
from xwidget.catalog.catalog import Catalog
from xwidget.catalog.folder_index import Snapshot
from xwidget.language.search import plain, plain_letters
from xwidget.puzzle import alphabet
from xwidget.sources.folder import MissingFolder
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

    def use(self, answer: str, word: str, clue: str, author: str) -> Use:
        """One of its words, from that word's entries in `text`."""
        about = self.about
        word = word.partition(" ")[0]
        return Use(answer, self.key, word, clue, about.date, author, about.title, self.source, about.lang)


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
    wanted = plain_letters(alphabet("en").upper(answer))
    if not wanted:
        return []
    puzzles = [
        AtHand(f"{folder.name}:{about.ref}", folder.name, about, text)
        for folder in catalog.folders.of(source)
        for about, text in folder_answers.puzzles_with(catalog.store, folder.name, wanted)
    ]
    puzzles = in_order([*puzzles, *in_store(catalog, source, wanted)], without)
    spell, found = author_of(catalog, puzzles), []
    for puzzle in puzzles:
        words, answers, plain_answers, clues = puzzle.text
        for n in _places(wanted, plain_answers):
            written = wanted if answers == plain_answers else _entry(answers, n)
            if not accents or written in (answer.upper(), alphabet(puzzle.about.lang).upper(answer)):
                author = spell(puzzle.source, puzzle.about.author)
                found.append(puzzle.use(written, _entry(words, n), _entry(clues, n), author))
    return found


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
    puzzles: list[AtHand] = []
    for folder in catalog.folders.of(source):
        index = catalog.folders.index(folder)
        with suppress(MissingFolder):
            index.look()
        puzzles += in_folder(index.known())
    return in_order([*puzzles, *in_store(catalog, source)], without)


def in_folder(snapshot: Snapshot, refs: Iterable[str] | None = None) -> Iterator[AtHand]:
    """The folder's puzzles, or those of `refs`."""
    name, files = snapshot.folder.name, snapshot.puzzles
    for ref, text in folders.clue_texts(snapshot.store, name, list(files if refs is None else refs)):
        yield AtHand(f"{name}:{ref}", name, files[ref], text)


def in_store(catalog: Catalog, source: str | None, answer: str = "") -> list[AtHand]:
    """The stored puzzles that no folder's index stands for. Most that lack a plain `answer` are left out."""
    found = describing.stored(catalog.store, source, catalog.now(), answer)
    return [AtHand(key, source, *description) for key, source, description in found]


def author_of(catalog: Catalog, puzzles: Iterable[AtHand]) -> Callable[[str, str], str]:
    """Spells an author, given a source and the text of a byline: a folder's as in all of its files."""
    files = defaultdict[str, list[IndexedFile]](list)
    for puzzle in puzzles:
        files[puzzle.source].append(puzzle.about)
    known = {folder.name: folders.authors(catalog.store, folder.name) for folder in catalog.folders.all()}
    spelt = {source: bylines.authors(files[source]) for source in files.keys() - known} | known
    return lambda source, author: spelt[source].get(author, author)


def stored_authors(catalog: Catalog, source: str | None) -> dict[str, str]:
    """The author of each puzzle in the store, by key."""
    puzzles = in_store(catalog, source)
    spell = author_of(catalog, puzzles)
    found = {puzzle.key: spell(puzzle.source, puzzle.about.author) for puzzle in puzzles}
    for folder in catalog.folders.of(source):
        opened = folders.authors_of_opened(catalog.store, folder.name)
        found |= {key: spell(folder.name, author) for key, author in opened}
    return found


def in_order(puzzles: Iterable[AtHand], without: Container[str] = ()) -> list[AtHand]:
    """Each puzzle once, by date with the undated last. Of its copies, the first with a solution is kept."""
    first: dict[str, AtHand] = {}
    for puzzle in sorted(puzzles, key=lambda p: (not p.about.date, p.about.date, plain(p.about.title))):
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
