"""English plurals, tenses and comparatives: of a word, and of its clue."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator

from xwidget.setting.words import wordnet

_NOT_SIMPLE = re.compile(r"\b(or|and|that|who|which|where|any|one|something|someone|oneself|be)\b", re.I)
# In a noun's definition, the noun stands before the first of these.
_AFTER_THE_NOUN = re.compile(
    r" (?:of|for|in|on|at|by|to|from|with|into|as|between|\w+ed|\w+ing|made|worn)\b|$"
)
_HISSING = ("s", "x", "z", "ch", "sh")
# A word such as HOP doubles its last letter, and HOPED belongs to another.
_DOUBLES = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


class Inflector:
    """Inflects English words and clues. Only forms that are among those `written` are believed."""

    def __init__(self, words: wordnet.Wordnet, written: Container[str]) -> None:
        irregular = [(form, root, part) for form, root, part in wordnet.irregular_forms() if root in words]
        self._irregular = {(root, part[0].lower()) for _, root, part in irregular}
        self._irregular_roots = {form: root for form, root, _ in irregular if form in written}
        self._parts = words.parts
        self._written = written

    def roots(self, words: Iterable[str]) -> dict[str, str]:
        """The root of each irregular form, and of each regular form of these words."""
        plain = (word for word in words if word.isalpha() and word.islower() and len(word) > 2)
        return self._irregular_roots | {form: word for word in plain for form in self._forms(word).values()}

    def clues(self, word: str, part: str, clue: str) -> Iterator[tuple[str, str]]:
        """The forms of a noun ("n") or a verb ("v"), each with the clue made to agree, where it can be."""
        if _NOT_SIMPLE.search(clue) or (", " in clue and clue.count(" ") > 1):
            return
        forms = self._forms(word)
        for ending in {"n": ("s",), "v": ("s", "ed")}.get(part, ()):
            changed = [self._inflect(phrase, part, ending) for phrase in clue.split(", ")]
            if ending in forms and all(changed):
                yield forms[ending], ", ".join(changed)

    def _inflect(self, phrase: str, part: str, ending: str) -> str:
        """The phrase with its verb or its main noun inflected, or "" if that is not sure to be right."""
        words = phrase.split()
        head = 0 if part == "v" else _AFTER_THE_NOUN.split(phrase)[0].count(" ")
        word = words[head].lower()
        form = self._forms(word).get(ending) if part in self._parts(word) else None
        if not form or (part == "n" and (word, "n") in self._irregular):
            return ""
        words[head] = form.capitalize() if words[head][0].isupper() else form
        return " ".join(words)

    def _forms(self, word: str) -> dict[str, str]:
        """The regular forms, by their ending."""
        parts = self._parts(word)
        y_becomes_i = word[-1] == "y" and word[-2:-1] not in "aeiou"
        stem = f"{word[:-1]}i" if y_becomes_i else word.removesuffix("e")
        forms = {}
        if "n" in parts or "v" in parts:
            forms["s"] = f"{stem}es" if y_becomes_i or word.endswith(_HISSING) else f"{word}s"
        doubles = _DOUBLES.fullmatch(word)
        if "v" in parts and not doubles:
            forms["ing"] = (word if word.endswith(("ee", "oe")) else word.removesuffix("e")) + "ing"
            if (word, "v") not in self._irregular:
                forms["ed"] = f"{stem}ed"
        if "a" in parts and not doubles and f"{stem}est" in self._written:
            forms |= {"er": f"{stem}er", "est": f"{stem}est"}
        return {ending: form for ending, form in forms.items() if form in self._written}
