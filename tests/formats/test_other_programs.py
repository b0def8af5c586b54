"""What Exolve and Crossword Nexus need of the files that we write."""

import json
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import xwidget as xw
from tests.formats.made import RING
from xwidget.formats import ipuz, puz

WESTERN = bytes([*range(0x41, 0x5B), *range(0x80, 0xA0), *range(0xA1, 0x100)]).decode("cp1252", "ignore")


@given(st.text(WESTERN, min_size=1, max_size=12))
@example("“It’s £5” — ¿qué?")
@example("Þórður")
@example("Ã©")
def test_a_puz_is_version_1_whenever_its_text_fits(title):
    data = puz.write(replace(RING, title=title))
    assert (data[24:27], title.encode("cp1252") in data) == (b"1.3", True)
    assert (puz.read(data).title, puz.read(data).reading_notes) == (title, ())


@pytest.mark.parametrize("title", ["Kış", "Łódź", "é → è"])
def test_a_puz_is_version_2_for_any_other_text(title):
    data = puz.write(replace(RING, title=title))
    assert (data[24:27], xw.read(data).title) == (b"2.0", title)


def test_an_ipuz_has_words_only_for_linked_clues():
    first, second, *downs = RING.words
    linked = replace(RING, words=(replace(first, squares=first.squares + second.squares), *downs))
    across, _ = json.loads(ipuz.write(linked))["words"]
    assert [len(word["cells"]) for word in across] == [6, 3]
    assert "words" not in json.loads(ipuz.write(RING))
