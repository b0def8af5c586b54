"""The names that people give languages, from Unicode's CLDR as langcodes has it."""

from __future__ import annotations

import sys
from functools import cache

from xwidget.language.accents import unaccented

# The languages that are commonly taught. Their names for any language count, and so do their codes.
_TAUGHT = """
    ar bg ca cs da de el en eo es et fa fi fr he hi hr hu id it ja ko la lt lv nb nl no pl pt ro ru sk sv
    ta th tr uk vi zh
"""
# Only the codes that people write: "cat" is Catalan's, and "in" is India's.
_LONG_CODES = "ara deu ger eng spa fra fre heb ita jpn kor lat pol rus tur vie"
_COUNTRIES = "cz gr jp cn ua vn kr"


def language_named(name: str) -> str | None:
    """The language that a name is of: "de" for "German", "Deutsch", "Almanca", "tiếng Đức" and "de"."""
    names, name = _names(), _plain(name)
    return names.get(name) or (names.get(name.removesuffix("si")) if len(name) > 6 else None)  # "Almancası"


@cache
def _names() -> dict[str, str]:
    import langcodes

    names: dict[str, str] = {}
    if sys.platform != "emscripten":  # the names need a C extension that Pyodide does not have
        # Only languages with a code of two letters: among all 7,000, "Male" and "Even" are names too.
        codes = {code: code for code in _names_in("en").values() if len(code) == 2}
        codes |= {"cmn": "zh", "yue": "zh", "fil": "tl", "grc": "el"}
        for lang in [*_TAUGHT.split(), "en"]:
            names |= {_plain(name): codes[code] for name, code in _names_in(lang).items() if code in codes}
        names = {name: code for name, code in names.items() if len(name) > 3 or not name.isascii()}
    names |= {code: code for code in _TAUGHT.split()}
    names |= {code: str(langcodes.get(code)) for code in _LONG_CODES.split()}
    return names | {
        code: str(langcodes.get(f"und-{code}").maximize().language) for code in _COUNTRIES.split()
    }


def _names_in(lang: str) -> dict[str, str]:
    """Read from langcodes' index, since its `find` also takes "Germany" and "polished" for languages."""
    from language_data.names import load_trie
    from language_data.util import data_filename

    index = load_trie(data_filename(f"trie/{lang}/name_to_language.marisa"))
    return {name: code.decode() for name, code in index.items()}


def _plain(name: str) -> str:
    return "".join(filter(str.isalpha, unaccented(name.upper()).lower()))
