"""Changing a written fill, against every fill that a small grid has."""

import random
from dataclasses import replace
from functools import partial
from itertools import product

from tests.setting.fill.grids import answers, drawn, indexed
from xwidget.draft.layers import put
from xwidget.draft.pins import pin
from xwidget.setting.fill.goals import Unlike
from xwidget.setting.fill.improvement import improvements
from xwidget.setting.fill.replacement import ENOUGH, alternatives, replacements
from xwidget.setting.fill.search import Search
from xwidget.setting.fill.written import WrittenGrid

EMPTY = drawn("...", "...", "#..")
IDS = [field.id for field in EMPTY.fields]
SQUARES = [square for square in EMPTY.pattern.squares() if square not in EMPTY.pattern.blocks]
EVERY_GRID = [dict(zip(SQUARES, letters, strict=True)) for letters in product("ABC", repeat=len(SQUARES))]
WORDS_OF = [["".join(map(grid.get, field.squares)) for field in EMPTY.fields] for grid in EVERY_GRID]


def cases(count, share=0.5):
    """A list, a written draft, and the words of every fill. Every third draft has a pinned word."""
    for seed in range(count):
        chance = random.Random(seed)
        every = ("".join(word) for length in (2, 3) for word in product("ABC", repeat=length))
        words = {word: chance.randrange(100) for word in every if chance.random() < share}
        sound = [n for n, fill in enumerate(WORDS_OF) if len(words.keys() & fill) == len(IDS)]
        if sound:
            draft = put(EMPTY, "solution", EVERY_GRID[chance.choice(sound)])
            fills = [WORDS_OF[n] for n in sound]
            if seed % 3 == 0:
                draft = pin(draft, draft.fields.named(IDS[-1]))
                fills = [fill for fill in fills if fill[-1] == answers(draft)[-1]]
            yield words, draft, fills


def distance(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True))


def test_a_word_is_taken_out_with_the_fewest_changes_if_it_can_be():
    outcomes = set()
    for words, draft, fills in cases(60):
        before = answers(draft)
        *_, result = replacements(WrittenGrid(draft, indexed(words), 0), IDS[0], seed=0)
        without = [fill for fill in fills if before[0] not in fill]
        outcomes.add(result.status)
        assert result.filled == bool(without)
        if result:
            after = answers(draft, result.letters)
            assert after in without
            assert distance(before, after) == min(distance(before, fill) for fill in without)
    assert outcomes == {"filled", "impossible"}


def test_alternatives_are_sound_say_what_they_change_and_miss_no_word():
    seen = 0
    for words, draft, fills in cases(60):
        before = answers(draft)
        found = alternatives(WrittenGrid(draft, indexed(words), 0), IDS[0])
        assert len({each.word for each in found}) == len(found)
        missed = {fill[0] for fill in fills if before[0] not in fill} - {each.word for each in found}
        assert len(found) >= ENOUGH or not missed
        for each in found:
            after = answers(draft, each.letters)
            changed = {id: new for id, old, new in zip(IDS, before, after, strict=True) if old != new}
            assert after in fills
            assert changed == {IDS[0]: each.word, **each.changes}
            seen += 1
    assert seen > 50


def test_improving_reaches_the_best_fill_that_has_no_worse_word():
    gains = 0
    for words, draft, fills in cases(40):
        *_, result = improvements(draft, indexed(words), (), seed=0)
        before, after = ([words[word] for word in answers(draft, new)] for new in ({}, result.letters))
        rivals = [scores for fill in fills if min(scores := [words[word] for word in fill]) >= min(after)]
        assert answers(draft, result.letters) in fills
        assert min(after) >= min(before)
        assert sum(after) == max(map(sum, rivals))
        assert result.filled == (sum(after) > sum(before))
        gains += result.filled
    assert gains > 10


def test_each_other_fill_is_given_once_and_then_there_is_none():
    most = 0
    for words, _, fills in cases(12, share=0.3):
        given = []
        while result := Search(EMPTY, indexed(words), goal=partial(Unlike, earlier=given)).run(5):
            given.append(result.letters)
        found = [answers(EMPTY, letters) for letters in given]
        assert result.status == "impossible"
        assert len(set(map(tuple, found))) == len(found)
        assert all(fill in found for fill in fills)
        most = max(most, len(found))
    assert most > 5


def test_a_word_that_the_list_lacks_may_stay_but_is_put_nowhere_else():
    draft = drawn("CAT", "A#O", "BOY")
    grid = WrittenGrid(draft, indexed({"CAT": 50, "COT": 50, "CUT": 10, "BOY": 50, "CAY": 50}), 20)
    assert [(each.word, each.changes) for each in alternatives(grid, "1A")] == [("COT", {})]


def test_a_rebus_and_a_given_letter_stay():
    draft = put(drawn("CAT", "A#O", "BOY"), "solution", {(0, 0): "SC"})
    looks = [list(row) for row in draft.looks]
    looks[0][2] = looks[0][2]._replace(given="T")
    draft = replace(draft, looks=tuple(map(tuple, looks)))
    words = indexed("SCAT SCOT SCAB SCAM SPAT SPAB MOY TOY BOY")
    assert [each.word for each in alternatives(WrittenGrid(draft, words, 0), "1A")] == ["SCOT"]
