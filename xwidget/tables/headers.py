"""What people call the columns of a list, and how they title one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from xwidget.language import names as languages
from xwidget.language.accents import unaccented

# Names are without accents. The likelier comes first, for a table that has several.
_ANSWER_IN = {
    "en": """answer answers word words term terms solution entry keyword vocabulary vocab headword lemma
        concept phrase expression acronym abbreviation idiom""",
    "tr": "cevap cevaplar yanit yanitlar kelime kelimeler sozcuk sozcukler terim terimler kavram cozum",
    "pl": "haslo hasla odpowiedz odpowiedzi slowo slowa slowko wyraz pojecie rozwiazanie",
    "de": "wort worter begriff vokabel antwort losung",
    "fr": "mot mots terme reponse",
    "es": "palabra palabras termino respuesta",
    "pt": "palavra termo resposta",
    "it": "parola parole termine risposta",
    "nl": "woord antwoord",
    "ru": "слово слова термин ответ",
    "el": "λεξη",
    "ja": "単語",
    "zh": "单词 單字 單詞 词语",
    "ko": "단어",
    "hi": "शब्द",
    "ar": "كلمة الكلمة",
    "cs": "slovo pojem",
    "sv": "begrepp",
    "uk": "термін",
    "vi": "từvựng",
    "id": "kosakata istilah",
    "fa": "کلمه لغت واژه",
    "he": "מילה",
    "th": "คำศัพท์",
    "": "termin",
}
ANSWER = " ".join(_ANSWER_IN.values())
CLUE = """
    clue clues ipucu ipuclari wskazowka wskazowki definition definitions tanim tanimlar definicja definicje
    question questions soru sorular pytanie pytania hint hints podpowiedz
    description aciklama opis meaning anlam anlami znaczenie explanation objasnienie
    meanings translation translations ceviri karsiligi tlumaczenie gloss def tanimi aciklamasi
    bedeutung erklarung ubersetzung frage hinweis traduction signification indice definicion significado
    traduccion pista pregunta definicao traducao definizione significato traduzione betekenis vertaling
    перевод значение определение вопрос ορισμοσ ορισμος σημασια 意味 释义 意思 뜻 의미 अर्थ
    معنى المعنى vyznam preklad forklaring oversattning
    переклад значення nghĩa arti artinya معنی פירוש תרגום ความหมาย คำแปล
"""
EITHER = ANSWER + " " + CLUE
# Columns that hold neither.
ASIDE = """
    enumeration pronunciation pronounciation ipa phonetic phonetics transcription reading pinyin zhuyin romaji
    romanization transliteration telaffuz okunus okunusu fonetik wymowa aussprache транскрипция
    example examples ex sample sentence sentences context usage ornek cumle przyklad zdanie beispiel exemple
    ejemplo пример synonym synonyms antonym antonyms
    id index nr num number lp rank frequency count date pos speech type class gender plural article artikel
    tag tags category topic level cefr unit lesson chapter week deck kategori kategoria poziom seviye
    subject page difficulty theme group guid audio sound image picture url link email
    reference note notes comment comments
"""
SCORE = "score scores rating points quality weight puan skor ocena punkty punkte"
NAME = """
    name names fullname student students studentname pupil pupils learner adsoyad adisoyadi isim isimler
    ogrenci ogrenciler ogrenciadi ogrenciadisoyadi ogrencininadisoyadi imieinazwisko nazwiskoiimie uczen
    uczniowie schuler eleve alumno alumnos estudiante nome naam фио ученик
    participant participants họvàtên họtên 姓名 氏名 이름
"""
GIVEN_NAME = "firstname givenname forename first ad adi imie vorname voornaam prenom nombre имя"
SURNAME = """
    lastname surname familyname last soyad soyadi soyisim nazwisko nachname achternaam nom apellido apellidos
    cognome sobrenome фамилия
"""
SIDES_OF_A_PAIR = ("answer", "clue")
# Names that make a row a header, but leave open which column is which.
_SIDES = """
    front back source target foreign native name text value title item country capital element symbol formula
    structure function infinitive past event year author ulke baskent kraj stolica
"""
_SAID_OF_A_TERM = "function purpose capital symbol formula plural past synonym antonym opposite example sound"

_LESSON = """
    week unit class lesson chapter grade year module term list quiz test section part period group
    hafta unite sinif sinifi ders bolum donem liste tydzien klasa lekcja rozdzial dzial modul temat semestr
    lista lektion kapitel klasse woche unidad leccion lecon chapitre semaine урок класс
"""
_GROUP = "boys girls attendance absent present team kizlar erkekler yoklama chlopcy dziewczeta grupa grup"
_LIST = """
    vocabulary vocab glossary wordlist flashcards roster kelimeleri kelimeler terimleri slowka slownictwo
    vokabeln wortliste vocabulario vocabulaire glosario glossario glossaire glossar
"""
# These may also be part of a term, such as "Linked list".
_LIST_OR_TERM = "list words terms crossword class students listesi sinifi lista klasa"
_DATE = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{2,4}|20[0-9]{2}[-/–](?:20)?[0-9]{2}")
_DIGIT = re.compile("[0-9]")
_LESSON_FIRST = re.compile(r"([^\W\d]++) ?#?[0-9]|[0-9]++\W?[A-Za-z]?\W++([^\W\d]++)")
_LABEL_END = re.compile(r"[:,;–—=\t(]| -+ ")
_BRACKETED = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z][a-z])")


def position_of(name: str, cells: Sequence[str]) -> int | None:
    """Where a header has a name, whatever its capitals."""
    wanted, *spelled = (text.strip().replace("İ", "I").upper() for text in (name, *cells))
    return spelled.index(wanted) if wanted in spelled else None


def column_named(cells: Sequence[str], names: str) -> int | None:
    """The column that has one of the names, and nothing more."""
    found = [(_ranks(names).get("".join(_words(cell))), column) for column, cell in enumerate(cells)]
    return min(((rank, column) for rank, column in found if rank is not None), default=(0, None))[1]


def columns_like(cells: Sequence[str], names: str) -> list[int]:
    """The columns that have one of the names among their words, the likeliest first."""
    rank = _ranks(names)
    found = [
        (len(words) > 1, rank.get(words[-1], len(rank)), column)
        for column, cell in enumerate(cells)
        if rank.keys() & (words := _words(cell)) and not is_aside(cell)
    ]
    return [column for *_, column in sorted(found)]


def is_aside(cell: str) -> bool:
    """Whether a header names a column of pronunciations, examples, tags or the like."""
    return not _ranks(ASIDE).keys().isdisjoint(_words(cell))


def is_known(cell: str) -> bool:
    """Whether a cell is a name that some kind of list gives a column."""
    return cell == "#" or "".join(_words(cell)) in _ranks(f"{EITHER} {ASIDE} {SCORE} {NAME} no sira")


def are_known(cells: Sequence[str]) -> bool:
    """Whether each cell of a header has a known word in it."""
    words = (_words(cell) or ("#",) for cell in cells if cell)
    return all(
        any(is_known(word) or word in _ranks(_SIDES) or language_named(word) for word in each)
        for each in words
    )


def heads_clues(cell: str) -> bool:
    """Whether a cell is a name such as "Function" or "Capital", though that may also be a list's word."""
    return cell.istitle() and "".join(_words(cell)) in _ranks(_SAID_OF_A_TERM)


def names_whole_name(cell: str) -> bool:
    """Whether a header joins the parts of a name, as "Name Surname" and "Nombre y apellidos" do."""
    words = set(_words(cell)) - {"and", "y", "e", "et", "i", "und", "ve", "en", "и"}
    parts = (_ranks(f"{GIVEN_NAME} name").keys(), _ranks(f"{SURNAME} name").keys())
    is_one_part = column_named([cell], f"{GIVEN_NAME} {SURNAME}") is not None
    has_both = all(words & part for part in parts)
    return len(words) > 1 and words <= parts[0] | parts[1] and has_both and not is_one_part


def role(cell: str) -> str:
    """What a header calls its column, with one word for "Term", "Word 2" and the like."""
    name = "".join(_words(cell))
    return "answer" if name in _ranks(ANSWER) else "clue" if name in _ranks(CLUE) else name or cell


def language_named(cell: str) -> str | None:
    """The language that a header such as "English", "en" or "English word" names. "It purrs" names none."""
    words = [word for word in _words(cell) if word not in _ranks(f"{EITHER} in kelimenin")]
    return languages.language_named(" ".join(words)) if len(words) in (1, 2) else None


def language_of(cell: str) -> str | None:
    """The language that the name of the answers' column is in: "tr" for "Kelime"."""
    name = "".join(_words(cell))
    return next((lang for lang, names in _ANSWER_IN.items() if name in _ranks(names)), None) or None


def names_languages(cells: Sequence[str]) -> bool:
    return len({language_named(cell) for cell in cells if " " not in cell} - {None}) > 1


def names_both(cells: Sequence[str]) -> bool:
    return column_named(cells, ANSWER) is not None and column_named(cells, CLUE) is not None


def is_header(cells: Sequence[str]) -> bool:
    """Whether a first row names a glossary's columns.

    One known name is enough among mere labels: "Animal, Clue", but not "solution, Salt water".
    Longer labels need one each: "Key term, Clue for students", but not "answer, Reply to a question".
    Other names count in twos: "English, Turkish" and "Front, Back", but not "English, angielski".
    """
    known, labels = set(_ranks(EITHER)), [words for cell in cells if (words := _words(cell))]
    terse = all(len(words) == 1 or (len(words) == 2 and known.intersection(words)) for words in labels)
    described = all(2 <= len(words) <= 4 and known.intersection(words) for words in labels)
    if (terse or described) and any(map(known.intersection, labels)):
        return True
    known.update(ASIDE.split(), _SIDES.split())
    names = {_name(words, known) for words in labels} - {None}
    return len(names) > 1 and all(len(words) <= 4 for words in labels)


def may_be_words(cells: Sequence[str]) -> bool:
    """Whether a header could as well be a word and its translation: "term, dönem" or "meaning, anlam"."""
    labels = [cell for cell in cells if cell]
    if len(labels) != 2 or not labels[0].islower() or any(map(language_named, labels)):
        return False
    first, second = map(role, labels)
    return first == second or (first in SIDES_OF_A_PAIR and not is_known(labels[1]))


def names_a_lesson(cell: str) -> bool:
    """Whether a cell is a title such as "Week 3", "5. sınıf" or "Klasa 4b: ssaki"."""
    if not _DIGIT.search(cell, 0, 100):
        return False
    label = _LABEL_END.split(cell[:100], 1)[0]
    words = [word for word in _words(label) if len(word) > 1]
    return bool(_DIGIT.search(label) and words) and set(words) <= _ranks(_LESSON).keys()


def names_a_group(cell: str) -> bool:
    """Whether a cell is a title such as "Group A" or "9B", which no person is called."""
    words = {word for word in _words(cell) if len(word) > 1}
    return bool(words or _DIGIT.search(cell)) and words <= _ranks(f"{_LESSON} {_GROUP}").keys()


def opens_with_a_lesson(cell: str) -> bool:
    """Whether a cell is a date, or a title such as "Unit 5 Animals"."""
    found = _LESSON_FIRST.match(cell[:100])
    word = "".join(found.groups("")) if found else ""
    is_lesson = word[:1].isupper() and "".join(_words(word)) in _ranks(_LESSON)
    return is_lesson or names_a_lesson(cell) or bool(_DATE.fullmatch(cell))


def names_a_list(cell: str, is_alone: bool) -> bool:
    """Whether a cell is a title such as "Biology vocabulary: cells" or, with no clue, "My word list"."""
    label = _LABEL_END.split(cell[:100], 1)[0]
    words = _words(label)
    is_title = label[:1].isupper() and not label.rstrip().endswith(".") and 2 <= len(words) <= 6
    names = f"{_LIST} {_LIST_OR_TERM}" if is_alone and label == cell else _LIST
    return is_title and not _ranks(names).keys().isdisjoint(words)


def _name(words: Sequence[str], known: set[str]) -> str | None:
    """What a label stands for, if all its words are known."""
    if all(word in known or word == "of" or languages.language_named(word) for word in words):
        return next(filter(None, map(languages.language_named, words)), words[-1])
    return None


@cache
def _ranks(names: str) -> dict[str, int]:
    spelled = ("".join(_words(name)) for name in names.split())
    return {name: rank for rank, name in reversed(list(enumerate(spelled)))}


@lru_cache(1000)
def _words(cell: str) -> tuple[str, ...]:
    spaced = _CAMEL_HUMP.sub(" ", _BRACKETED.sub("", cell[:100]))
    return tuple(re.findall(r"[^\W\d_]+", unaccented(spaced.upper()).lower()))
