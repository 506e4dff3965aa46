"""Positions for the kernel, and its steps as moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK
from ..notation import DEAL, column_move

if TYPE_CHECKING:
    from ..state import State

NUMBER = {card: number for number, card in enumerate(DECK)}


def position(state: State) -> list[int]:
    """As kernel/spider/layout.c reads it."""
    cards = state.setup.cards
    numbers = [state.deals_left()] + [NUMBER[cards[piece]] for piece in state.stock]
    for pieces, face_down in zip(state.columns, state.face_down):
        numbers += [face_down, len(pieces)] + [NUMBER[cards[piece]] for piece in pieces]
    return numbers


def spell_out(_: State, steps: list[int]) -> list[str]:
    """A step is two bytes: 16 times its source plus its target, then its count of cards."""
    return [
        column_move(columns // 16, columns % 16, count) if count else DEAL
        for columns, count in [steps[place : place + 2] for place in range(0, len(steps), 2)]
    ]
