"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...tableau.notation import HOME
from ...tableau.speech import say_home, say_to_column, say_what_is_left, top_of
from ...words import capitalised, counted
from .notation import CELL_OF_PILE, COLUMN_OF_PILE, read_move
from .rules import cards_in

if TYPE_CHECKING:
    from .state import State


def say_move(state: State, card: str, target: str, count: int) -> str:
    if target == HOME:
        return say_home(card)
    if target in CELL_OF_PILE:
        return f"{capitalised(NAME[card])} to cell {CELL_OF_PILE[target] + 1}"
    return say_to_column(card, count, COLUMN_OF_PILE[target], top_of(cards_in(state, target)))


def narrate(before: State, move: str, after: State) -> str:
    source, target, count = read_move(move)
    said = say_move(before, cards_in(before, source)[-count], target, count) + "."
    if source in COLUMN_OF_PILE:
        said += say_what_is_left(COLUMN_OF_PILE[source], top_of(cards_in(after, source)), False)
    if target in CELL_OF_PILE:
        free = after.cells.count("")
        said += f" {counted(free, 'cell')} free." if free else " The cells are full."
    return said
