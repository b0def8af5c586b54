"""The default words and clues of a language: built once from the `words` extra, then read from a file."""

from __future__ import annotations

import hashlib
import json
import math
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from xwidget.authoring.fill.index import WordIndex
from xwidget.errors import MissingExtra
from xwidget.formats.files import save
from xwidget.paths import user_path
from xwidget.store import default_folder
from xwidget.words import english, turkish, wordnet
from xwidget.words.extra import is_installed
from xwidget.words.offensive import SCREENS

NAMES = {"en": "WordNet 3.1", "tr": "KeNet"}
PACKAGES = (wordnet.PACKAGE, "wordfreq")
LONGEST = 25  # letters
DELICATE_SCORE = 20
SCORES = ((4.0, 70), (3.0, 60), (2.0, 50), (1.5, 40), (1.0, 30), (-math.inf, 20))
"""The score for each Zipf frequency, from which it applies. At 3, a word is one in a million."""

_BUILT_BY = ("clueing", "dictionary", "english", "inflection", "offensive", "spelling", "turkish", "wordnet")


@dataclass(frozen=True)
class Dictionary:
    name: str
    scores: dict[str, float]
    clues: dict[str, list[str]]  # for the common words

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.scores)


def language_named(lang: object) -> str:
    """The language of a tag such as "en-GB", which must be one of `NAMES`."""
    if (name := _primary(lang)) not in NAMES:
        raise ValueError(
            f'There is no default list for {lang!r}. Choose "en" or "tr", or load your own list.'
        )
    return name


def has_default(lang: str) -> bool:
    return _primary(lang) in NAMES and is_installed()


@cache
def dictionary(lang: str) -> Dictionary:
    """A file that is damaged is built again, and one that cannot be written is done without."""
    if not is_installed():
        raise MissingExtra('The default word lists need an extra: pip install "xwidget[words]"')
    folder = user_path(os.environ.get("XWIDGET_WORDS_DIR") or default_folder() / "words")
    path = folder / f"{lang}-{_recipe()}.json"
    with suppress(OSError, ValueError, TypeError):
        return Dictionary(NAMES[lang], **json.loads(path.read_bytes()))
    built = _build(lang)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in folder.glob(f"{lang}-{'[0-9a-f]' * 12}.json"):
            outdated.unlink()
        save(path, json.dumps({"scores": built.scores, "clues": built.clues}).encode())
    return built


def _primary(lang: object) -> str:
    return str(lang).lower().replace("_", "-").partition("-")[0]


def _recipe() -> str:
    """Changes whenever the lists might: with either package, or with the code that builds them."""
    here = Path(__file__).parent
    files = [*(here / f"{name}.py" for name in _BUILT_BY), *sorted(here.glob("clues/*.txt"))]
    code = b"".join(path.read_bytes() for path in files)
    return hashlib.sha256(code + " ".join(map(version, PACKAGES)).encode()).hexdigest()[:12]


def _build(lang: str) -> Dictionary:
    frequencies = import_module("wordfreq").get_frequency_dict(lang)
    zipf = {word: math.log10(share) + 9 for word, share in frequencies.items()}
    common, clues = {"en": english, "tr": turkish}[lang].build(zipf)
    offensive, delicate = SCREENS[lang]
    scores: dict[str, float] = {}
    for word, frequency in sorted(common.items()):
        if len(word) <= LONGEST and not offensive.fullmatch(word):
            score = next(score for least, score in SCORES if frequency >= least - 0.001)
            scores[word] = DELICATE_SCORE if delicate.fullmatch(word) else score
    clued = {
        word: found for word, found in sorted(clues.items()) if found and scores.get(word, 0) > DELICATE_SCORE
    }
    return Dictionary(NAMES[lang], scores, clued)
