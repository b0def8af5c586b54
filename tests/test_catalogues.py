import re
from pathlib import Path

import pytest

from xwidget import locales

AREAS = sorted({path.stem for path in Path(locales.__file__).parent.glob("*/*.json")})
FORMS = {"en": {"one", "other"}, "tr": {"one", "other"}, "pl": {"one", "few", "many", "other"}}


def slots(message):
    texts = message.values() if isinstance(message, dict) else [message]
    return {slot for text in texts for slot in re.findall(r"\{(\w+)", text)}


@pytest.mark.parametrize("lang", locales.LANGUAGES)
@pytest.mark.parametrize("area", AREAS)
def test_every_catalogue_is_complete(area, lang):
    english, messages = locales.catalogue("en", area), locales.catalogue(lang, area)
    assert messages.keys() == english.keys()
    for key, message in messages.items():
        assert message, key
        assert slots(message) == slots(english[key]), key
        assert isinstance(message, str) or message.keys() == FORMS[lang], key


def test_polish_plurals():
    said = [locales.say("pl", "common.letters", n=n) for n in (1, 2, 5, 12, 22, 1.5)]
    assert said == ["1 litera", "2 litery", "5 liter", "12 liter", "22 litery", "1.5 litery"]
