"""The cards that the player has not seen: those face down, and the stock until it is recycled."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .steps import NUMBER

if TYPE_CHECKING:
    from ..state import State


def unseen_cards(state: State) -> list[str]:
    cards = [card for cards, down in zip(state.columns, state.face_down) for card in cards[:down]]
    return sorted(cards + list(() if state.recycled else state.stock))


def masked(state: State) -> tuple[State, list[int]]:
    cards = unseen_cards(state)
    numbers = [len(cards)] + [NUMBER[card] for card in cards] if cards else []
    after = state.copy()
    after.columns = tuple(
        tuple([cards.pop() for _ in range(down)]) + column[down:]
        for column, down in zip(state.columns, state.face_down)
    )
    if not state.recycled:
        after.stock = tuple(cards)
    return after, numbers
