"""Generated puzzles in a `Crossword`: what Next avoids, what a seed keeps, and puzzles from a source."""

import random
from dataclasses import replace
from itertools import product

import pytest

import xwidget as xw
from tests.records.solving import daily
from xwidget import Crossword
from xwidget.library import Library
from xwidget.setting.words.generate import GRIDS, fresh_seed, generate
from xwidget.setting.words.wear import Wear
from xwidget.store import Store, default_folder

TERMS = """
    ELMA KALEM MASA KİTAP DENİZ ORMAN ARABA LİMON TARLA SALON KEMAN MARUL TAKIM NEHİR SİMİT RESİM KARTAL TEKNE
    MAKAS ALTIN İNCİR KİRAZ SERA TERAZİ MERMER ANLAM NANE KESTANE LALE ESNAF RENK TANE EKMEK SAAT İLKE METAL
    TREN KALE ESİR MİNARE
"""


def pairs(puzzle):
    return {(word.answer, str(word.clue)) for word in puzzle.words}


def restarted():
    return Library(Store(default_folder()))


def meet(answers, missed=(), lang="tr"):
    """Finish a puzzle of HaberTürk for each 40 answers, with the `missed` ones revealed."""
    for day, start in enumerate(range(0, len(answers), 40), 1):
        some = answers[start : start + 40]
        rows = [row for answer in some for row in (answer.ljust(8, "#"), "#" * 8)]
        clues = {f"{n}A": f"Soru {start + n}" for n in range(1, len(some) + 1)}
        cw = Crossword(daily(f"2024-03-{day:02}", puzzle=xw.Puzzle.from_rows(rows, clues, lang=lang)))
        for word in cw.puzzle.words:
            cw.reveal(word.id) if word.answer in missed else cw.write(word.id, word.answer)
    return {(answer, f"Soru {n}") for n, answer in enumerate(answers, 1)}


def test_a_fresh_seed_passes_over_recent_answers_and_clues():
    first = generate("en", 5, fresh_seed("en", 5, Wear(), random.Random(1)))
    second = generate("en", 5, fresh_seed("en", 5, Wear([first]), random.Random(1)))
    assert not dict(pairs(first)).keys() & dict(pairs(second)).keys()
    kare, reworded = generate("tr", 8, 7), generate("tr", 8, 7 + GRIDS)
    assert kare.solution == reworded.solution and pairs(kare) != pairs(reworded)


def test_a_restarted_kernel_avoids_what_was_opened_and_a_title_still_gives_its_seed(monkeypatch):
    same = random.Random
    monkeypatch.setattr(random, "Random", lambda seed=0: same(seed))  # each draw is of the same seeds
    found = [Crossword.generate(library=restarted()).puzzle for _ in range(3)]
    assert len({word.answer for puzzle in found for word in puzzle.words}) == 30
    seed = int(found[-1].title.split()[-1])
    assert Crossword.generate(seed=seed, library=Library.scratch()).puzzle == found[-1]
    assert Crossword.generate(seed=seed).puzzle == found[-1]


def test_a_seed_resumes_the_puzzle_that_was_begun_from_other_words():
    earlier = replace(generate("en", 5, 1), title="Generated mini 7")
    cw = Crossword(earlier)
    assert Crossword.generate(seed=7).puzzle != earlier
    cw.write(earlier.words[0].id, earlier.words[0].answer)
    resumed = Crossword.generate(seed=7, library=restarted())
    assert (resumed.puzzle, resumed.status) == (earlier, "playing")
    assert Crossword.generate(size=4, seed=7).puzzle.rows == 4


def test_a_source_gives_what_was_met_and_missed_there_and_next_keeps_it():
    answers = TERMS.split()
    missed = set(answers[:5])
    met = meet(answers, missed)
    first = Crossword.generate(source="HaberTürk", size=8, seed=1).puzzle
    assert (first.title, first.lang, first.source) == ("Yeniden HaberTürk 1", "tr", "generated")
    assert pairs(first) <= met and len(first.words) >= 6 and len(missed & dict(pairs(first)).keys()) >= 3
    cw = Crossword(first, library=restarted())
    cw.next()
    assert cw.puzzle.title == "Yeniden HaberTürk" and cw.puzzle.rows <= 8
    assert pairs(cw.puzzle) <= met and pairs(cw.puzzle) != pairs(first)


def test_enough_answers_make_a_full_grid(monkeypatch):
    monkeypatch.setattr("xwidget.setting.words.revision.FEWEST_FOR_A_FULL_GRID", 100)
    answers = ["".join(letters) for length in (3, 4) for letters in product("AOT", repeat=length)]
    met = meet(answers, {"TOTO"}, "en")
    puzzle = Crossword.generate("en", 4, 0, source="haberturk").puzzle
    assert len(puzzle.words) == 8 and pairs(puzzle) <= met and "TOTO" in dict(pairs(puzzle))


def test_too_few_answers_are_named_and_an_unfinished_puzzle_gives_none():
    meet(TERMS.split()[:3])
    Crossword(daily("2024-04-01")).write("1A", "cat")
    with pytest.raises(
        xw.NoPuzzle, match="too few answers in HaberTürk to make a puzzle of: 3, and it takes"
    ):
        Crossword.generate("tr", source="haberturk")
    with pytest.raises(xw.NoPuzzle, match="are in 'tr', not in 'en'"):
        Crossword.generate("en", source="haberturk")
    with pytest.raises(ValueError, match="The sources are"):
        Crossword.generate(source="nowhere")
