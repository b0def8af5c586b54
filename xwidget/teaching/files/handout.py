"""A handout: an .ipuz with no answers, which other programs can open too."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import get_args

from xwidget import formats
from xwidget.errors import PuzzleError
from xwidget.formats.jsontree import parse_json, string
from xwidget.language.encoding import decode
from xwidget.notes import Notes
from xwidget.teaching.files.submission import MAX_NAME, printable
from xwidget.teaching.plan import LOOKS, Keyboard, Plan, plan_of

VERSION = 1
_FIELD = "xwidget:exercise"


def write(plan: Plan) -> bytes:
    document = json.loads(formats.ipuz.write(plan.without_answers().puzzle))
    document[_FIELD] = {
        "version": VERSION,
        "look": plan.look,
        "digits": plan.digits,
        "ligatures": plan.has_ligatures,
        "keyboard": plan.needed_keyboard,
        "student": plan.student,
    }
    return json.dumps(document, ensure_ascii=False).encode()


def read(data: bytes, notes: Notes) -> Plan:
    """A handout, or any other puzzle file as an exercise."""
    puzzle = formats.parse(data)
    notes += puzzle.reading_notes
    plan, text = plan_of(puzzle), decode(data).lstrip()
    match parse_json(text) if text.startswith("{") else None:
        case {"xwidget:exercise": {"version": version, **about}}:
            if version != VERSION:
                raise PuzzleError(f"The handout is not of version {VERSION}. A newer xwidget may read it.")
            look = next((look for look in LOOKS if look == about.get("look")), None)
            digits = plan.digits or about.get("digits") is True
            ligatures = about.get("ligatures") is not False
            keyboards: tuple[Keyboard, ...] = get_args(Keyboard)
            keyboard = next((name for name in keyboards if name == about.get("keyboard")), keyboards[0])
            student = " ".join(printable(string(about.get("student"))[:MAX_NAME]).split())
            return replace(
                plan, look=look, digits=digits, ligatures=ligatures, keyboard=keyboard, student=student
            )
    return plan
