"""Each language's alphabet.

The letters are the main exemplar characters of Unicode's CLDR 48. Which of them a crossword writes as another
is the custom of the language's setters, which no library records.
"""

from __future__ import annotations

import unicodedata
from dataclasses import replace

from xwidget.language.accents import without_accents
from xwidget.language.letters import DIGITS, LIGATURES, Alphabet, rows_of
from xwidget.language.tags import primary

_QWERTY = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")
_RIGHT_TO_LEFT = ("ar", "fa", "he", "iw", "ps", "ur", "yi")


def _pairs(letters: str, others: str) -> dict[str, str]:
    return dict(zip(letters, others, strict=True))


def _between(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _unwritten(marks: str) -> dict[str, str]:
    """Marks that help a reader, such as vowel points, and are no part of the spelling."""
    return dict.fromkeys(f"{marks}\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}", "")


def _latin(own: str = "", ignored: str = "") -> Alphabet:
    """A to Z, the language's `own` letters, and the accented ones whose accent is `ignored` in a grid."""
    accents = {letter: without_accents(letter) for letter in ignored}
    return Alphabet((*rows_of(own), *_QWERTY), accents=accents)


def _cyrillic(*keys: str, ignored: dict[str, str] | None = None) -> Alphabet:
    return Alphabet(keys, forms={"\N{COMBINING ACUTE ACCENT}": ""}, accents=ignored or {})


_ARABIC_MARKS = _unwritten(_between("\u064b", "\u0652") + "\u0670\u0640")
_LARGE_KANA = _pairs("ァィゥェォッャュョヮヵヶ", "アイウエオツヤユヨワカケ")
_KATAKANA = _pairs(_between("ぁ", "ゖ"), _between("ァ", "ヶ"))
_VIETNAMESE = "ÀÁÂÃÈÉÊÌÍÒÓÔÕÙÚÝĂĐĨŨƠƯ" + _between("Ạ", "Ỹ")[::2]
# A list of no known language is taken for English, so its further keys have the commonest accents.
_ENGLISH = Alphabet(
    _QWERTY,
    more_keys=(DIGITS, "ÁÀÂÄÅÇÉÈÊËÍ", "ÎÏÑÓÔÖÚÙÛÜß"),
    forms={"ẞ": "ß"},
    forgiven={"Æ": "AE", "Þ": "TH", "ß": "SS"},
    forgives_accents=True,
)

_ALPHABETS = {
    **dict.fromkeys(("en", "und", ""), _ENGLISH),
    "af": _latin(ignored="ÁÂÉÈÊËÎÏÔÖÛ"),
    "az": replace(_latin("ÇƏĞİÖŞÜ"), capitals={"i": "İ", "ı": "I"}),
    "ca": _latin(ignored="ÀÇÉÈÍÏÓÒÚÜ"),
    "cs": _latin("ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"),
    "da": _latin("ÆØÅ", ignored="É"),
    "de": Alphabet(
        ("QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMß"),
        forms={"ẞ": "ß"},
        accents={"Ä": "AE", "Ö": "OE", "Ü": "UE", "ß": "SS"},
    ),
    "eo": _latin("ĈĜĤĴŜŬ"),
    "es": replace(_latin(ignored="ÁÉÍÓÚÜ"), keys=("QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM")),
    "et": _latin("ŠŽÕÄÖÜ"),
    "eu": _latin("Ñ", ignored="Ç"),
    "fi": _latin("ÅÄÖ", ignored="ŠŽ"),
    "fr": replace(_latin(ignored="ÀÂÇÉÈÊËÎÏÔÙÛÜŸ"), spellings=LIGATURES | {"Æ": "AE"}),
    "ga": _latin(ignored="ÁÉÍÓÚ"),
    "gl": _latin("Ñ", ignored="ÁÉÍÏÓÚÜ"),
    "hr": _latin("ČĆĐŠŽ"),
    "hu": replace(_latin("ÁÉÍÓÖŐÚÜŰ"), forgiven=_pairs("ÍÓŐÚŰ", "IOÖUÜ")),
    "id": _latin(),
    "is": _latin("ÁÐÉÍÓÚÝÞÆÖ"),
    "it": _latin(ignored="ÀÉÈÌÒÙ"),
    "la": replace(_latin(ignored="ĀĒĪŌŪ"), spellings=LIGATURES | {"Æ": "AE"}),
    "lt": _latin("ĄČĘĖĮŠŲŪŽ"),
    "lv": _latin("ĀČĒĢĪĶĻŅŠŪŽ"),
    "ms": _latin(),
    **dict.fromkeys(("nb", "nn", "no"), _latin("ÆØÅ", ignored="ÀÉÓÒÔ")),
    "nl": _latin(ignored="ÁÄÉÈËÍÏÓÖÚÜ"),
    "pl": _latin("ĄĆĘŁŃÓŚŹŻ"),
    "pt": _latin(ignored="ÁÀÂÃÇÉÊÍÓÒÔÕÚ"),
    "ro": replace(_latin(ignored="ĂÂÎȘȚ"), forms=_pairs("ŞŢ", "ȘȚ")),
    "sk": _latin("ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ"),
    "sl": _latin("ČŠŽ"),
    "sq": _latin("ÇË"),
    "sv": _latin("ÅÄÖ", ignored="ÀÉ"),
    "tr": Alphabet(
        ("ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"),
        more_keys=(DIGITS, "QWXÂÎÛ"),
        capitals={"i": "İ", "ı": "I"},
        accents=_pairs("ÂÎÛ", "AİU"),
        forgiven=_pairs("ÇĞİÖŞÜ", "CGIOSU"),
    ),
    "vi": replace(_latin(ignored=_VIETNAMESE), keys=()),
    "el": Alphabet(
        ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
        capitals=_pairs("άέήίόύώΆΈΉΊΌΎΏΐΰ", "ΑΕΗΙΟΥΩΑΕΗΙΟΥΩΪΫ"),
        forms=_pairs("ΆΈΉΊΌΎΏΪΫ", "ΑΕΗΙΟΥΩΙΥ"),
    ),
    "be": _cyrillic("ЙЦУКЕНГШЎЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМІТЬБЮЁ"),
    "bg": _cyrillic(*rows_of("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ")),
    "mk": _cyrillic(*rows_of("АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ")),
    "ru": _cyrillic("ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЪЁ", ignored={"Ё": "Е"}),
    "sr": _cyrillic("ЉЊЕРТЗУИОПШ", "АСДФГХЈКЛЧЋ", "ЏЦВБНМЂЖ"),
    "uk": _cyrillic("ЙЦУКЕНГШЩЗХ", "ФІВАПРОЛДЖЄ", "ЯЧСМИТЬБЮЇҐ"),
    **dict.fromkeys(
        ("he", "iw"),
        Alphabet(
            ("קראטופ", "שדגכעיחל", "זסבהנמצת"),
            forms=_pairs("ךםןףץ", "כמנפצ") | _unwritten(_between("\u05b0", "\u05bd") + "\u05bf\u05c1\u05c2"),
        ),
    ),
    "ar": Alphabet(
        ("ضصثقفغعهخحج", "شسيبلاتنمكط", "ذءؤئرىةوزظد"), forms=dict.fromkeys("أإآ", "ا") | _ARABIC_MARKS
    ),
    "fa": Alphabet(forms=_pairs("أآيك", "اایک") | _ARABIC_MARKS),
    # A Japanese grid is in katakana, and writes the small ones large.
    "ja": Alphabet(
        spellings={kana: _LARGE_KANA.get(other, other) for kana, other in (_KATAKANA | _LARGE_KANA).items()}
    ),
}
_ANY_OTHER = Alphabet(forms=_unwritten(""))


def alphabet(lang: str) -> Alphabet:
    """The alphabet for a tag such as "tr" or "tr-TR". In one that is not listed, every mark counts."""
    return _ALPHABETS.get(primary(lang), _ANY_OTHER)


def spellings(word: str) -> set[str]:
    """Each way in which the grids of some language write `word`: "Bär" is BÄR, BAER or BAR."""
    capitals = [(letters, letters.upper(word)) for letters in _ALPHABETS.values()]
    return {form for letters, text in capitals for form in (text, letters.as_set(text))}


def latin_letters(lang: str) -> set[str]:
    """The capitals beyond A to Z that a language in Latin letters writes."""
    letters = alphabet(lang)
    return {c for c in (*"".join(letters.keys), *letters.accents, *letters.spellings) if not c.isascii()}


def is_right_to_left(text: str, lang: str = "") -> bool:
    """Whether most letters of `text` are written right to left. If it has no letters, `lang` decides."""
    if not any(map(str.isalpha, text)):
        return primary(lang) in _RIGHT_TO_LEFT
    ways = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    return ways.count("R") + ways.count("AL") > ways.count("L")
