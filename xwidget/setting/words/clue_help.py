"""What an editor's word list and the setter's record offer for the clue of a written word."""

from __future__ import annotations

from dataclasses import replace

from xwidget.draft.enumerations import Listed, enumerations, is_enumerated, kept_right
from xwidget.draft.layers import answer_of
from xwidget.language.tags import primary
from xwidget.library import Library
from xwidget.setting.edits.beside_clues import whole_line
from xwidget.setting.words import dictionary
from xwidget.setting.words.definitions import Definition, definitions
from xwidget.setting.words.filler import Filler
from xwidget.setting.words.past_clues import PastClue, past_clues


class ClueHelp:
    def __init__(self, library: Library, filler: Filler) -> None:
        self._library = library
        self._filler = filler

    def answer(self, id: str) -> str:
        """The whole answer of a word's clue, or "" until it is written."""
        draft = self._filler.draft()
        return answer_of(draft, whole_line(draft, id).squares)

    def past_clues(self, id: str) -> list[PastClue]:
        """The earlier clues for a word's answer, less the one that it has now."""
        draft, answer = self._filler.draft(), self.answer(id)
        found = past_clues(self._library, answer, draft.lang) if answer else []
        present = whole_line(draft, id).markup
        return [clue for clue in found if clue.markup != present]

    def definitions(self, answer: str) -> list[Definition] | None:
        """None if there is no dictionary to look in."""
        lang = self._filler.draft().lang
        return definitions(answer, lang) if dictionary.has_default(lang) else None

    def anagrams(self, answer: str) -> list[str] | None:
        """None if there is no list to look in."""
        has_list = self._filler.chosen is not None or dictionary.has_default(self._filler.draft().lang)
        return self._filler.word_list().anagrams(answer) if has_list else None

    def enumeration(self, id: str) -> str:
        """How a word's answer divides, whether or not the draft's clues say so."""
        draft = self._filler.draft()
        draft, line = (
            replace(draft, settings=draft.settings.changed(enumerations=True)),
            whole_line(draft, id),
        )
        return enumerations(kept_right(draft, draft, self.enumeration_of), [line])[line.id]

    def prepare(self) -> None:
        """Build the default list if enumerations need it, which takes too long to do within an edit."""
        draft = self._filler.draft()
        if is_enumerated(draft) and dictionary.has_default(draft.lang) and any(map(any, draft.solution)):
            dictionary.all_words(primary(draft.lang))

    def enumeration_of(self, answer: str, lang: str) -> Listed:
        """How an answer divides by the setter's lists or the dictionary. If neither has it, it is a guess."""
        for words in (self._filler.last_given, self._filler.chosen):
            if words is not None and (found := words.phrases.get(answer)):
                return Listed(found)
        if not dictionary.has_default(lang):
            return Listed()
        if not dictionary.is_built(primary(lang)):
            return Listed(is_guess=True)
        default = dictionary.all_words(primary(lang))
        if answer in default.scores and answer not in default.guesses:
            return Listed(default.phrases.get(answer, ""))
        return Listed(default.guesses.get(answer, ""), is_guess=True)
