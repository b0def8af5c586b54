"""An answer's card as a notebook shows it. The colours suit any theme, and nothing needs a script."""

from __future__ import annotations

from html import escape

from xwidget.records.answer_card import Bar, Card, Clue
from xwidget.records.card import NO_MATH, tile_row

_BLUE, _GOLD, _RULE = "#3b82e6", "#f2b705", "rgba(128,134,146,.3)"
_FAINT = "opacity:.75;font-size:.92em"
_DOT = f'<span style="color:{_GOLD}">●</span> '
_NOTE = f"margin-top:10px;padding:4px 10px;border-left:3px solid {_BLUE}"
_BAR_PIXELS = 64


def html_of(card: Card, how_to_see: str) -> str:
    """`how_to_see` is said after what was held back."""
    notes = [*([f"{card['held_back']} {how_to_see}"] if card["held_back"] else []), *card["notes"]]
    parts = [
        f'<div style="margin-bottom:8px"><b style="font-size:1.6em">{escape(card["answer"])}</b> '
        f'<span style="margin-left:8px;{_FAINT}">{escape(card["about"])}</span></div>',
        tile_row(card["figures"], "1.25em"),
        *(f'<div style="{_NOTE}">{escape(note)}</div>' for note in notes),
    ]
    if card["bars"]:
        bars = "".join(map(_bar, card["bars"]))
        parts += [_heading(card["chart_title"], card["met_key"]), f'<div style="display:flex">{bars}</div>']
    if card["clues"]:
        parts += [_heading(card["clues_title"]), *map(_clue, card["clues"])]
    if card["more"]:
        parts.append(
            f'<details><summary style="padding:6px 0;cursor:pointer">{card["more_title"]}</summary> '
            f'<div style="max-height:22em;overflow:auto">{" ".join(map(_clue, card["more"]))}</div></details>'
        )
    return f'<div class="xw-card {NO_MATH}" style="max-width:56em;line-height:1.35">{" ".join(parts)}</div>'


def _heading(title: str, key: str = "") -> str:
    key = key and f'<span style="margin-left:16px;font-size:.92em">{_DOT}{key}</span>'
    return f'<div style="margin:14px 0 4px"><b>{title}</b> {key}</div>'


def _bar(bar: Bar) -> str:
    height = bar["height"] * _BAR_PIXELS
    label = "display:flex;justify-content:center;height:16px;font-size:11px;white-space:nowrap"
    return (
        f'<div title="{bar["text"]}" style="flex:1 1 0;min-width:0;max-width:48px">'
        f'<div style="{label};margin-top:{_BAR_PIXELS - height:.1f}px">{bar["count"]}</div> '
        f'<div style="padding:0 8%;border-bottom:1px solid {_RULE}">'
        f'<div style="height:{height * (1 - bar["met"]):.1f}px;background-color:{_BLUE}"></div>'
        f'<div style="height:{height * bar["met"]:.1f}px;background-color:{_GOLD}"></div></div>'
        f'<div style="{label};margin-top:2px">{bar["year"]}</div></div> '
    )


def _clue(clue: Clue) -> str:
    """A clue with its latest use. One that came again opens to show the earlier ones."""
    latest, *earlier = map(escape, clue["uses"])
    times = f"<b>×{len(clue['uses'])} ▾</b>" if earlier else ""
    row = (
        f'<span><span lang="{escape(clue["lang"])}" dir="auto">{_DOT * clue["met"]}{escape(clue["clue"])}'
        f'</span> {times}</span> <span style="margin-left:auto;text-align:right;{_FAINT}">{latest}</span>'
    )
    line = "display:flex;flex-wrap:wrap;column-gap:16px;padding:4px 0"
    rule = f"border-bottom:1px solid {_RULE}"
    if not earlier:
        return f'<div style="{line};{rule}">{row}</div>'
    return (
        f'<details style="{rule}"><summary style="{line};cursor:pointer">{row}</summary> '
        f'<div style="padding-bottom:4px;text-align:right;{_FAINT}">{"<br>".join(earlier)}</div></details>'
    )
