"""What teachers call the columns of a word list, and how they title one."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xwidget.language import names as languages
from xwidget.language.accents import unaccented

# Without accents. The likelier name comes first, for a table that has several.
ANSWER = """
    answer answers cevap cevaplar yanit yanitlar haslo hasla odpowiedz odpowiedzi
    word words kelime kelimeler sozcuk sozcukler slowo slowa slowko wyraz
    term terms terim terimler kavram termin pojecie solution cozum rozwiazanie entry keyword vocabulary
    vocab headword lemma concept phrase expression acronym abbreviation
    wort begriff vokabel mot terme palabra termino palavra termo parola termine woord слово термин
"""
CLUE = """
    clue clues ipucu ipuclari wskazowka wskazowki definition definitions tanim tanimlar definicja definicje
    question questions soru sorular pytanie pytania hint hints podpowiedz
    description aciklama opis meaning anlam anlami znaczenie explanation objasnienie
    meanings translation translations ceviri karsiligi tlumaczenie gloss def
    bedeutung erklarung ubersetzung traduction signification definicion significado traduccion pista
    definicao traducao definizione significato traduzione betekenis vertaling перевод значение определение
"""
EITHER = ANSWER + CLUE
# Columns that hold neither.
ASIDE = """
    pronunciation pronounciation ipa phonetic phonetics transcription reading pinyin romaji romanization
    telaffuz okunus okunusu wymowa aussprache транскрипция
    example examples ex sentence sentences context usage ornek cumle przyklad zdanie beispiel exemple ejemplo
    id index nr num number lp rank frequency count date pos speech type class gender plural article
    tag tags category topic level cefr unit lesson chapter week deck kategori kategoria poziom seviye
    audio sound image picture url link reference note notes comment comments
"""
# Names that make a row a header, but leave open which column is which.
_SIDES = "front back source target foreign native name text value title"

_LESSON = """
    week unit class lesson chapter grade year module term list quiz test
    hafta unite sinif ders bolum donem liste tydzien klasa lekcja rozdzial dzial modul temat semestr lista
"""
_DATE = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}|20[0-9]{2}[-/–](?:20)?[0-9]{2}")
_BRACKETED = re.compile(r"\([^()]*+\)")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z][a-z])")


def column_named(cells: Sequence[str], names: str) -> int | None:
    """The column that has one of the names, and nothing more."""
    spelled = ["".join(_words(cell)) for cell in cells]
    return next((spelled.index(name) for name in names.split() if name in spelled), None)


def columns_like(cells: Sequence[str], names: str) -> list[int]:
    """The columns that have one of the names among their words, the likeliest first."""
    rank = {name: index for index, name in enumerate(names.split())}
    found = [
        (len(words) > 1, rank[words[-1]] if words[-1] in rank else len(rank), column)
        for column, cell in enumerate(cells)
        if rank.keys() & (words := _words(cell)) and not is_aside(cell)
    ]
    return [column for *_, column in sorted(found)]


def is_aside(cell: str) -> bool:
    """Whether a header names a column of pronunciations, examples, tags or the like."""
    return not set(ASIDE.split()).isdisjoint(_words(cell))


def language_named(cell: str) -> str | None:
    """The language that a header such as "English", "en" or "English word" names. "It purrs" names none."""
    words = [word for word in _words(cell) if word not in EITHER.split()]
    return languages.language_named(words[0]) if len(words) == 1 else None


def names_both(cells: Sequence[str]) -> bool:
    return column_named(cells, ANSWER) is not None and column_named(cells, CLUE) is not None


def is_header(cells: Sequence[str]) -> bool:
    """One known name is enough among mere labels: "Animal, Clue", but not "solution, Salt water".

    Longer labels need one each: "Key term, Clue for students", but not "answer, Reply to a question".
    Other names count in twos: "English, Turkish" and "Front, Back", but not "English, angielski".
    """
    known, labels = set(EITHER.split()), [words for cell in cells if (words := _words(cell))]
    terse = all(len(words) == 1 or (len(words) == 2 and known.intersection(words)) for words in labels)
    described = all(2 <= len(words) <= 4 and known.intersection(words) for words in labels)
    if (terse or described) and any(map(known.intersection, labels)):
        return True
    known.update(ASIDE.split(), _SIDES.split())
    names = {_name(words, known) for words in labels} - {None}
    return len(names) > 1 and all(len(words) <= 4 for words in labels)


def names_a_lesson(cell: str) -> bool:
    """As a title does: "Week 3", "5. sınıf", "Klasa 4b: ssaki" or a date."""
    label = re.split("[:,–]| - ", cell[:100])[0]
    words = [word for word in _words(label) if len(word) > 1]
    numbered = any(map(str.isdigit, label)) and bool(words) and set(words) <= set(_LESSON.split())
    return numbered or bool(_DATE.fullmatch(cell))


def _name(words: list[str], known: set[str]) -> str | None:
    """What a label stands for, if all its words are known."""
    if all(word in known or word == "of" or languages.language_named(word) for word in words):
        return next(filter(None, map(languages.language_named, words)), words[-1])
    return None


def _words(cell: str) -> list[str]:
    spaced = _CAMEL_HUMP.sub(" ", _BRACKETED.sub("", cell[:100]))
    return re.findall(r"[^\W\d_]+", unaccented(spaced.upper()).lower())
