"""The table as text, seen from above."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import counted
from .layouts import COLUMNS

if TYPE_CHECKING:
    from .state import State

_HEIGHTS = ("", "²", "³", "⁴", "⁵")
_CELL = 5


def text(state: State) -> str:
    heights = state.layout.heights
    columns = COLUMNS[: len(heights[0])]
    lines = [_line(" ", list(columns))]
    for row in [str(number + 1) for number in range(len(heights))]:
        lines.append(_line(row, [_stack(state, column + row) for column in columns]))
    key = "* is free, and ² tops a stack of two."
    return "\n".join(lines + ["", f"{counted(state.tiles_left, 'tile')} left. {key}"])


def _line(heading: str, cells: list[str]) -> str:
    return (heading + "  " + "".join([cell + " " * (_CELL - len(cell)) for cell in cells])).rstrip()


def _stack(state: State, name: str) -> str:
    if name not in state.layout.places_in:
        return ""
    place = state.top_of(name)
    if place is None:
        return "."
    height = _HEIGHTS[state.layout.points[place][2]]
    return state.tiles[place] + height + ("*" if place in state.free else "")
