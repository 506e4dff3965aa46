"""Positions for the kernel, and its steps as moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK
from ....tableau.notation import HOME, write_move
from ..notation import CELL_PILES, COLUMN_PILES

if TYPE_CHECKING:
    from ..state import State

_PILES = COLUMN_PILES + CELL_PILES + (HOME,)
# A free cell is the number after the last card.
_NUMBER = {card: number for number, card in enumerate(DECK + ("",))}


def position(state: State) -> list[int]:
    """As kernel/freecell/layout.c reads it."""
    numbers = list(state.homes) + [_NUMBER[card] for card in state.cells]
    for cards in state.columns:
        numbers += [len(cards)] + [_NUMBER[card] for card in cards]
    return numbers


def spell_out(_state: State, steps: list[int]) -> list[str]:
    """A move is two bytes: 16 times its source plus its target, then its count of cards."""
    return [
        write_move(_PILES[steps[place] // 16], _PILES[steps[place] % 16], steps[place + 1])
        for place in range(0, len(steps), 2)
    ]
