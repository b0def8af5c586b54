"""Signatures that show every option after Shift+Tab."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from inspect import Parameter
from typing import Any, TypeVar, get_args

Function = TypeVar("Function", bound=Callable[..., Any])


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
