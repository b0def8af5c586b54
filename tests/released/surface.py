"""An object's public members and their arguments, as plain data, and what a later release has broken."""

import inspect
import types

import pandas as pd
import traitlets

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_GATHERING = ("VAR_POSITIONAL", "VAR_KEYWORD")
_LITERALS = (str, int, float, bool, type(None))
# No manual named these: they were how the package's own modules reached one another.
_INTERNAL = ("library.settings_watchers", "library.shelf", "library.traffic")


def describe_all(objects):
    """The description of each object's members, under names such as "cw.write"."""
    return {
        f"{name}.{member}": about
        for name, value in objects.items()
        for member, about in _members(value).items()
        if f"{name}.{member}" not in _INTERNAL
    }


def breaks(released, now):
    """A sentence for each way in which code written against `released` would fail with `now`."""
    for name, old in released.items():
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        if "arguments" in old:
            yield from (
                f"{name}: {fault}" for fault in _argument_breaks(old["arguments"], new.get("arguments", []))
            )
        if not set(old.get("bases", ())) <= set(new.get("bases", ())):
            yield f"{name} has lost a base class"
        for quality in ("dtype", "settable", "trait"):
            if old.get(quality) and old[quality] != new.get(quality):
                yield f"{name}: {quality} was {old[quality]}"


def _members(value):
    if isinstance(value, pd.DataFrame):
        return {column: {"dtype": dtype.kind} for column, dtype in value.dtypes.items()}
    if isinstance(value, types.ModuleType):
        return {name: _member(value, name) for name in value.__all__}
    foreign = [base for base in type(value).__mro__ if not base.__module__.startswith(("xwidget", "tests"))]
    inherited = {name for base in foreign for name in dir(base)}
    names = (name for name in dir(value) if not name.startswith("_") and name not in inherited)
    return {name: _member(value, name) for name in names}


def _member(owner, name):
    declared = getattr(type(owner), name, None)
    if isinstance(declared, traitlets.TraitType):
        return {"trait": True, "settable": not declared.read_only}
    if isinstance(declared, property):
        return {"settable": declared.fset is not None}
    value = getattr(owner, name)
    if inspect.isclass(value) and issubclass(value, BaseException):
        return {"bases": [base.__name__ for base in value.__mro__]}
    if inspect.isclass(value):
        return {"arguments": _arguments(value.__init__)[1:]}
    is_call = inspect.isfunction(value) or inspect.ismethod(value)
    return {"arguments": _arguments(value)} if is_call else {}


def _arguments(call):
    return [
        [each.name, each.kind.name, _default(each)] for each in inspect.signature(call).parameters.values()
    ]


def _default(parameter):
    if parameter.default is parameter.empty:
        return "required"
    return repr(parameter.default) if isinstance(parameter.default, _LITERALS) else "optional"


def _argument_breaks(old, new):
    """What went into `**kwargs` has no name to compare, so `program` passes each such option."""
    named = {name: (position, kind, default) for position, (name, kind, default) in enumerate(new)}
    for position, (name, kind, default) in enumerate(old):
        if kind in _GATHERING:
            continue
        if name not in named:
            yield f"{name} is gone"
            continue
        new_position, new_kind, new_default = named.pop(name)
        if kind in _POSITIONAL and (new_position != position or new_kind not in _POSITIONAL):
            yield f"{name} has moved"
        if default != "required" and new_default not in (default, "optional"):
            yield f"{name} was {default} by default"
    for name, (_, kind, default) in named.items():
        if default == "required" and kind not in _GATHERING:
            yield f"{name} is new and required"
