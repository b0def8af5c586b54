"""Text that was encoded twice: "Ã‰mile" is the UTF-8 of "Émile", read as Windows-1252 and saved again."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xwidget.puzzle import PUBLICATION, Puzzle, Text
from xwidget.puzzle.digests import with_digests_of

_PLAIN = ("title", "author", "copyright", *PUBLICATION)
_STYLED = ("notes", "prologue", "epilogue", "explanation")
_LATER_BYTE = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
# One character's UTF-8. A word in capitals before a stop or a quote, as in "IRMÃ…", is no sign of it.
_SUSPECT = re.compile(f"[Â-Û](?!(?<=[A-ZÇ].)[…’”»›–—®™\xa0]){_LATER_BYTE}|[à-ð]{_LATER_BYTE}{{2}}|Ã(?<=-Ã) -")
_SPLIT_A_GRAVE = re.compile(r"(?<![A-ZÇ])Ã ")  # The second byte of à, a no-break space, often turns plain.


def mended(puzzle: Puzzle) -> Puzzle:
    """`puzzle` with such text as it was meant. It keeps its `key`, and so its progress."""
    texts = [span.text for word in puzzle.words for span in word.clue.spans]
    texts += [str(getattr(puzzle, name)) for name in (*_PLAIN, *_STYLED)]
    suspects = [text for text in texts if not text.isascii() and _SUSPECT.search(text)]
    if not suspects:
        return puzzle
    from ftfy.badness import is_bad  # slow to import, and few files need it

    if not any(text != _decoded(text) and is_bad(_rejoined(text)) for text in suspects):
        return puzzle
    details: dict[str, Any] = {name: _decoded(getattr(puzzle, name)) for name in _PLAIN}
    details |= {name: _styled(getattr(puzzle, name)) for name in _STYLED}
    words = tuple(replace(word, clue=_styled(word.clue)) for word in puzzle.words)
    return with_digests_of(puzzle, replace(puzzle, words=words, **details))


def _styled(text: Text) -> Text:
    return Text.of((_decoded(words), styles) for words, styles in text.spans)


def _decoded(text: str) -> str:
    """`text` as it was meant, if all of it is UTF-8 in disguise. The codec is ftfy's."""
    with suppress(UnicodeError):
        while (meant := _rejoined(text).encode("sloppy-windows-1252").decode()) != text:
            text = meant
    return text


def _rejoined(text: str) -> str:
    return _SPLIT_A_GRAVE.sub("Ã\xa0", text)
