"""The cards that the player has not seen: the stock, and those face down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK
from ..state import Setup
from .steps import NUMBER

if TYPE_CHECKING:
    from ..state import State


def unseen_pieces(state: State) -> list[int]:
    buried = zip(state.columns, state.face_down)
    return list(state.stock) + [piece for pieces, down in buried for piece in pieces[:down]]


def masked(state: State) -> tuple[State, list[int]]:
    """Faces repeat, so the kernel is told where the unseen cards lie, not which they are."""
    pieces, cards = unseen_pieces(state), list(state.setup.cards)
    # The highest are dealt first, as an ace might finish a run that the real deal would not.
    numbers = sorted([NUMBER[cards[piece]] for piece in pieces])
    for piece in pieces:
        cards[piece] = DECK[numbers.pop()]
    after = state.copy()
    after.setup = Setup(cards, state.setup.suits)
    return after, [state.deals_left()] + list(state.face_down) if pieces else []
