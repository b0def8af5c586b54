import ast
import doctest
import inspect
import re
import textwrap
from pathlib import Path

import pytest

import xwidget as xw
from tools import api_page
from xwidget.draft.settings import ClueSettings
from xwidget.formats import printing
from xwidget.store.settings import Settings

CONSTRUCTED = ("xw.Crossword", "xw.Editor", "xw.Exercise", "xw.Explorer", "xw.WordList")
PARTS_OF_A_PUZZLE = {"Lock", "Mark", "Photo", "Progress"}
SUBJECTS = {name: value for named in api_page.subjects().values() for name, value in named.items()}
MEMBERS = {
    f"{owner.__name__}.{name}": member
    for owner in filter(inspect.isclass, SUBJECTS.values())
    for name, member in api_page.members(owner).items()
}
CALLS = {name: value for name, value in (SUBJECTS | MEMBERS).items() if api_page.is_call(value)}


def examples(name):
    """The uses of a call in its own docstring: after >>>, in an indented block, or in backquotes."""
    text, short = inspect.getdoc(CALLS[name]) or "", name.rpartition(".")[2]
    pieces = [example.source for example in doctest.DocTestParser().get_examples(text)]
    pieces += map(textwrap.dedent, re.findall(r"\n\n((?:    .*\n?)+)", text))
    pieces += re.findall(r"`([^`]+)`", text)
    trees = (ast.parse(piece) for piece in pieces if f".{short}(" in piece)
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "attr", "") == short]


def fits(call, example):
    signature = inspect.signature(call)
    self = [None] if "self" in signature.parameters else []
    try:
        signature.bind(*self, *example.args, **{keyword.arg: None for keyword in example.keywords})
    except TypeError:
        return False
    return True


def test_the_page_is_up_to_date():
    assert api_page.PAGE.read_text(encoding="utf-8") == api_page.page(), 'Run "make api".'


def test_everything_public_is_described():
    assert [name for name, value in (SUBJECTS | MEMBERS).items() if not api_page.summary(value)] == []


def test_every_public_call_has_an_example():
    overridden = {f"Source.{name}" for name in api_page.members(xw.Source)}
    assert [name for name in CALLS if name not in overridden and not examples(name)] == []


def test_every_example_fits_its_signature():
    uses = [(name, example) for name in CALLS for example in examples(name)]
    assert [ast.unparse(example) for name, example in uses if not fits(CALLS[name], example)] == []


def test_every_public_call_names_its_options():
    def gathers(call):
        return any(each.kind is each.VAR_KEYWORD for each in inspect.signature(call).parameters.values())

    assert [name for name, call in CALLS.items() if gathers(call)] == []


def parameters():
    constructors = {name: SUBJECTS[name].__init__ for name in CONSTRUCTED}
    for name, call in (CALLS | constructors).items():
        yield from ((name, each) for each in inspect.signature(call).parameters.values())


def test_no_public_parameter_shows_an_internal_class():
    sources = "\n".join(path.read_text(encoding="utf-8") for path in Path(xw.__file__).parent.rglob("*.py"))
    known = {name.removeprefix("xw.") for name in SUBJECTS} | {"Library", "Web"} | PARTS_OF_A_PUZZLE
    internal = set(re.findall(r"(?m)^class (\w+)", sources)) - known
    assert {"ToFetch", "Start", "Holder"} <= internal
    shown = [
        (call, each.name)
        for call, each in parameters()
        if internal & {*re.findall(r"\w+", str(each.annotation)), type(each.default).__name__}
    ]
    assert shown == []


@pytest.mark.parametrize(
    ("call", "source", "but"),
    [
        (xw.configure, Settings, ""),
        (xw.write, printing.Options, ""),
        (xw.Editor.save, printing.Options, ""),
        (xw.Puzzle.from_rows, xw.Puzzle, "cells words verbatim reading_notes"),
        (xw.Crossword.today, xw.Crossword.__init__, "self puzzle traits"),
        (xw.Exercise.from_words, xw.Exercise.__init__, "self rows cols"),
        (xw.Editor.configure, ClueSettings, ""),
        (xw.Editor.load, xw.Editor.__init__, "self puzzle rows cols separator"),
        (xw.Editor.capture, xw.Editor.recapture, "self"),
    ],
)
def test_a_call_names_every_option_that_it_hands_on(call, source, but):
    unnamed = inspect.signature(source).parameters.keys() - inspect.signature(call).parameters.keys()
    assert unnamed == set(but.split())


@pytest.mark.parametrize(
    ("call", "option", "default"),
    [
        (xw.Crossword.today, "show_clues", True),
        (xw.Editor.load, "symmetry", "auto"),
        (xw.Puzzle.from_rows, "lang", "en"),
        (xw.write, "blocks", "solid"),
        (xw.Editor.load, "title", ...),
        (xw.configure, "clock", ...),
    ],
)
def test_an_option_shows_its_default_unless_it_keeps_what_is_there(call, option, default):
    assert inspect.signature(call).parameters[option].default == default
