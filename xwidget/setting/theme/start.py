"""From what a setter gives to a search for a grid, and from that search to an editor's first draft."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from xwidget.arguments import checked_number, checked_seed
from xwidget.draft.draft import Draft
from xwidget.errors import PuzzleError
from xwidget.language.guess import guess_language
from xwidget.library import Library
from xwidget.progress import progress
from xwidget.setting.edits.text_edits import set_text
from xwidget.setting.start import Start
from xwidget.setting.stored import drafts_in
from xwidget.setting.theme.entries import read_theme, typed_entries
from xwidget.setting.theme.search import ThemeSearch
from xwidget.setting.words.dictionary import has_default
from xwidget.setting.words.filler import Filler
from xwidget.setting.words.wordlist import WordList
from xwidget.store.drafts import Record

_PROGRESS_SECONDS = 0.25


class ThemeRequest(NamedTuple):
    """The arguments of `Editor.from_theme` that decide the grid, not yet checked."""

    entries: object
    style: str
    size: int | None
    min_score: float
    seed: int

    def search(self, words: WordList, lang: str) -> ThemeSearch:
        least, seed, index = (
            checked_number(self.min_score, "min_score"),
            checked_seed(self.seed),
            words.index(),
        )
        theme = read_theme(typed_entries(self.entries), self.style, self.size, lang, index.codes)
        return ThemeSearch(theme, index, lang, least, seed)


def themed_start(
    request: ThemeRequest, given: Any, seconds: float, options: Mapping[str, Any]
) -> tuple[Start, WordList | None]:
    """How an editor with these `options` begins on a theme, and the list that was `given`, if one was."""
    request = request._replace(entries=(texts := typed_entries(request.entries)))
    if checked_number(seconds, "seconds") <= 0:
        raise ValueError(f"seconds is more than 0, not {seconds!r}.")
    if (symmetry := options.get("symmetry", "auto")) not in (
        "auto",
        None,
        request.style != "kare" and "rotate180",
    ):
        raise ValueError(
            f"A grid for a theme has the symmetry of its style, and cannot be given {symmetry!r}."
        )
    library = options.get("library") or Library.default()
    lang = options.get("lang") or _language_of(texts, given, request.style)
    words = words_in(lang, given, library)
    lang = options.get("lang") or (lang if words.lang == "en" else words.lang)
    search = request.search(words, lang)
    resumed = options.get("name") in drafts_in(library).names()
    draft = replace(Draft.blank(), lang=lang) if resumed else _found_by(search, seconds)
    return Start(Record(draft, edited=True)), None if given is None else words


def words_in(lang: str, given: Any, library: Library) -> WordList:
    """The list that an editor in `lang` would make of what it was `given`, or its default."""
    return Filler(library, lambda: set_text(Draft.blank(), "lang", lang)).word_list(given)


def _language_of(texts: list[str], given: Any, style: str) -> str:
    """The language that a theme's letters tell. With the default lists, a kare is Turkish."""
    guessed = guess_language("\n".join(texts))
    if given is not None:
        return guessed
    return "tr" if style == "kare" else guessed if has_default(guessed) else "en"


def _found_by(search: ThemeSearch, seconds: float) -> Draft:
    """Run a search to its end, with a progress bar if it is slow."""
    with progress(100, "Designing a grid") as bar:
        while search.seconds < seconds:
            if draft := search.run(min(seconds - search.seconds, _PROGRESS_SECONDS)):
                return draft
            bar.set_postfix_str(f"{search.tried} tried", refresh=False)
            bar.update(min(100, int(100 * search.seconds / seconds)) - bar.n)
    raise PuzzleError(
        f"No full grid was found round this theme in {seconds:g} s, of {search.tried} that were tried. More "
        "seconds, another order or seed, a larger size, a lower min_score or a longer word list may find one."
    )
