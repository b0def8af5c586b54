"""Figures as a notebook shows them. The colours are the notebook's own, so they suit any theme."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from html import escape

from xwidget.locales import say
from xwidget.records.record import Figures, clock

NO_MATH = "mathjax_ignore tex2jax_ignore"  # A notebook would typeset what stands between two dollar signs.
_SHOWN = ("solved", "best", "average", "last_ten", "streak", "best_streak")
_TIMES = ("best", "average", "last_ten")
_TILE = "flex:1 1 6em;padding:10px 14px;border-radius:8px;background:rgba(128,134,146,.13)"


def shown(figures: Figures) -> dict[str, str]:
    """Each figure as it is printed."""
    values = {name: getattr(figures, name) for name in _SHOWN}
    return {name: "–" if n is None else clock(n) if name in _TIMES else str(n) for name, n in values.items()}


def line(figures: Figures, lang: str | None) -> str:
    return ", ".join(f"{_label(name, lang)} {value}" for name, value in shown(figures).items())


def tiles(title: str, figures: Figures, lang: str | None) -> str:
    labelled = [(value, _label(name, lang)) for name, value in shown(figures).items()]
    return (
        '<div class="xw-card" style="max-width:52em;line-height:1.35">'
        f'<div style="font-weight:700;margin-bottom:8px">{escape(title)}</div> '
        f"{tile_row(labelled)}</div>"
    )


def tile_row(figures: Iterable[tuple[str, str]], size: str = "1.6em") -> str:
    """A tile for each value and its label. `size` is that of the values."""
    each = "".join(
        f'<div style="{_TILE}"><div style="font-size:{size};font-weight:700">{value}</div> '
        f"<div>{label}</div></div> "
        for value, label in figures
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:8px;white-space:nowrap">{each}</div>'


def table(sources: Mapping[str, Figures], lang: str | None) -> str:
    head = "".join(f'<th scope="col">{_label(name, lang)}</th>' for name in _SHOWN)
    rows = "".join(
        f'<tr><th scope="row" style="text-align:left">{escape(title)}</th>'
        f"{''.join(f'<td>{value}</td>' for value in shown(figures).values())}</tr>"
        for title, figures in sources.items()
    )
    return f'<table class="xw-card"><thead><tr><td></td>{head}</tr></thead><tbody>{rows}</tbody></table>'


def _label(name: str, lang: str | None) -> str:
    return say(lang, f"stats.{name}")
