"""The exact odds, from the cards that have been seen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK
from ...game import PLAYING, Hint
from .rules import HIGHER, LOWER, height, status

if TYPE_CHECKING:
    from .rules import State


def hint(state: State) -> Hint | None:
    if status(state) != PLAYING:
        return None
    seen = state.seen
    rises = [height(card) - height(seen[-1]) for card in DECK if card not in seen]
    higher, equal = sum(rise > 0 for rise in rises), rises.count(0)
    lower, left = len(rises) - higher - equal, len(rises)
    call, wrong = (HIGHER, lower) if higher >= lower else (LOWER, higher)
    percent = (200 * (left - wrong) + left) // (2 * left)
    return Hint(
        call,
        f"is safe {left - wrong} in {left} ({percent}%): of the cards left, "
        + f"{higher} higher, {lower} lower and {equal} equal",
    )
