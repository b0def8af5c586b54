"""The article or the "to" that a word is learnt with, which goes with its clue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

# In each language, the articles that are no common word in another, and then those that are.
_ARTICLES = {
    "en": ("the", "a an to"),
    "de": ("der das ein eine", "die"),
    "es": ("el la los las un una unos unas", ""),
    "fr": ("le la les l' un une", ""),
    "it": ("il la le l' gli un una un' uno", "lo i"),
    "pt": ("uma", "o a os as um"),
    "nl": ("het een", "de"),
    "sv": ("ett att", "en"),
    "el": ("ο η το οι τα", ""),
}
_SURE = {article for sure, _ in _ARTICLES.values() for article in sure.split()}
_ANY = _SURE | {article for _, others in _ARTICLES.values() for article in others.split()}
_ONE = "|".join(sorted((article for article in _ANY if "'" not in article), key=len, reverse=True))
_OPENING = re.compile(rf"\(?((?:{_ONE})(?: ?/ ?(?:{_ONE}))*+)\)? ++(?=\w\w)|((?:l|un)['’]) ?(?=\w\w)", re.I)
# Phrases whose first word only looks like an article, or cannot be spared.
_FIXED = re.compile(
    r"an? (?:priori|posteriori|cappella|la|lot|few|little|bit)\b|un (?:peu|poco)\b"
    r"|to (?:and|the|a|an|my|your|no|some|date)\b|(?:an?|the)(?: [^\s,/(\[]+){3}",
    re.I,
)


def opens_with_article(term: str) -> bool:
    return bool(_OPENING.match(term))


def without_article(term: str) -> str:
    return term[found.end() :] if (found := _OPENING.match(term)) else term


def articles_in(terms: Iterable[str], lang: str | None) -> set[str]:
    """The articles of a list: those of its language, or else of the languages whose own articles it has."""
    seen = {_article(found) for term in terms if (found := _OPENING.match(term))}
    langs = [lang] if lang else [each for each, (sure, _) in _ARTICLES.items() if seen & set(sure.split())]
    known = {article for each in langs or ["en"] for article in " ".join(_ARTICLES.get(each, ())).split()}
    return known if lang else known | _SURE


def capitalises_every_word(terms: Sequence[str]) -> bool:
    """Whether a list writes "El Perro" or "TO RUN" by habit, so that capitals do not show a name."""
    openings = [(term, found) for term in terms if (found := _OPENING.match(term))]
    capitals = [term for term, found in openings if term[0].isupper() and term[found.end()].isupper()]
    verbs = sum(term.lower().startswith("to ") for term in capitals)
    return len(capitals) == len(openings) and (verbs > 1 or len(capitals) > max(2, len(terms) / 2))


def part_article(term: str, articles: set[str], has_names: bool = True) -> tuple[str, str]:
    """A term's article and the rest. A name such as "The Hague" or "Los Angeles" keeps its own."""
    if not (found := _OPENING.match(term)) or _FIXED.match(term):
        return "", term
    article, rest = _article(found), term[found.end() :]
    is_german = article in ("der", "die", "das", "ein", "eine") and rest[0].isupper()
    is_name = has_names and term[0].isupper() and rest[0].isupper()
    if is_german or (article in articles and not is_name):
        return found[1] or found[2], rest
    return "", term


def _article(found: re.Match[str]) -> str:
    return (found[1] or found[2]).partition("/")[0].strip().lower().replace("’", "'")
