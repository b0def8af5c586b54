"""Text that was garbled before it was saved.

"Ã‰mile" was encoded twice: it is the UTF-8 of "Émile", read as Windows-1252. An apostrophe of Windows-1252
that was read as Latin-1 is a control character.
"""

from __future__ import annotations

import re
from collections.abc import Callable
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
_SIGNS = dict(enumerate("‘’“”•–—", 0x91))
_LOST_APOSTROPHE = re.compile(r"(?<=[A-Za-z])\x90(?=[a-z])")  # no sign in Windows-1252, but the Guardian's


def mended(puzzle: Puzzle) -> Puzzle:
    """`puzzle` with such text as it was meant. It keeps its `key`, and so its progress."""
    texts = [span.text for word in puzzle.words for span in word.clue.spans]
    texts += [str(getattr(puzzle, name)) for name in (*_PLAIN, *_STYLED)]
    texts = [text for text in texts if not text.isascii()]
    if any(map(_is_encoded_twice, texts)):
        return _rewritten(puzzle, lambda text: _with_signs(_decoded(text)))
    return _rewritten(puzzle, _with_signs) if any(text != _with_signs(text) for text in texts) else puzzle


def _is_encoded_twice(text: str) -> bool:
    if not _SUSPECT.search(text):
        return False
    from ftfy.badness import is_bad  # slow to import, and few files need it

    return text != _decoded(text) and is_bad(_rejoined(text))


def _rewritten(puzzle: Puzzle, mend: Callable[[str], str]) -> Puzzle:
    def styled(text: Text) -> Text:
        return Text.of((mend(words), styles) for words, styles in text.spans)

    details: dict[str, Any] = {name: mend(getattr(puzzle, name)) for name in _PLAIN}
    details |= {name: styled(getattr(puzzle, name)) for name in _STYLED}
    words = tuple(replace(word, clue=styled(word.clue)) for word in puzzle.words)
    return with_digests_of(puzzle, replace(puzzle, words=words, **details))


def _with_signs(text: str) -> str:
    """`text` with the quotes and dashes that its control characters stand for."""
    return _LOST_APOSTROPHE.sub("’", text).translate(_SIGNS)


def _decoded(text: str) -> str:
    """`text` as it was meant, if all of it is UTF-8 in disguise. The codec is ftfy's."""
    with suppress(UnicodeError):
        while (meant := _rejoined(text).encode("sloppy-windows-1252").decode()) != text:
            text = meant
    return text


def _rejoined(text: str) -> str:
    return _SPLIT_A_GRAVE.sub("Ã\xa0", text)
