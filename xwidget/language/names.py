"""The names that people give languages, from Unicode's CLDR as langcodes has it."""

from __future__ import annotations

import sys
from functools import cache

from xwidget.language.accents import unaccented

# The languages that are commonly taught. Among all 7,000, "Male" and "Ewe" are names too.
_TAUGHT = """
    ar bg ca cs da de el en eo es et fa fi fr he hi hr hu id it ja ko la lt lv nb nl no pl pt ro ru sk sv
    ta th tr uk vi zh
"""
# A name counts in the language itself, and in these.
_NAMED_IN = ("en", "tr", "pl", "de", "fr", "es", "it", "nl", "ru")
# Only the codes that people write: "cat" is Catalan's, and "in" is India's.
_LONG_CODES = "ara deu ger eng spa fra fre heb ita jpn kor lat pol rus tur vie"
_COUNTRIES = "cz gr jp cn ua vn kr"


def language_named(word: str) -> str | None:
    """The language that a word names: "de" for "German", "Deutsch", "Almanca" and "de"."""
    names, name = _names(), _plain(word)
    return names.get(name) or (names.get(name.removesuffix("si")) if len(name) > 6 else None)  # "Almancası"


@cache
def _names() -> dict[str, str]:
    import langcodes

    taught = _TAUGHT.split()
    names = {code: code for code in taught}
    names |= {code: str(langcodes.get(code)) for code in _LONG_CODES.split()}
    names |= {code: str(langcodes.get(f"und-{code}").maximize().language) for code in _COUNTRIES.split()}
    if sys.platform != "emscripten":  # the names need a C extension that Pyodide does not have
        for lang in taught:
            wanted = taught if lang in _NAMED_IN else [lang]
            names |= {_plain(name): code for name, code in _names_in(lang).items() if code in wanted}
    return names


def _names_in(lang: str) -> dict[str, str]:
    """Read from langcodes' index, since its `find` also takes "Germany" and "polished" for languages."""
    from language_data.names import load_trie
    from language_data.util import data_filename

    index = load_trie(data_filename(f"trie/{lang}/name_to_language.marisa"))
    return {name: code.decode() for name, code in index.items()}


def _plain(name: str) -> str:
    return unaccented(name.upper()).lower()
