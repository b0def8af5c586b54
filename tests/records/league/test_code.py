import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xwidget.language.people import name_key, tidied
from xwidget.records.league import chat, code
from xwidget.store.players import Result

VECTORS = json.loads((Path(__file__).parents[3] / "fixtures/result-codes.json").read_text(encoding="utf-8"))
CAN = code.Code(Result("Can", "0a1b2c3d4e5f60", 61, device="00ff00", signed="can"))
TEXT = code.written(CAN)
NAMELESS = code.written(code.Code(CAN.result._replace(player="")))
SHARE = (
    f"Ring: 2 · 3×3\nSolved in 1:01 · no help\n🟩🟩🟨\n:large_green_square::black_large_square:\n{NAMELESS}"
)

names = (
    st.text(max_size=40)
    .map(tidied)
    .filter(lambda name: len(name) <= 40 and bool(name) == bool(name_key(name)))
)


def found(text):
    return [each.code for each in chat.codes_in(text)]


@pytest.mark.parametrize("vector", VECTORS)
def test_a_code_is_that_of_the_page(vector):
    fields = dict(vector["result"])
    replay = fields.pop("replay", False)
    result = Result(**fields, signed=name_key(fields["player"]))
    assert code.written(code.Code(result, replay)) == vector["code"]
    assert found(vector["code"]) == [(result, replay)]


@given(names, st.integers(0, 999_999), st.integers(0, 99), st.booleans(), st.integers(1, 30))
def test_a_code_is_read_back_however_it_is_wrapped(name, seconds, count, flag, width):
    result = CAN.result._replace(
        player=name, signed=name_key(name), seconds=seconds, hints=count, shared=flag
    )
    text = code.written(code.Code(result))
    wrapped = "\r\n".join(text[start : start + width] for start in range(0, len(text), width))
    assert found(f"see\n{wrapped}\nbrb 2 min") == [(result, False)]
    assert not set("aeiouy") & set(text)


def test_no_slip_in_one_digit_and_no_cut_passes():
    digits = TEXT.removeprefix("xw1-")
    spoiled = {digits[:n] for n in range(len(digits))}
    for n in range(len(digits)):
        spoiled |= {digits[:n] + other + digits[n + 1 :] for other in "0123456789abcdefghijklmnopqrstuvwxyz"}
        spoiled.add(digits[:n] + digits[n + 1 :])
        spoiled.add(digits[:n] + digits[n : n + 2][::-1] + digits[n + 2 :])
    assert not any(map(code.read, spoiled - {digits}))


@pytest.mark.parametrize(
    "text",
    [
        f"done ({TEXT})!",
        f"**{TEXT}**",
        f"_{TEXT}_.",
        f"`{TEXT}`",
        f"||{TEXT}||",
        TEXT.upper(),
        TEXT.replace("-", "\\-"),
        TEXT.replace("-", "\u2011"),
        f"> {TEXT[:20]}\n> {TEXT[20:]}\n> gg",
        f"{TEXT[:20]}\u200b{TEXT[20:]} 5 stars",
        f'<div class="text">🟩<br>{TEXT[:20]}<wbr>{TEXT[20:]}</div>',
        json.dumps({"text": f"🟩\n{TEXT}\nbeat that"}),
        f"codes begin with xw1- ok? {TEXT}",
    ],
)
def test_a_code_is_found_in_what_a_chat_makes_of_it(text):
    assert found(text) == [CAN]


def test_a_cut_code_does_not_take_the_next_with_it():
    assert [(each.line, each.code) for each in chat.codes_in(f"\n{TEXT[:-5]}\n{TEXT}")] == [
        (2, None),
        (3, CAN),
    ]


@pytest.mark.parametrize(
    ("heading", "sender"),
    [
        ("01/03/2024, 09:15 - Can Öz: ", "Can Öz"),
        ("\u200e[3/1/24, 9:15:02\u202fAM] ~\u202fCan Öz: ", "Can Öz"),
        ("[09:15, 01.03.2024] Can Öz: ", "Can Öz"),
        ("Can Öz, [01.03.2024 09:15]\n", "Can Öz"),
        ("1.03.2024 ÖS 9:15 - Can Öz: ", "Can Öz"),
        ("Can Öz — Today at 9:15 AM\n", "Can Öz"),
        ("[01/03/2024 09:15] Can Öz\n", "Can Öz"),
        ("Can Öz  9:15 AM\n", "Can Öz"),
        ("Can Öz  [09:15]\n", "Can Öz"),
        ("", ""),
        ("01/03/2024, 09:15 - Ela: hello\nCan wrote\n", ""),
        ("Ela, [01.03.2024 09:15]\n[Forwarded from Can]\n", ""),
    ],
)
def test_a_chat_says_who_sent_a_share_or_nobody_is_guessed(heading, sender):
    assert [each.sender for each in chat.codes_in(f"earlier talk\n{heading}{SHARE}")] == [sender]
