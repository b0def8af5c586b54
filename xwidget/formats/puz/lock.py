"""A .puz's scrambled solution, which a four-digit key restores.

The format leaves rebuses readable, so ours go in a section that is sealed with the same key.
"""

from __future__ import annotations

import hashlib
import json
import re
from dataclasses import replace

import puz

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_REBUS
from xwidget.puzzle import Lock, Puzzle

SCHEME = "puz"
_KEY = re.compile(r"[0-9]{4}")


def lock_of(scrambled: str, rebus: dict[int, str], checksum: int, sealed: str = "") -> Lock:
    """The lock of a scrambled solution.

    `scrambled` has "." for a block. `rebus` is by place in it: the format leaves those unscrambled.
    """
    return Lock(SCHEME, json.dumps([scrambled, sorted(rebus.items()), *filter(None, [sealed])]), checksum)


def contents(puzzle: Puzzle) -> tuple[str, dict[int, str], int, str]:
    """What `lock_of` was given for a locked puzzle."""
    match puzzle.lock and (_parsed(puzzle.lock.data), puzzle.lock.checksum):
        case [str(scrambled), list(pairs), *sealed], int(checksum):
            if [letter != "." for letter in scrambled] == [cell.open for _, cell in puzzle.squares()]:
                return scrambled, dict(filter(_is_rebus, pairs)), checksum & 0xFFFF, "".join(map(str, sealed))
    raise PuzzleError("The locked solution does not fit the grid.")


def unlock(puzzle: Puzzle, passphrase: str) -> Puzzle:
    if not _KEY.fullmatch(passphrase.strip()):
        raise PuzzleError("That is the wrong passphrase: the key of a .puz is four digits.")
    scrambled, rebus, checksum, sealed = contents(puzzle)
    if not _scramblable(scrambled):
        raise PuzzleError("The locked solution is damaged: it holds more than the letters A to Z.")
    letters = puz.unscramble_solution(scrambled, puzzle.cols, puzzle.rows, int(passphrase))
    if puz.scrambled_cksum(letters, puzzle.cols, puzzle.rows) != checksum:
        raise PuzzleError("That is the wrong passphrase: the key does not unlock this puzzle.")
    rebus |= _unsealed(sealed, passphrase.strip()) if sealed else {}
    answers = iter([puzzle.alphabet.upper(rebus.get(place, letter)) for place, letter in enumerate(letters)])
    cells = tuple(
        tuple(
            cell._replace(answer=answer) if cell.open else cell
            for cell, answer in zip(row, answers, strict=False)
        )
        for row in puzzle.cells
    )
    return replace(puzzle, cells=cells)


def scramble(file: puz.Puzzle, passphrase: str) -> None:
    if not _KEY.fullmatch(passphrase):
        raise ValueError("The passphrase of a .puz is a key of four digits, such as 7844.")
    if not _scramblable(file.solution):
        raise PuzzleError("A .puz can be locked only if all its squares hold the letters A to Z.")
    file.lock_solution(int(passphrase))


def seal_rebus(rebus: dict[int, str], scrambled: str, passphrase: str) -> str:
    """Encrypt the rebuses, as the text of their section."""
    from xwidget.formats.xword import cipher  # slow to import

    # From the grid, so that a file that is written again is the same puzzle to its solvers.
    nonce = hashlib.sha256(scrambled.encode()).digest()[:8]
    return " ".join(cipher.seal(json.dumps(sorted(rebus.items())), passphrase, nonce))


def _unsealed(sealed: str, passphrase: str) -> dict[int, str]:
    from xwidget.formats.xword import cipher  # slow to import

    parts = sealed.split()
    text = cipher.unseal(cipher.Sealed(*parts), passphrase) if len(parts) == 3 else None
    pairs = _parsed(text or "")
    if isinstance(pairs, list) and all(_is_rebus(pair) and 0 < len(pair[1]) <= MAX_REBUS for pair in pairs):
        return dict(pairs)
    raise PuzzleError("That is the wrong passphrase, or the locked rebuses are damaged.")


def _scramblable(letters: str) -> bool:
    return bool(re.fullmatch(r"[A-Z.]+", letters))


def _parsed(data: str) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def _is_rebus(pair: object) -> bool:
    return isinstance(pair, list) and list(map(type, pair)) == [int, str]
