import ast
import doctest
import inspect
import re
import textwrap

import xwidget as xw
from tools import api_page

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
