"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...words import capitalised, counted
from .notation import COLUMN_OF_PILE, DRAW, HOME, RECYCLE, WASTE, read_move
from .rules import movable_cards

if TYPE_CHECKING:
    from .state import State


def say_stock_move(move: str) -> str:
    return "Draw from the stock" if move == DRAW else "Turn the waste over"


def say_card_move(state: State, card: str, target: str, count: int) -> str:
    moved = capitalised(NAME[card])
    if count > 1:
        moved += " and " + counted(count - 1, "more card")
    if target == HOME:
        return moved + " to its foundation"
    column = COLUMN_OF_PILE[target]
    cards = state.columns[column]
    if not cards:
        return f"{moved} to empty column {column + 1}"
    return f"{moved} onto the {NAME[cards[-1]]}, column {column + 1}"


def narrate(before: State, move: str, after: State) -> str:
    if move == DRAW:
        drawn = [NAME[card] for card in after.waste[len(before.waste) :]]
        under = ", over the " + " and the ".join(drawn[:-1][::-1]) if len(drawn) > 1 else ""
        return f"Drew the {drawn[-1]}{under}." + ("" if after.stock else " The stock is empty.")
    if move == RECYCLE:
        left = after.recycles_left()
        return "Turned the waste over." + (
            "" if left is None else f" {counted(left, 'recycle')} left."
        )
    source, target, count = read_move(move)
    card = movable_cards(before, source)[-count]
    return say_card_move(before, card, target, count) + "." + _what_is_left(before, source, after)


def _what_is_left(before: State, source: str, after: State) -> str:
    if source == WASTE:
        return f" The waste shows the {NAME[after.waste[-1]]}." if after.waste else ""
    if source not in COLUMN_OF_PILE:
        return ""
    column = COLUMN_OF_PILE[source]
    if not after.columns[column]:
        return f" Column {column + 1} is empty."
    if after.face_down != before.face_down:
        return f" Turned up the {NAME[after.columns[column][-1]]}, column {column + 1}."
    return ""
