"""The table as plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...tableau.text import EMPTY
from .state import PLACES, ROWS

if TYPE_CHECKING:
    from .state import State


def text(state: State) -> str:
    rows = ["  " * (ROWS - 1 - row) for row in range(ROWS)]
    for card, (row, _) in zip(state.pyramid, PLACES):
        rows[row] += (card or "  ") + "  "
    stock, waste = ["".join(top) or EMPTY for top in (state.stock[:1], state.waste[-1:])]
    heading = f"Stock: {stock} ({len(state.stock)})   Waste: {waste} ({len(state.waste)})"
    lines = [heading + f"   Recycles left: {state.recycles}", ""]
    return "\n".join(lines + [row.rstrip() for row in rows]).rstrip()
