"""The folders that the user has added, and the index of their files and clues."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from xwidget.puzzle.digests import END as END
from xwidget.store import documents
from xwidget.store.rows import values
from xwidget.store.store import Store

_AUTHORS = "authors-1"
_BATCH = 500


class IndexedFile(NamedTuple):
    """What is known of a file. One with a `problem` has only its path, stamp, ref, date and title."""

    path: str
    stamp: int
    ref: str  # of the puzzle's content, so that it survives a move; empty for a file that is not listed
    date: str | None = None
    title: str = ""
    author: str = ""
    lang: str = ""
    url: str = ""
    rows: int | None = None
    cols: int | None = None
    words: int | None = None
    blocks: int | None = None
    problem: str | None = None
    editor: str | None = None
    grid: str | None = None  # rows of "#" and ".", joined by "/"
    has_solution: bool = True


class ClueText(NamedTuple):
    """A puzzle's words, as four texts that each have an entry for every word. Searching needs no parsing."""

    words: str  # id and number of squares: "1A 5"
    answers: str
    plain_answers: str  # without accents
    clues: str


def added(store: Store) -> list[tuple[str, str, str]]:
    """Each folder's name, title and path, in the order in which they were added."""
    sql = "SELECT name, title, path FROM folders ORDER BY rowid"
    return store.query(sql, (), lambda name, title, path: (name, title, os.fsdecode(path)))


def add(store: Store, name: str, title: str, path: str) -> None:
    with store.writing() as db:
        db.execute(
            """INSERT INTO folders (name, title, path) VALUES (?, ?, ?)
               ON CONFLICT (name) DO UPDATE SET title = excluded.title, path = excluded.path""",
            (name, title, os.fsencode(path)),
        )


def remove(store: Store, name: str) -> None:
    """Forget a folder and its index. Its solves stay, and so do the corrections that lead to them."""
    with store.writing() as db:
        db.execute("DELETE FROM folders WHERE name = ?", (name,))
        db.execute("DELETE FROM folder_files WHERE folder = ?", (name,))
        db.execute("DELETE FROM folder_clues WHERE folder = ?", (name,))
        db.execute("DELETE FROM folder_answers WHERE folder = ?", (name,))
        documents.delete(store, _AUTHORS, name)


def files(store: Store, folder: str) -> list[IndexedFile]:
    sql = f"SELECT {', '.join(IndexedFile._fields)} FROM folder_files WHERE folder = ?"
    return [IndexedFile(os.fsdecode(path), *rest) for path, *rest in store.query(sql, (folder,))]


def save(store: Store, folder: str, read: Iterable[tuple[IndexedFile, ClueText | None]]) -> None:
    """Store what was read of some files, in one transaction."""
    with store.writing() as db:
        for file, text in read:
            row = file._asdict() | {"folder": folder, "path": os.fsencode(file.path)}
            db.execute(f"INSERT OR REPLACE INTO folder_files {values(row)}", row)
            if text:
                clues = {"folder": folder, "ref": file.ref, **text._asdict()}
                # A file may be read better than it was. Its new id then has its answers listed anew.
                db.execute(
                    """DELETE FROM folder_clues WHERE folder = :folder AND ref = :ref
                       AND (words, answers, plain_answers) != (:words, :answers, :plain_answers)""",
                    clues,
                )
                db.execute(
                    f"""INSERT INTO folder_clues {values(clues)}
                        ON CONFLICT (folder, ref) DO UPDATE SET clues = excluded.clues""",
                    clues,
                )


def forget(store: Store, folder: str, paths: Iterable[str]) -> None:
    """Drop these files, and the clues of every puzzle that no file holds any more."""
    with store.writing() as db:
        rows = [(folder, os.fsencode(path)) for path in paths]
        db.executemany("DELETE FROM folder_files WHERE folder = ? AND path = ?", rows)
        db.execute(
            """DELETE FROM folder_clues WHERE folder = :folder
               AND ref NOT IN (SELECT ref FROM folder_files WHERE folder = :folder)""",
            {"folder": folder},
        )


def authors(store: Store, folder: str) -> dict[str, str]:
    """The spelling that stands for each other spelling of an author, as of the last look."""
    return documents.load(store, _AUTHORS, folder) or {}


def authors_of_opened(store: Store, folder: str) -> list[tuple[str, str]]:
    """The key of each of the folder's puzzles that is in the store, with its author as written."""
    return store.query(
        """SELECT key, author FROM puzzles CROSS JOIN folder_files
           WHERE source = ? AND folder = source AND ref = substr(key, length(source) + 2)""",
        (folder,),
    )


def set_authors(store: Store, folder: str, spellings: dict[str, str]) -> None:
    if spellings != authors(store, folder):
        documents.save(store, _AUTHORS, folder, spellings, now=0)


def corrections(store: Store, folder: str) -> dict[str, str]:
    """The ref that each corrected file has kept, by the digest of its new content."""
    return dict(store.query("SELECT digest, ref FROM folder_corrections WHERE folder = ?", (folder,)))


def add_correction(store: Store, folder: str, digest: str, ref: str) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO folder_corrections VALUES (?, ?, ?)", (folder, digest, ref))


def has_answers(store: Store, folder: str, ref: str, text: ClueText) -> bool:
    """Whether the puzzle of `ref` has the words and answers of `text`. One with no answers has nobody's."""
    sql = "SELECT 1 FROM folder_clues WHERE folder = ? AND ref = ? AND words = ? AND answers = ?"
    return bool(text.answers.strip(END) and store.query(sql, (folder, ref, text.words, text.answers)))


def count(store: Store, folder: str) -> int:
    """How many files the index holds."""
    return int(store.query("SELECT count(*) FROM folder_files WHERE folder = ?", (folder,))[0][0])


def clues(store: Store, folder: str) -> dict[str, str]:
    """Each puzzle's `ClueText.clues`, by ref."""
    return dict(store.query("SELECT ref, clues FROM folder_clues WHERE folder = ?", (folder,)))


def plain_answers(store: Store, folder: str) -> dict[str, str]:
    """Each puzzle's `ClueText.plain_answers`, by ref."""
    return dict(store.query("SELECT ref, plain_answers FROM folder_clues WHERE folder = ?", (folder,)))


def clue_texts(store: Store, folder: str, refs: Sequence[str]) -> Iterator[tuple[str, ClueText]]:
    """Each ref that is still there with its `ClueText`, in order. Only a few are in memory at a time."""
    sql = f"""SELECT ref, {", ".join(ClueText._fields)} FROM folder_clues
              WHERE folder = ? AND ref IN (SELECT value FROM json_each(?))"""
    for start in range(0, len(refs), _BATCH):
        batch = refs[start : start + _BATCH]
        found = {ref: ClueText(*texts) for ref, *texts in store.query(sql, (folder, json.dumps(batch)))}
        yield from ((ref, found[ref]) for ref in batch if ref in found)


def entries(text: str) -> list[str]:
    """Split a part of a `ClueText` into each word's entry."""
    return text.split(END)[:-1]
