"""The language of a list's answers, by their column's name or their script."""

from __future__ import annotations

import re
from collections.abc import Sequence

from xwidget.language.alphabet import unaccented

# Each code, with the names that headers give the language: its own, and those in the commonest others.
_NAMES = """
    ar ara arabic arapca arabski arabisch arabe العربية عربي
    bg bulgarian български
    ca catalan catala
    cs cz czech czeski cestina cesky tschechisch
    da danish dansk
    de deu ger german deutsch almanca almancasi niemiecki allemand aleman tedesco duits немецкий
    el gr greek yunanca grecki griechisch grec griego ελληνικα
    en eng english ingilizce ingilizcesi angielski englisch anglais ingles inglese engels engelska английский
    eo esperanto
    es esp spa spanish espanol castellano ispanyolca hiszpanski spanisch espagnol spagnolo испанский
    et estonian eesti
    fa persian farsi farsca فارسی
    fi finnish suomi
    fr fra fre french francais fransizca francuski franzosisch frances francese frans французский
    he heb hebrew ibranice hebrajski עברית
    hi hindi
    hr croatian hrvatski
    hu hungarian magyar
    id indonesian indonesia
    it ita italian italiano italyanca wloski italienisch italien
    ja jp jpn japanese japonca japonski japanisch 日本語
    ko kr kor korean korece 한국어
    la lat latin latince lacina latein
    lt lithuanian
    lv latvian
    nl dutch nederlands niederlandisch
    no nb norwegian norsk
    pl pol polish polski lehce polnisch polonais polaco
    pt portuguese portugues
    ro romanian romana
    ru rus russian rusca rosyjski russisch русский
    sk slovak
    sv swedish svenska schwedisch
    th thai
    tr tur turkish turkce turkcesi turecki turkisch
    uk ua ukrainian ukrainski українська
    vi vn vie vietnamese
    zh cn chinese mandarin 中文
"""
_CODES = {
    unaccented(name.upper()).lower(): line.split()[0] for line in _NAMES.splitlines() for name in line.split()
}
# The first language whose letters are in a fair share of the answers is theirs.
_TELLING = {
    "el": re.compile("[α-ωΑ-Ω]{2}"),
    "he": re.compile("[א-ת]"),
    "fa": re.compile("[پچژگکی]"),
    "ar": re.compile("[ء-ي]"),
    "uk": re.compile("[іїєґ]", re.I),
    "ru": re.compile("[а-яА-Я]"),
    "tr": re.compile("[ıİğĞ]"),
}
_FAIR_SHARE = 0.15


def named(words: Sequence[str]) -> str | None:
    """The code of the language that a header's words name, such as "en" for "English word"."""
    return next(filter(None, map(_CODES.get, words)), None)


def written_in(answers: Sequence[str]) -> str | None:
    """The code of a language with capitals, keys or a direction of its own, if the answers are in one."""
    for lang, letters in _TELLING.items():
        if sum(bool(letters.search(answer)) for answer in answers) > _FAIR_SHARE * len(answers):
            return lang
    return None
