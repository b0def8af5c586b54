"""The keyword arguments that a widget hands on to traitlets."""

from __future__ import annotations

from collections.abc import Iterable

import traitlets


def refuse_unknown(widget: type[traitlets.HasTraits], names: Iterable[str]) -> None:
    """traitlets drops an argument that is no trait, with a warning of a kind that is hidden by default."""
    for name in names:
        if not isinstance(getattr(widget, name, None), traitlets.TraitType):
            raise TypeError(f"{widget.__name__}() has no argument {name!r}.")
