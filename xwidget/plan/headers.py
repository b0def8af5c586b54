"""What teachers call the two columns of a word list, in English, Turkish and Polish."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xwidget.puzzle.alphabet import unaccented

# Without accents. The likelier name comes first, for a table that has several.
ANSWER = """
    answer answers cevap cevaplar yanit yanitlar haslo hasla odpowiedz odpowiedzi
    word words kelime kelimeler sozcuk sozcukler slowo slowa slowko wyraz
    term terms terim terimler kavram termin pojecie solution cozum rozwiazanie entry keyword vocabulary
"""
CLUE = """
    clue clues ipucu ipuclari wskazowka wskazowki definition definitions tanim tanimlar definicja definicje
    question questions soru sorular pytanie pytania hint hints podpowiedz
    description aciklama opis meaning anlam anlami znaczenie explanation objasnienie
"""
EITHER = ANSWER + CLUE

_LESSON = """
    week unit class lesson chapter grade year module term list quiz test
    hafta unite sinif ders bolum donem liste tydzien klasa lekcja rozdzial dzial modul temat semestr lista
"""
_DATE = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}|20[0-9]{2}[-/–](?:20)?[0-9]{2}")
_ASIDE = re.compile(r"\([^()]*+\)")


def column_named(cells: Sequence[str], names: str) -> int | None:
    spelled = ["".join(_words(cell)) for cell in cells]
    return next((spelled.index(name) for name in names.split() if name in spelled), None)


def is_header(cells: Sequence[str]) -> bool:
    """One known name is enough among mere labels: "Animal, Clue", but not "solution, Salt water".

    Longer labels need one each: "Key term, Clue for students", but not "answer, Reply to a question".
    """
    known, labels = set(EITHER.split()), [words for cell in cells if (words := _words(cell))]
    terse = all(len(words) == 1 or (len(words) == 2 and known.intersection(words)) for words in labels)
    described = all(2 <= len(words) <= 4 and known.intersection(words) for words in labels)
    return (terse or described) and any(map(known.intersection, labels))


def names_a_lesson(cell: str) -> bool:
    """As a title does: "Week 3", "5. sınıf", "Klasa 4b: ssaki" or a date."""
    label = re.split("[:,–]| - ", cell[:100])[0]
    words = [word for word in _words(label) if len(word) > 1]
    numbered = any(map(str.isdigit, label)) and bool(words) and set(words) <= set(_LESSON.split())
    return numbered or bool(_DATE.fullmatch(cell))


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unaccented(_ASIDE.sub("", cell[:100]).upper()).lower())
