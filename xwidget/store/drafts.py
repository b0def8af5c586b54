"""Setters' drafts, as documents. The JSON here is part of the store's format."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, field
from typing import Any, NamedTuple

from xwidget.draft.annotations import tied_to_answers, with_carried_annotations
from xwidget.draft.draft import Annotation, Carried, Clue, Draft, Phrasing, Seal, WordAsides
from xwidget.draft.enumerations import as_it_came, written_out
from xwidget.draft.fields import Run
from xwidget.draft.pattern import Pattern
from xwidget.draft.settings import ClueSettings
from xwidget.errors import StoreError
from xwidget.puzzle import Cell, Lock, Mark, Photo, Text
from xwidget.store import documents
from xwidget.store.store import Store

KIND = "draft"
VERSION = 1

_TEXTS = ("title", "author", "copyright", "lang", "prologue", "epilogue")
_PLAIN = Cell()


class DraftFile(NamedTuple):
    """The file that a draft was last read from or saved to, and how its solution is protected there.

    An upload has no `path`. Only the kernel that read or wrote the file knows `content` and `passphrase`.
    """

    path: str = ""
    digest: str = ""  # of its bytes, to tell whether something else has changed it
    has_passphrase: bool = False
    link: str = ""  # the lock data that leads to a separate solution document
    solution: str = ""  # the path of that document
    content: Draft | None = None
    passphrase: str | None = None
    proof: str = ""  # random text sealed with the passphrase, by which to know it again
    is_saving: bool = False  # it stays set if the kernel dies, and `digest` may then be out of date

    @property
    def protected(self) -> bool:
        return self.has_passphrase or bool(self.link or self.solution)


@dataclass(frozen=True, repr=False)
class Record:
    draft: Draft
    edited: bool = False  # it was worked on, so it is worth recovering
    file: DraftFile = field(default_factory=DraftFile)
    heard: Mapping[str, int] = field(default_factory=dict)  # the number of each page's last edit

    @property
    def unsaved(self) -> bool:
        draft, content = self.draft, self.file.content
        return draft != content and (content is None or written_out(draft) != written_out(content))


def save(store: Store, key: str, record: Record, now: float) -> None:
    file = record.file
    body = {
        "version": VERSION,
        "draft": _dumped(record.draft),
        "edited": record.edited,
        "unsaved": record.unsaved,
        "digest": file.digest,
        "filed": (file.path, file.has_passphrase, file.solution)
        if file.path or file.has_passphrase
        else None,
        "link": file.link,
        "proof": file.proof,
        "saving": file.is_saving,
        "heard": record.heard,
    }
    documents.save(store, KIND, key, body, now)


def load(store: Store, key: str) -> Record | None:
    body = documents.load(store, KIND, key)
    if body is None:
        return None
    try:
        if body["version"] != VERSION:
            raise StoreError(f"The draft {key!r} was stored by a newer xwidget. Upgrade to open it.")
        draft = _loaded(body["draft"])
        path, has_passphrase, solution = body["filed"] or ("", False, "")
        # A stored draft may lack "link" and "unsaved". Its digest is then current only under a file's key.
        digest = body["digest"] if "unsaved" in body or key.startswith("file:") else ""
        content = None if body.get("unsaved", body["edited"]) else draft
        file = DraftFile(path, digest, has_passphrase, body.get("link", ""), solution, content)
        file = file._replace(proof=body.get("proof", ""), is_saving=body.get("saving", False))
        return Record(draft, body["edited"], file, body["heard"])
    except (ValueError, LookupError, TypeError) as error:
        raise StoreError(f"The stored draft {key!r} is damaged.") from error


def keys_of_file(store: Store, prefix: str, path: str) -> list[str]:
    """The keys of the drafts that were saved to `path`. The last stored comes first."""
    rows = store.query(
        """SELECT name FROM documents WHERE kind = ? AND instr(name, ?) = 1
           AND json_extract(body, '$.filed[0]') = ? ORDER BY saved DESC""",
        (KIND, prefix, path),
    )
    return [name for (name,) in rows]


def saved_at(store: Store, key: str) -> float | None:
    rows = store.query("SELECT saved FROM documents WHERE kind = ? AND name = ?", (KIND, key))
    return float(rows[0][0]) if rows else None


def keys(store: Store, prefix: str, edited: bool | None = None) -> list[str]:
    """The keys of the drafts, the last saved first."""
    rows = store.query(
        """SELECT name FROM documents WHERE kind = :kind AND instr(name, :prefix) = 1
           AND (:edited IS NULL OR json_extract(body, '$.edited') = :edited)
           ORDER BY saved DESC, rowid DESC""",
        {"kind": KIND, "prefix": prefix, "edited": edited},
    )
    return [name for (name,) in rows]


def repeated_keys(store: Store, prefix: str) -> set[str]:
    """The keys of the worked-on drafts that a later one equals, down to its file."""
    rows = store.query(
        """SELECT name FROM (
             SELECT name, row_number() OVER (
               PARTITION BY json_extract(body, '$.draft', '$.filed') ORDER BY saved DESC, rowid DESC) AS place
             FROM documents WHERE kind = ? AND instr(name, ?) = 1 AND json_extract(body, '$.edited'))
           WHERE place > 1""",
        (KIND, prefix),
    )
    return {name for (name,) in rows}


def delete(store: Store, key: str) -> None:
    documents.delete(store, KIND, key)


def _dumped(draft: Draft) -> dict[str, Any]:
    url, notes, explanation, headings, photo, marks, pictures, *publication, date, asides = draft.carried
    return {
        **{name: getattr(draft, name) for name in (*_TEXTS, "symmetry", "solution", "entries", "phrasings")},
        "clues": [clue[:4] for clue in draft.clues],
        "annotations": [clue.annotation for clue in draft.clues],
        "pattern": _dumped_pattern(draft.pattern),
        "looks": [
            (row, col, look)
            for row, line in enumerate(draft.looks)
            for col, look in enumerate(line)
            if look != _PLAIN
        ],
        "settings": asdict(draft.settings),
        "seal": draft.seal and (astuple(draft.seal.lock), _dumped_pattern(draft.seal.pattern)),
        "carried": (url, notes.spans, explanation.spans, headings, photo and astuple(photo)),
        "marks": marks,
        "publication": publication,
        "date": date and date.isoformat(),
        "asides": asides,
        "pins": sorted(draft.pins),
        "pictures": [astuple(picture) for picture in pictures],
    }


def _loaded(body: dict[str, Any]) -> Draft:
    pattern = _pattern(*body["pattern"])
    looks = [[_PLAIN] * pattern.cols for _ in range(pattern.rows)]
    for row, col, look in body["looks"]:
        looks[row][col] = Cell(*look)
    url, notes, explanation, headings, photo = body["carried"]
    annotations = body.get("annotations") or [None] * len(body["clues"])
    draft = Draft(
        pattern,
        body["symmetry"],
        looks=tuple(map(tuple, looks)),
        solution=tuple(map(tuple, body["solution"])),
        entries=tuple(map(tuple, body["entries"])),
        clues=tuple(
            Clue(_runs(runs), markup, see and Run(*see), parked, annotation and Annotation(*annotation))
            for (runs, markup, see, parked), annotation in zip(body["clues"], annotations, strict=True)
        ),
        phrasings=tuple(Phrasing(_runs(runs), *rest) for runs, *rest in body.get("phrasings", ())),
        settings=ClueSettings().changed(**body["settings"]),
        seal=body["seal"] and Seal(Lock(*body["seal"][0]), _pattern(*body["seal"][1])),
        carried=Carried(
            url,
            Text.of(notes),
            Text.of(explanation),
            tuple(headings),
            photo and Photo(*photo),
            tuple(Mark(tuple(square), *rest) for square, *rest in body.get("marks", ())),
            tuple(Photo(*picture) for picture in body.get("pictures", ())),
            *body.get("publication", ()),
        )._replace(
            date=datetime.date.fromisoformat(body["date"]) if body.get("date") else None,
            asides=tuple(
                WordAsides(tuple(at), way, tuple(map(tuple, pairs)), *answer)
                for at, way, pairs, *answer in body.get("asides", ())
            ),
        ),
        pins=frozenset((tuple(square), direction) for square, direction in body.get("pins", ())),
        **{name: body[name] for name in _TEXTS},
    )
    return draft if "annotations" in body else as_it_came(tied_to_answers(with_carried_annotations(draft)))


def _runs(runs: list[Any]) -> tuple[Run, ...]:
    return tuple(Run(*run) for run in runs)


def _dumped_pattern(pattern: Pattern) -> tuple[object, ...]:
    return pattern.rows, pattern.cols, pattern.separator, sorted(pattern.blocks), sorted(pattern.bars)


def _pattern(rows: int, cols: int, separator: Any, blocks: list[Any], bars: list[Any]) -> Pattern:
    ends = frozenset((tuple(one), tuple(other)) for one, other in bars)
    return Pattern(rows, cols, separator, frozenset(map(tuple, blocks)), ends)
