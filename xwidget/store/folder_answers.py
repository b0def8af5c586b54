"""Which of a folder's puzzles have each answer, so that looking one up reads only those."""

from __future__ import annotations

from collections import defaultdict

from xwidget.store.folders import END, ClueText, IndexedFile, entries
from xwidget.store.store import Store

_UNLISTED = """FROM folder_clues
    WHERE id > (SELECT last_listed FROM folders WHERE name = :folder) AND +folder = :folder"""


def update(store: Store, folder: str) -> None:
    """List the answers of the puzzles that were indexed since the last time."""
    named = {"folder": folder}
    if not store.query(f"SELECT 1 {_UNLISTED} LIMIT 1", named):
        return
    with store.writing() as db:
        puzzles: defaultdict[str, list[str]] = defaultdict(list)
        for id, answers in db.execute(f"SELECT ',' || id, plain_answers {_UNLISTED}", named):
            for answer in entries(answers):
                puzzles[answer].append(id)
        db.executemany(
            """INSERT INTO folder_answers VALUES (?, ?, ?)
               ON CONFLICT (folder, answer) DO UPDATE SET puzzles = puzzles || excluded.puzzles""",
            ((folder, answer, "".join(puzzles[answer])) for answer in sorted(puzzles) if answer),
        )
        db.execute(
            "UPDATE folders SET last_listed = (SELECT max(id) FROM folder_clues) WHERE name = :folder", named
        )


def puzzles_with(store: Store, folder: str, answer: str) -> list[tuple[IndexedFile, ClueText]]:
    """The files that have this plain answer, each with its words. One that is not listed yet is searched."""
    rows = store.query(
        f"""SELECT has_solution, ref, date, title, author, lang, text.words, answers, plain_answers, clues
            FROM folder_clues AS text
            CROSS JOIN folder_files INDEXED BY folder_files_by_ref USING (folder, ref)
            WHERE id IN (
                SELECT value FROM folder_answers, json_each('[0' || puzzles || ']')
                WHERE folder = :folder AND answer = :answer
                UNION ALL SELECT id {_UNLISTED} AND instr(plain_answers, :answer || :end)
            )""",
        {"folder": folder, "answer": answer, "end": END},
    )
    return [
        (IndexedFile("", 0, ref, date, title, author, lang, has_solution=has_solution), ClueText(*text))
        for has_solution, ref, date, title, author, lang, *text in rows
    ]
