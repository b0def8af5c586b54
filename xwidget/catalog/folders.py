"""The folders that are sources: adding one, removing one, and each one's index."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from xwidget.catalog.folder_index import FolderIndex, Snapshot
from xwidget.language.search import plain
from xwidget.notes import Notes
from xwidget.puzzle import Puzzle
from xwidget.sources.folder import Folder, MissingFolder
from xwidget.sources.registry import all_sources, taken_names
from xwidget.store import Store, folders


class Added(NamedTuple):
    """What `add_folder` found: how many files can be played, and how many have a problem."""

    name: str
    puzzles: int
    problems: int


class Folders:
    """The folders that were added. The list is read each time, since another kernel may change it."""

    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store = store
        self._now = now
        self._indexes: dict[str, FolderIndex] = {}

    def all(self) -> list[Folder]:
        """The folders, in the order they were added. A registered source hides one of its name."""
        hidden = {source.name for source in all_sources()}
        added = folders.added(self._store)
        return [Folder(name, title, Path(path)) for name, title, path in added if name not in hidden]

    def of(self, source: str | None) -> list[Folder]:
        """The folder of this name if there is one; with no name, all."""
        return [folder for folder in self.all() if source in (None, folder.name)]

    def index(self, folder: Folder) -> FolderIndex:
        index = self._indexes.get(folder.name)
        if index is None or index.folder != folder:
            self._indexes[folder.name] = index = FolderIndex(self._store, folder, self._now)
        return index

    def glance(self, source: str | None, notes: Notes, quiet: bool = False) -> list[Snapshot]:
        """Bring the index of each folder `of` a source up to date. A missing one is noted, and stays."""
        snapshots = []
        for index in map(self.index, self.of(source)):
            try:
                snapshots.append(index.glance(quiet))
            except MissingFolder as error:
                snapshots.append(index.known())
                notes.append(f"{error} It is taken as it was last seen.")
        return snapshots

    def parent_of(self, puzzle: Puzzle) -> Path | None:
        """The subfolder that holds the puzzle's file; None unless the puzzle is from one of the folders."""
        folder = next((folder for folder in self.all() if folder.name == puzzle.source), None)
        return self.index(folder).parent_of(puzzle.ref) if folder else None

    def add(self, path: Path, title: str | None) -> Added:
        """Remember the folder, then index it. A name that is added again keeps its progress."""
        path = path.resolve()
        is_named = title is not None
        if title is None:
            title = path.stem if path.suffix.lower() == ".zip" else path.name
        folder = Folder(name_for(title), title.strip(), path)
        if folder.name in taken_names():
            taken = ", ".join(taken_names())
            raise ValueError(f"Give the folder another name than {title!r}. These are taken: {taken}.")
        folder.check()
        other = next((other.path for other in self.all() if other.name == folder.name), path)
        if not is_named and other != path and other.exists():
            raise ValueError(
                f"{folder.name!r} is already the folder {other}. Give this one another name, "
                f"or pass name={folder.name!r} to put it in that one's place."
            )
        folders.add(self._store, folder.name, folder.title, str(path))
        problems = [file.problem for file in self.index(folder).look().files]
        return Added(folder.name, problems.count(None), len(problems) - problems.count(None))

    def remove(self, title: str) -> None:
        name, names = name_for(title), [name for name, *_ in folders.added(self._store)]
        if name not in names:
            raise ValueError(f"There is no folder {title!r}. The folders are {', '.join(names) or 'none'}.")
        folders.remove(self._store, name)
        self._indexes.pop(name, None)


def name_for(title: object) -> str:
    """A folder's name in keys and tables: "My Puzzles" is "my-puzzles"."""
    if not isinstance(title, str) or not (words := re.findall(r"\w+", plain(title).lower())):
        raise ValueError(
            f"A folder's name is text with a letter or a digit in it, such as 'mine'; not {title!r}."
        )
    return "-".join(words)
