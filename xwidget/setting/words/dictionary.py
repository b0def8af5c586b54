"""The default words and clues of a language: built once from the `words` extra, then read from a file."""

from __future__ import annotations

import hashlib
import json
import math
import os
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from xwidget.formats.files import save
from xwidget.language.tags import primary
from xwidget.paths import user_path
from xwidget.progress import progress
from xwidget.setting.fill.index import WordIndex
from xwidget.setting.words import english, setters_list, turkish, wordnet
from xwidget.setting.words.extra import is_installed, require
from xwidget.setting.words.offensive import SCREENS, is_unsuitable
from xwidget.setting.words.wordnet import Wordnet
from xwidget.store import default_folder

NAMES = {"en": "WordNet 3.1", "tr": "KeNet"}
PACKAGES = (wordnet.PACKAGE, "wordfreq")
LONGEST = 25  # letters
DELICATE_SCORE = 20
SCORES = ((4.0, 70), (3.0, 60), (2.0, 50), (1.5, 40), (1.0, 30), (-math.inf, 20))
"""The score for each Zipf frequency, from which it applies. At 3, a word is one in a million."""

LANGUAGES = {"en": english, "tr": turkish}
_BUILT_BY = """
    clueing definitions dictionary english inflection offensive phrases setters_list spelling turkish wordnet
"""

_Kept = TypeVar("_Kept")
Build = Callable[[Wordnet, Mapping[str, float]], dict[str, Any]]


@dataclass(frozen=True)
class Dictionary:
    scores: dict[str, float]
    clues: dict[str, list[str]] = field(default_factory=dict)
    phrases: dict[str, str] = field(default_factory=dict)  # their enumerations
    guesses: dict[str, str] = field(default_factory=dict)  # for what the wordnet lacks; "" for one word

    @cached_property
    def index(self) -> WordIndex:
        return WordIndex(self.scores)


def language_named(lang: object) -> str:
    """The language of a tag such as "en-GB", which must be one of `NAMES`."""
    if (name := primary(str(lang))) not in NAMES:
        raise ValueError(
            f'There is no default list for {lang!r}. Choose "en" or "tr", or load your own list.'
        )
    return name


def default_name(lang: str) -> str:
    """What the default list is made of."""
    has_both = lang == "en" and setters_list.is_installed()
    return f"WordNet + {setters_list.NAME}" if has_both else NAMES[lang]


def has_default(lang: str) -> bool:
    return primary(lang) in NAMES and is_installed()


@cache
def all_words(lang: str) -> Dictionary:
    """The default list, which has no clues."""
    return kept(lang, "words", partial(_build_words, lang), Dictionary)


def is_built(lang: str) -> bool:
    """Whether `all_words` has only to read a file."""
    return _path(lang, "words").is_file()


@cache
def clued_words(lang: str, longest: int) -> Dictionary:
    """The common words of up to `longest` letters, with clues. A first puzzle waits only for these."""
    return kept(lang, f"clues{longest}", partial(_build_clues, lang, longest), Dictionary)


def words_folder() -> Path:
    """Where the lists that were built or fetched are kept."""
    return user_path(os.environ.get("XWIDGET_WORDS_DIR") or default_folder() / "words")


def kept(lang: str, part: str, build: Build, kind: Callable[..., _Kept]) -> _Kept:
    """A `kind` of the fields that `build` gives, from the disk, or built and kept.

    A damaged file is built again; an unwritable one is skipped.
    """
    require()
    folder, path = words_folder(), _path(lang, part)
    with suppress(OSError, ValueError, TypeError):
        return kind(**json.loads(path.read_bytes()))
    built = _run(lang, build)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in folder.glob(f"{lang}-{part}-{'[0-9a-f]' * 12}.json"):
            outdated.unlink()
        save(path, json.dumps(built).encode())
    return kind(**built)


def _path(lang: str, part: str) -> Path:
    return words_folder() / f"{lang}-{part}-{_recipe()}.json"


@cache
def _recipe() -> str:
    """A digest that changes whenever the lists might: with a package, or the code that builds them."""
    here = Path(__file__).parent
    files = [*(here / f"{name}.py" for name in _BUILT_BY.split()), *sorted(here.glob("clues/*.txt"))]
    code = b"".join(path.read_bytes() for path in files)
    packages = (*PACKAGES, setters_list.PACKAGE) if setters_list.is_installed() else PACKAGES
    return hashlib.sha256(code + " ".join(map(version, packages)).encode()).hexdigest()[:12]


def _run(lang: str, build: Build) -> dict[str, Any]:
    """Build a list, with a progress bar unless a page asked: that says itself that it is waiting."""
    in_a_cell = threading.current_thread() is threading.main_thread()
    with progress(3, f"Reading {NAMES[lang]} (only once)", quiet=not in_a_cell) as bar:
        # wordfreq has a list of words for each hundredth of a Zipf unit, from 9 down.
        bands = import_module("wordfreq").get_frequency_list(lang)
        zipf = {word: 9 - rank / 100 for rank, band in enumerate(bands) for word in band}
        bar.update()
        senses = Wordnet(lang)
        bar.update()
        return build(senses, zipf)


def _build_words(lang: str, senses: Wordnet, zipf: Mapping[str, float]) -> dict[str, Any]:
    offensive, delicate = SCREENS[lang]
    common = LANGUAGES[lang].frequencies(senses, zipf)
    scores = {
        word: DELICATE_SCORE if delicate.fullmatch(word) else _score(common[word])
        for word in sorted(common)
        if len(word) <= LONGEST and not offensive.fullmatch(word)
    }
    phrases, guesses = LANGUAGES[lang].phrases(senses, zipf)
    return {
        "scores": scores,
        "phrases": {word: phrases[word] for word in scores if word in phrases},
        "guesses": {word: guesses[word] for word in scores if word in guesses},
    }


def _build_clues(lang: str, longest: int, senses: Wordnet, zipf: Mapping[str, float]) -> dict[str, Any]:
    found = {
        word: clued
        for word, clued in sorted(LANGUAGES[lang].clued(senses, zipf, longest).items())
        if clued.clues and len(word) <= longest and not is_unsuitable(word, lang)
    }
    return {
        "scores": {word: _score(clued.frequency) for word, clued in found.items()},
        "clues": {word: clued.clues for word, clued in found.items()},
    }


@cache
def _score(frequency: float) -> float:
    return next(score for least, score in SCORES if frequency >= least - 0.001)
