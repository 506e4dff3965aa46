"""The table as plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...options import spelt
from .notation import COLUMN_PILES, FOUNDATION_PILES
from .rules import movable_cards
from .view import score

if TYPE_CHECKING:
    from .state import State

FACE_DOWN = "##"
EMPTY = "--"


def text(state: State) -> str:
    waste = " ".join(state.waste[-state.setup.draw :]) or EMPTY
    homes = " ".join("".join(movable_cards(state, pile)) or EMPTY for pile in FOUNDATION_PILES)
    counters = "Recycles left: " + spelt(state.recycles_left())
    if score(state) is not None:
        counters += f"   Score: {score(state)}"
    lines = [f"Stock: {len(state.stock)}   Waste: {waste}   Foundations: {homes}", counters, ""]
    lines.append("  ".join(COLUMN_PILES))
    shown = [
        (FACE_DOWN,) * down + cards[down:] or (EMPTY,)
        for cards, down in zip(state.columns, state.face_down)
    ]
    for row in range(max(len(cards) for cards in shown)):
        lines.append(
            "  ".join(cards[row] if row < len(cards) else "  " for cards in shown).rstrip()
        )
    return "\n".join(lines)
