"""The format's own elements, read into a draft."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from xwidget.draft import layers, sections
from xwidget.draft.draft import Clue, Draft, clue_for
from xwidget.draft.fields import DIRECTIONS, Name, Run
from xwidget.draft.settings import ClueSettings
from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_CLUES, MAX_WORD_SQUARES, check_count
from xwidget.formats.xword.cipher import Sealed
from xwidget.formats.xword.grid import read_grid, required
from xwidget.formats.xword.solution import StoredSolution
from xwidget.language.guess import guess_language
from xwidget.puzzle import Direction, Field, Square, alphabet
from xwidget.puzzle.braces import MarkupError, from_braces, with_stray_backslashes
from xwidget.puzzle.limits import LONGEST_CLUE, LONGEST_TEXT

_NAMESPACE = re.compile(r"http://ns\.[a-z.]+/crossword-1")
_ID = re.compile(r"\s*+([0-9]{1,5})([ad]?)\s*+", re.IGNORECASE)
_MAX_SUBSTITUTIONS = 100


def read_draft(root: Element) -> Draft:
    """Read a document's draft, all but its solution."""
    if not any(_NAMESPACE.fullmatch(root.get(name, "")) for name in ("xmlns", "xmlns:xw")):
        raise PuzzleError("This XML's <crossword> is not in CrosswordEditor's namespace.")
    if (version := required(root, "version")) != "0":
        raise PuzzleError(f"The document is of version {version[:20]!r}; only version 0 is known.")
    if len(grids := root.findall("grid")) != 1:
        raise PuzzleError(f"The document has {len(grids)} grids, and must have one.")
    try:
        draft = replace(Draft.on(*read_grid(grids[0])), settings=_settings(root))
    except ValueError as error:
        raise PuzzleError(str(error)) from None
    clues = tuple(_clues(root, draft))
    check_count(sum(run.length for c in clues for run in c.runs), MAX_WORD_SQUARES, "squares in its words")
    entered = "".join(entry.text or "" for entry in root.iterfind("entries/entry"))
    draft = replace(
        draft,
        clues=clues,
        title=root.get("title", ""),
        lang=guess_language(entered, [clue.markup for clue in clues]),
        prologue=_section(root, "prologue", draft.settings.line_break),
        epilogue=_section(root, "epilogue", draft.settings.line_break),
    )
    return layers.put(draft, "entries", _entries(root, draft))


def read_solution(root: Element) -> StoredSolution | None:
    element = root.find("solution")
    if element is None:
        return None
    code = _hexadecimal(element, "hash", 64)
    if location := element.get("location"):
        return StoredSolution(Sealed("", code, ""), location=location)
    encryption = required(element, "encryption")
    if encryption not in ("none", "salsa20"):
        raise PuzzleError(f"The solution's encryption {encryption[:20]!r} is neither none nor salsa20.")
    sealed = Sealed(_hexadecimal(element, "nonce", 16), code, "".join((element.text or "").split()))
    if len(sealed.data) % 4 or not re.fullmatch(r"[A-Za-z0-9+/]*+={0,2}", sealed.data):
        raise PuzzleError("The solution is damaged: its text is not Base64.")
    return StoredSolution(sealed, protected=encryption == "salsa20")


def _hexadecimal(element: Element, name: str, digits: int) -> str:
    text = required(element, name).strip().lower()
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", text):
        raise PuzzleError(f"The solution's {name} is not {digits} hexadecimal digits.")
    return text


def _settings(root: Element) -> ClueSettings:
    length = root.find("indications/answerLength")
    substitutions = [found.text for found in root.iterfind("indications/answerLength/substitution")]
    check_count(len(substitutions), _MAX_SUBSTITUTIONS, "substitutions")
    usual = ClueSettings()
    return usual.changed(
        reference_keyword=root.findtext("indications/clueReference") or usual.reference_keyword,
        line_break=root.findtext("indications/lineBreak") or usual.line_break,
        length_pattern=None if length is None else required(length, "pattern"),
        length_substitutions=substitutions,
    )


def _entries(root: Element, draft: Draft) -> dict[Square, str]:
    entries: dict[Square, str] = {}
    for element in root.iterfind("entries/entry"):
        field, text = _field(draft, required(element, "id")), alphabet(draft.lang).upper(element.text or "")
        if len(text) != len(field.squares):
            raise PuzzleError(f"The entry for {field.id} has {len(text)} letters, not {len(field.squares)}.")
        for square, letter in zip(field.squares, text, strict=True):
            if letter.strip() not in ("", layers.EMPTY) and entries.setdefault(square, letter) != letter:
                raise PuzzleError(f"Two entries disagree where they cross, at {square}.")
    return entries


def _clues(root: Element, draft: Draft) -> Iterator[Clue]:
    check_count(len(root.findall("clues/clue")), MAX_CLUES, "clues")
    named = sum(clue.get("ids", "").count(",") for clue in root.iterfind("clues/clue"))
    check_count(named, MAX_CLUES, "fields in its clues")
    unread: dict[str, Direction] = {direction: direction for direction in DIRECTIONS}
    for listed in root.iterfind("clues"):
        name = required(listed, "direction")
        direction = unread.pop(name, None)
        if direction is None:
            raise PuzzleError(f"The clues' direction {name[:20]!r} is repeated, or neither across nor down.")
        for element in listed.iterfind("clue"):
            first, *later = required(element, "ids").split(",")
            primary = _field(draft, first.strip().rstrip("adAD") + direction[0])
            fields = [primary, *(_field(draft, id, direction) for id in later)]
            text = "".join(element.itertext()).strip()
            check_count(len(text), LONGEST_CLUE, f"characters in the clue for {primary.id}")
            markup = _markup(text, f"the clue for {primary.id}")
            yield clue_for(draft, tuple(map(Run.of, fields)), markup)


def _field(draft: Draft, id: str, home: Direction | None = None) -> Field:
    """The field of an id. Outside a clue list there is no `home`, and an id must have its direction."""
    found = _ID.fullmatch(id)
    direction = DIRECTIONS["ad".index(found[2].lower())] if found and found[2] else None
    within = direction or home
    field = draft.fields.resolve(Name(int(found[1]), direction), within) if found and within else None
    if field is None:
        raise PuzzleError(f"The document names a field {id[:20]!r}, which the grid does not have.")
    return field


def _section(root: Element, tag: str, line_break: str) -> str:
    paragraphs = (
        sections.paragraphs("\n".join(line.text or " " for line in element.iterfind("line")), line_break)
        for element in root.iterfind(tag)
    )
    texts = (sections.joined(paragraph, line_break) for paragraph in paragraphs if paragraph)
    check_count(
        sum(len(line.text or " ") for line in root.iterfind(f"{tag}/line")),
        LONGEST_TEXT,
        f"characters in its {tag}",
    )
    return "\n\n".join(_markup(text, f"the {tag}") for text in texts)


def _markup(text: str, place: str) -> str:
    """A text's markup. CrosswordEditor takes any brace after a backslash as literal, even an escaped one."""
    for reading in (text, re.sub(r"\\[^\\]|\\\\[{}]?", _brace_escaped, text)):
        try:
            from_braces(reading)
        except MarkupError as error:
            fault = error
        else:
            return with_stray_backslashes(reading, "")  # it drops these, where a setter here keeps them
    raise PuzzleError(f"The markup of {place} is faulty. {fault}")


def _brace_escaped(escape: re.Match[str]) -> str:
    return f"\\{escape[0]}" if len(escape[0]) == 3 else escape[0]
