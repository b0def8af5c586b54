"""Signatures that show every option after Shift+Tab."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def takes_options_of(*others: Callable[..., Any]) -> Callable[[Function], Function]:
    """For a function that hands its `**options` on: list the keyword-only ones of `others` as its own."""

    def list_options(function: Function) -> Function:
        signature = inspect.signature(function)
        listed = {name: p for name, p in signature.parameters.items() if p.kind is not p.VAR_KEYWORD}
        for other in others:
            for name, parameter in inspect.signature(other).parameters.items():
                if parameter.kind is parameter.KEYWORD_ONLY:
                    listed.setdefault(name, parameter)
        vars(function)["__signature__"] = signature.replace(parameters=list(listed.values()))
        return function

    return list_options
