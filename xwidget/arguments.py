"""Signatures that show every option after Shift+Tab."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from inspect import Parameter
from typing import Any, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., Any])


class _Unset:
    def __repr__(self) -> str:
        return "<unset>"


UNSET: Any = _Unset()
"""The default of an option for which None has a meaning."""


def spelled_out(function: Function) -> Function:
    """Show `**options: Unpack[SomeTypedDict]` as type checkers read it: as a keyword parameter for each key.

    A key has no default, so `...` stands for it.
    """
    signature = inspect.signature(function)
    *named, gathered = signature.parameters.values()
    [options] = get_args(eval(gathered.annotation, function.__globals__))
    keys = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=..., annotation=hint.__forward_arg__)
        for name, hint in options.__annotations__.items()
    ]
    vars(function)["__signature__"] = signature.replace(parameters=[*named, *keys])
    return function


def takes_options_of(
    *others: Callable[..., Any], but: str = "", also: str = "", unset: bool = False
) -> Callable[[Function], Function]:
    """For a function that hands its `**options` on: list those of `others` as its own.

    They are a function's keyword-only parameters, or all the fields of a dataclass. `but` has names to leave
    out and `also` positional parameters to take too, separated by spaces. `unset` hides the defaults,
    for a call in which an option that is left out keeps its present value.
    """

    def list_options(function: Function) -> Function:
        signature = inspect.signature(function)
        listed = {name: p for name, p in signature.parameters.items() if p.kind is not p.VAR_KEYWORD}
        for other in others:
            for name, parameter in inspect.signature(other).parameters.items():
                is_option = parameter.kind is parameter.KEYWORD_ONLY or inspect.isclass(other)
                if name in also.split() or (is_option and name not in but.split()):
                    default = UNSET if unset else parameter.default
                    listed.setdefault(name, parameter.replace(kind=parameter.KEYWORD_ONLY, default=default))
        vars(function)["__signature__"] = signature.replace(parameters=list(listed.values()))
        return function

    return list_options
