import pytest

from xwidget.language.accents import unaccented
from xwidget.puzzle import alphabet, split_letters


@pytest.mark.parametrize(
    ("lang", "text", "capitals"),
    [("en", "ii", "II"), ("tr-TR", "iı", "İI"), ("de", "straße", "STRAßE"), ("pl", "z\u0307aba", "ŻABA")],
)
def test_capitals_follow_the_language_letter_for_letter(lang, text, capitals):
    assert alphabet(lang).upper(text) == capitals


def test_turkish_matches_letters_that_polish_keeps_apart():
    assert alphabet("tr").fold("ÇĞİÖŞÜ") == "CGIOSU"
    assert alphabet("pl").fold("ŁÓŻ") == "ŁÓŻ"


def test_any_latin_letter_has_a_plain_spelling():
    assert unaccented("ÑŁØÆİ") == "NLOAEI"


def test_a_mark_stays_with_its_letter_and_spaces_are_dropped():
    assert split_letters("e\u0301 q\u0307👩\u200d💻") == ["é", "q\u0307", "👩\u200d💻"]
