"""Writes docs/api.md from the docstrings: `make api`."""

import dataclasses
import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path

import traitlets

import xwidget as xw

PAGE = Path(__file__).parent.parent / "docs" / "api.md"
RETURNED = (
    "catalog.folders.Added",
    "puzzle.cell.Cell",
    "analysis.answer.Answer",
    "analysis.stats.Comparison",
    "widgets.publishing.Embedded",
    "setting.fill.search.FillResult",
    "setting.fill.report.GridReport",
    "records.transfer.Imported",
    "widgets.inspector.Inspector",
    "teaching.issues.Issue",
    "widgets.playback.Playback",
    "draft.problems.Problem",
    "setting.capture.capture.Report",
    "game.scoring.Score",
    "store.settings.Settings",
    "analysis.stats.Stats",
    "puzzle.text.Text",
)
"""Classes that calls return, and that have no name in `xwidget` itself."""

HEAD = """# API reference

Look here for the arguments of a call. Shift+Tab in a notebook shows the same text, since this page is
generated from the docstrings. The examples assume `import xwidget as xw` and
`from xwidget import Crossword, Editor, Exercise`. An option that shows `...` has no fixed default: if you
leave it out, the value that the draft, the file or the store already has is used.
"""


def subjects():
    """Each public function and class, by the heading of its section."""
    public = {f"xw.{name}": getattr(xw, name) for name in sorted(xw.__all__)}
    errors = {name: value for name, value in public.items() if _is_error(value)}
    classes = {name: value for name, value in public.items() if inspect.isclass(value) and name not in errors}
    returned = (path.rpartition(".") for path in RETURNED)
    return {
        "Classes": classes,
        "Functions": {name: value for name, value in public.items() if not inspect.isclass(value)},
        "What calls return": {
            name: getattr(import_module(f"xwidget.{at}"), name) for at, _, name in returned
        },
        "Errors and warnings": errors,
    }


def members(owner):
    """The public methods, properties and traits that xwidget itself gives a class."""
    ours = [base for base in reversed(owner.__mro__) if base.__module__.startswith("xwidget")]
    names = {name for base in ours for name in vars(base) if not name.startswith("_")}
    found = {name: getattr(owner, name) for name in sorted(names - {"get_state", "set_state"})}
    kinds = (property, cached_property, traitlets.TraitType)
    return {name: value for name, value in found.items() if is_call(value) or isinstance(value, kinds)}


def is_call(value):
    return inspect.isfunction(value) or inspect.ismethod(value)


def page():
    parts = [HEAD]
    for heading, named in subjects().items():
        parts.append(f"## {heading}\n")
        for name, value in named.items():
            is_called = name.startswith("xw.") and not _is_error(value) and value is not xw.Source
            parts.append(_entry("###", name, value, is_called))
            if inspect.isclass(value) and not _is_error(value):
                parts += _members_of(value)
    return "\n".join(parts)


def _members_of(owner):
    found = members(owner)
    attributes = {name: value for name, value in found.items() if not is_call(value)}
    if attributes:
        rows = (f"| `{name}` | {summary(value)} |\n" for name, value in attributes.items())
        yield "| Attribute | Meaning |\n|---|---|\n" + "".join(rows)
    yield from (
        _entry("####", f"{owner.__name__}.{name}", call) for name, call in found.items() if is_call(call)
    )


def _entry(level, name, value, is_called=True):
    """A class that users do not call has its fields listed in place of a signature."""
    if is_called:
        call = f"```text\n{name}{_signature(value)}\n```\n\n"
    else:
        fields = ", ".join(f"`{field}`" for field in _fields(value) if not field.startswith("_"))
        call = fields and f"Fields: {fields}.\n\n"
    text = re.sub(r"(?m)^>>> .*(\n.+)*", r"```pycon\n\g<0>\n```", inspect.getdoc(value) or "")
    return f"{level} {name}\n\n{call}{text}\n"


def _fields(owner):
    if dataclasses.is_dataclass(owner):
        return [field.name for field in dataclasses.fields(owner)]
    return getattr(owner, "_fields", ())


def _signature(value):
    """Without annotations, whose spelling differs between versions of Python."""
    signature = inspect.signature(value.__init__ if inspect.isclass(value) else value)
    kept = [
        each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"
    ]
    return str(inspect.Signature(kept)).replace("=Ellipsis", "=...")


def summary(attribute):
    text = attribute.help if isinstance(attribute, traitlets.TraitType) else inspect.getdoc(attribute)
    return " ".join((text or "").split()).replace("|", r"\|")


def _is_error(value):
    return inspect.isclass(value) and issubclass(value, BaseException)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
