"""From a puzzle to a draft, and back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from xwidget.draft import sections
from xwidget.draft.annotations import annotation_of, carried_asides, tied_to_answers
from xwidget.draft.draft import Annotation, Carried, Clue, Draft, Letters, Seal
from xwidget.draft.enumerations import as_it_came, written_out
from xwidget.draft.fields import Run
from xwidget.draft.layers import answer_of
from xwidget.draft.lines import Line, lines
from xwidget.draft.pattern import Pattern
from xwidget.draft.settings import ClueSettings
from xwidget.puzzle import Cell, Grid, Progress, Puzzle, Square, Word
from xwidget.puzzle.braces import from_braces_or_plain, to_braces
from xwidget.puzzle.word import with_annotation


def to_puzzle(draft: Draft) -> Puzzle:
    """The draft as a puzzle, without the clues that are aside or a locked solution that no longer fits."""
    draft = written_out(draft)
    cells, line_break = _cells(draft), draft.settings.line_break
    letters = tuple(
        ((row, col), draft.entries[row][col])
        for row, col in draft.pattern.squares()
        if draft.entries[row][col] and cells[row][col].open
    )
    carried = draft.carried._asdict()
    del carried["asides"]
    return Puzzle(
        cells,
        tuple(_word(line, draft) for line in lines(draft)),
        title=draft.title,
        author=draft.author,
        copyright=draft.copyright,
        lang=draft.lang,
        prologue=sections.to_text(draft.prologue, line_break),
        epilogue=sections.to_text(draft.epilogue, line_break),
        saved=Progress(letters) if letters else None,
        lock=draft.seal.lock if draft.seal and draft.seal.pattern == draft.pattern else None,
        **carried,
    )


def from_puzzle(puzzle: Puzzle) -> Draft:
    """A draft of `puzzle`, numbered the standard way. A clue that is not on whole fields goes aside."""
    pattern = _pattern(puzzle.cells)
    settings = ClueSettings(reference_keyword=_reference_keyword(puzzle))
    draft = Draft(
        pattern,
        pattern.symmetry() if pattern.blocks or pattern.bars else "rotate180",
        looks=tuple(
            tuple(_look(cell, (row, col) in pattern.blocks) for col, cell in enumerate(line))
            for row, line in enumerate(puzzle.cells)
        ),
        solution=tuple(tuple(cell.answer for cell in line) for line in puzzle.cells),
        entries=entries_of(puzzle),
        title=puzzle.title,
        author=puzzle.author,
        copyright=puzzle.copyright,
        lang=puzzle.lang,
        prologue=sections.from_text(puzzle.prologue, settings.line_break),
        epilogue=sections.from_text(puzzle.epilogue, settings.line_break),
        settings=settings,
        seal=Seal(puzzle.lock, pattern) if puzzle.lock and not puzzle.has_solution else None,
        carried=Carried.of(puzzle),
    )
    return as_it_came(tied_to_answers(replace(draft, clues=tuple(_clues(puzzle, draft)))))


def entries_of(puzzle: Puzzle) -> Letters:
    """The solver's letters that were saved with a puzzle."""
    saved = {at: puzzle.alphabet.upper(entry) for at, entry in (puzzle.saved or Progress()).letters}
    return tuple(tuple(saved.get((row, col), "") for col in range(puzzle.cols)) for row in range(puzzle.rows))


def _cells(draft: Draft) -> Grid:
    """The draft's cells. An isolated square with no letter is a void, since no solver could reach it."""
    numbers = {field.squares[0]: str(field.number) for field in draft.fields}
    rows = [list(line) for line in draft.pattern.cells()]
    for row, col in draft.pattern.squares():
        cell, look = rows[row][col], draft.looks[row][col]
        if cell.open:
            rows[row][col] = Cell(
                draft.solution[row][col],
                numbers.get((row, col), ""),
                "letter",
                look.given,
                look.circled,
                look.shade,
                cell.bar_right,
                cell.bar_bottom,
            )
        elif not look.open:
            rows[row][col] = cell._replace(kind=look.kind, shade=look.shade)
    for row, col in draft.fields.isolated():
        if not (rows[row][col].answer or rows[row][col].given):
            rows[row][col] = rows[row][col]._replace(kind="void")
    return tuple(map(tuple, rows))


def _word(line: Line, draft: Draft) -> Word:
    return Word(
        line.fields[0].number,
        line.direction,
        line.squares,
        from_braces_or_plain(line.markup.strip()),
        label=line.label(draft) if len(line.fields) > 1 else "",
        part_of=line.whole,
        index=line.index,
        asides=with_annotation(carried_asides(draft, line), annotation_of(draft, line).strip()),
    )


def _pattern(cells: Grid) -> Pattern:
    """The puzzle's blocks and bars. A void that is walled in on all sides is an isolated square."""
    pattern = Pattern.of(cells)

    def walled_in(square: Square) -> bool:
        row, col = square
        return all(
            other not in pattern
            or cells[other[0]][other[1]].kind == "block"
            or (min(square, other), max(square, other)) in pattern.bars
            for other in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
        )

    voids = (square for square in pattern.blocks if cells[square[0]][square[1]].kind == "void")
    return replace(pattern, blocks=pattern.blocks - set(filter(walled_in, voids)))


def _look(cell: Cell, blocked: bool) -> Cell:
    kind = cell.kind if blocked and (cell.shade or cell.kind == "void") else "letter"
    return Cell(kind=kind, given=cell.given, circled=cell.circled, shade=cell.shade)


def _reference_keyword(puzzle: Puzzle) -> str:
    texts = (str(word.clue).split() for word in puzzle.words if word.part_of)
    keywords = Counter(words[0] for words in texts if len(words) == 2 and words[1][0].isdigit())
    return max(keywords, key=keywords.__getitem__, default=ClueSettings().reference_keyword)


def _clues(puzzle: Puzzle, draft: Draft) -> Iterator[Clue]:
    starts = {field.squares[:2]: field for field in draft.fields}

    def runs_of(word: Word) -> tuple[Run, ...]:
        runs, place = [], 0
        while place < len(word.squares):
            field = starts.get(word.squares[place : place + 2])
            if not field or word.squares[place : place + len(field.squares)] != field.squares:
                return ()
            runs.append(Run.of(field))
            place += len(field.squares)
        return tuple(runs)

    runs = {word.id: runs_of(word) for word in puzzle.words}
    for word in puzzle.words:
        markup = to_braces(word.clue)
        if word.enumeration and not markup.endswith(f"({word.enumeration})") and not word.part_of:
            markup = f"{markup} ({word.enumeration})".strip()
        whole = runs.get(word.part_of)
        clue = Clue(runs[word.id], markup, annotation=_annotation(word, draft))
        if not clue.runs:
            yield clue._replace(runs=(Run(*word.squares[0], word.direction, len(word.squares)),), parked=True)
        elif whole and markup.startswith(f"{draft.settings.reference_keyword} "):
            yield clue._replace(see=whole[0])
        elif not clue.is_blank:
            yield clue


def _annotation(word: Word, draft: Draft) -> Annotation | None:
    return Annotation(word.annotation, answer_of(draft, word.squares)) if word.annotation else None
