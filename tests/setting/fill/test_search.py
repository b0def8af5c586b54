import random
from dataclasses import replace
from itertools import count, product

import pytest

from tests.setting.fill.grids import answers, can_be_filled, drawn, fits, indexed
from xwidget.draft.layers import put
from xwidget.setting.fill.possibilities import Possibilities
from xwidget.setting.fill.search import Search
from xwidget.setting.fill.slots import slots_of

RING = ("...", ".#.", "...")


def fill(draft, words, **options):
    return Search(draft, indexed(words), **options).run(5)


def made_up(share, lengths=(2, 3, 4), letters="ABC", seed=0):
    chance = random.Random(seed)
    every = ("".join(word) for length in lengths for word in product(letters, repeat=length))
    return {word: chance.randrange(100) for word in every if chance.random() < share}


def small_case(seed):
    chance = random.Random(seed)
    rows = ["".join(chance.choices(".#AB", (16, 3, 1, 1), k=4)) for _ in range(3)]
    bars = [((1, 1), (1, 2))] * (seed % 3 == 0)
    return drawn(*rows, bars=bars), made_up(chance.uniform(0.15, 0.6), seed=seed)


def test_it_finds_a_sound_fill_exactly_when_there_is_one():
    statuses = []
    for seed in range(200):
        draft, words = small_case(seed)
        result = fill(draft, words, seed=seed)
        statuses.append(result.status)
        assert result.filled == can_be_filled(draft, words), seed
        if result:
            before, after = answers(draft), answers(draft, result.letters)
            new = [word for old, word in zip(before, after, strict=True) if "." in old]
            assert all(map(fits, before, after))
            assert all(word in words and after.count(word) == 1 for word in new)
        else:
            assert result.where and not result.letters
    assert statuses.count("filled") > 40 < statuses.count("impossible")


def test_candidates_leave_every_crossing_possible_and_miss_no_word_of_a_fill():
    for seed in range(120):
        draft, words = small_case(seed)
        possible, result = Possibilities(draft, indexed(words)), fill(draft, words)
        for number, slot in enumerate(slots_of(draft)):
            if slot.complete:
                continue
            found = possible.candidates(slot)
            assert [words[word] for word in found.words] == sorted(found.scores, reverse=True)
            assert not result or answers(draft, result.letters)[number] in found.words
            for word in found.words:
                after = zip(slots_of(draft), answers(draft, slot.spell(word)), strict=True)
                for other, pattern in after:
                    if other != slot and set(other.empty) & set(slot.empty):
                        assert any(fits(pattern, each) and each != word for each in words), (seed, word)


def test_a_dead_end_is_shown_where_it_is_and_spoils_nothing_else():
    draft = drawn("Q..#C..", "#######")
    possible = Possibilities(draft, indexed("CAT COT CUT DOG"))
    left = {square: "".join(letters) for square, letters in possible.letters_left().items()}
    assert left == {(0, 1): "", (0, 2): "", (0, 5): "AOU", (0, 6): "T"}
    assert sorted(possible.candidates(slots_of(draft)[1]).words) == ["CAT", "COT", "CUT"]
    assert fill(draft, "CAT COT").where == ("1A",)


def test_a_written_word_need_not_be_listed_and_is_not_used_again():
    assert fill(drawn("ZZZ#..."), "CAT").letters == {(0, 4): "C", (0, 5): "A", (0, 6): "T"}
    assert fill(drawn("CAT#..."), "CAT").status == "impossible"


def test_a_rebus_square_stands_for_all_its_letters():
    draft = drawn(["HEART", ".", "."], [".", "#", "#"])
    assert answers(draft, fill(draft, "HEARTEN HEARTH CAT AT").letters) == ["HEARTEN", "HEARTH"]
    two_way = drawn(["PB/AU", "."], [".", "#"])
    assert fill(two_way, "PBS AUK").letters == {(0, 1): "S", (1, 0): "K"}


def test_a_letter_with_a_mark_takes_one_square():
    assert fill(drawn("..", "##"), "किला कमल").letters == {(0, 0): "कि", (0, 1): "ला"}


def test_a_region_is_filled_so_that_the_words_leaving_it_can_be_completed():
    top = [(0, 0), (0, 1), (0, 2)]
    draft = drawn("...", ".#.", "B#Y", "###", "QQ.")
    assert answers(draft, fill(draft, "DOG CAT CAB TOY", region=top).letters) == ["CAT", "QQ.", "C.B", "T.Y"]


def test_a_region_leaves_no_dead_end_next_to_it():
    words = {"CAT": 99, "CAB": 99, "TOY": 99, "DOG": 1, "DIP": 1, "GUN": 1, "PAN": 1}
    top = [(0, 0), (0, 1), (0, 2)]
    assert answers(drawn(*RING), fill(drawn(*RING), words, region=top).letters)[0] in ("DOG", "DIP")


def test_low_scores_and_letters_that_cannot_be_entered_are_left_out():
    words = {"CAT": 49, "DOG": 50, "A1A": 90}
    draft = drawn("...", "###")
    draft = replace(draft, settings=draft.settings.changed(entry_characters="acdgot"))
    assert answers(draft, fill(draft, words, min_score=50).letters) == ["DOG"]
    assert not fill(draft, words, min_score=51)


def test_the_fill_depends_on_the_seed_and_not_on_how_the_time_is_divided():
    draft, index = drawn(*["...."] * 4), indexed(made_up(0.3, (4,), "ABCD"))
    fills = [Search(draft, index, seed=seed).run(5).letters for seed in range(4)]
    assert len({tuple(sorted(letters.items())) for letters in fills}) == 4
    search, results = Search(draft, index, seed=2), []
    while not (results and results[-1]):
        results.append(search.run(1, count().__next__))
    assert results[0].status == "out of time" and "out of time" in results[0].reason
    assert (results[-1].letters, search.progress) == (fills[2], 1)


def test_restarts_do_not_keep_it_from_showing_that_there_is_no_fill():
    """Six slots and five words: only trying every order shows that one must repeat."""
    result = fill(drawn("..#..#..", "########", "..#..#.."), "AB CD EF GH IJ")
    assert result.status == "impossible" and result.where[0] in result.reason


@pytest.mark.parametrize("given", [{}, {(0, 0): "C"}])
def test_an_empty_list_fills_nothing(given):
    assert fill(put(drawn(*RING), "solution", given), {}).status == "impossible"
