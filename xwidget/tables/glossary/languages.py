"""The language of a list's answers, as far as its header tells."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xwidget.language.guess import guess_language
from xwidget.tables import headers

# What English words often have, and those of the language seldom.
_LIKE_ENGLISH = {
    "tr": "[qwx]|[cpstw]h|ck|ee|oo|ou|ea|tion|^[bcfgps][lrt]|[bcdg]$",
    "": "th|sh|wh|ght|[^ei]ow$|ly$",
}
_ACCENTS = {
    "tr": "âçğıîöşûü",
    "pl": "ąćęłńóśźż",
    "de": "äöüßé",
    "fr": "àâæçéèêëîïôœùûü",
    "es": "áéíñóúü",
    "pt": "àáâãçéêíóôõú",
    "it": "àèéìòù",
    "nl": "éëïĳ",
}
_FAIR_SHARE = 0.15
_MANY = 20  # words, among which a language's own letters would show


def language_by_header(answers_name: str, clues_name: str, answers: Sequence[str]) -> str | None:
    """The language that the answers' column is named for, as "German" is, or named in, as "Kelime" is.

    A teacher of English heads her list in her own language too, so there the answers must agree.
    """
    if named := headers.language_named(answers_name):
        return named
    lang = headers.language_of(answers_name)
    if lang in (None, "en", headers.language_named(clues_name)):
        return None
    shown = guess_language("\n".join(answers))
    if shown != "en" or guess_language(answers_name) not in ("en", "pl", "tr"):
        return lang if shown == lang else None
    foreign = re.compile(_LIKE_ENGLISH.get(lang or "", _LIKE_ENGLISH[""]), re.I)
    accents = set("".join(answers).lower()) & set("".join(_ACCENTS.values()))
    is_english = sum(bool(foreign.search(answer)) for answer in answers) > _FAIR_SHARE * len(answers)
    if accents:
        return lang if accents <= set(_ACCENTS.get(lang or "", "")) and not is_english else None
    return None if is_english or len(answers) >= _MANY else lang
