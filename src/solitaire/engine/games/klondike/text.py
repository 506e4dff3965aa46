"""The table as plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...options import spelt
from ...tableau.text import EMPTY, columns_text, foundations_text
from .view import score

if TYPE_CHECKING:
    from .state import State


def text(state: State) -> str:
    waste = " ".join(state.waste[-state.setup.draw :]) or EMPTY
    piles = f"Stock: {len(state.stock)}   Waste: {waste}   {foundations_text(state.homes)}"
    counters = "Recycles left: " + spelt(state.recycles_left())
    if score(state) is not None:
        counters += f"   Score: {score(state)}"
    return "\n".join([piles, counters, "", columns_text(state.columns, state.face_down)])
