"""A public call's arguments: signatures that show every option after Shift+Tab, and checks of numbers."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable, Mapping
from functools import partial
from inspect import Parameter
from numbers import Integral, Real
from typing import Any, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., Any])


def spelled_out(function: Function, defaults: Mapping[str, object] | None = None) -> Function:
    """Show `**options: Unpack[SomeTypedDict]` as type checkers read it: as a keyword parameter for each key.

    A key that is not in `defaults` shows `...`: if it is left out, what is there stays.
    """
    signature, defaults = inspect.signature(function), defaults or {}
    *named, gathered = signature.parameters.values()
    [options] = get_args(eval(gathered.annotation, function.__globals__))
    keys = [
        Parameter(
            name, Parameter.KEYWORD_ONLY, default=defaults.get(name, ...), annotation=hint.__forward_arg__
        )
        for name, hint in options.__annotations__.items()
    ]
    vars(function)["__signature__"] = signature.replace(parameters=[*named, *keys])
    return function


def handed_on_to(receiver: Callable[..., Any]) -> Callable[[Function], Function]:
    """Spell out a call's options with the defaults that `receiver` gives them."""
    defaults = {name: each.default for name, each in inspect.signature(receiver).parameters.items()}
    return partial(spelled_out, defaults=defaults)


def checked_number(given: object, name: str) -> float:
    if not isinstance(given, Real) or math.isnan(given):
        raise ValueError(f"{name} is a number, not {given!r}.")
    return float(given)


def checked_seed(given: object) -> int:
    if not isinstance(given, Integral):
        raise ValueError(f"seed is a whole number, not {given!r}.")
    return int(given)
