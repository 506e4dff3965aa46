"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...tableau.notation import HOME
from ...tableau.speech import say_home, say_to_column, say_what_is_left, top_of
from ...tableau.stock import DRAW, RECYCLE, WASTE, say_recycled
from .notation import COLUMN_OF_PILE, read_move
from .rules import movable_cards

if TYPE_CHECKING:
    from .state import State


def say_card_move(state: State, card: str, target: str, count: int) -> str:
    if target == HOME:
        return say_home(card)
    column = COLUMN_OF_PILE[target]
    return say_to_column(card, count, column, top_of(state.columns[column]))


def narrate(before: State, move: str, after: State) -> str:
    if move == DRAW:
        drawn = [NAME[card] for card in after.waste[len(before.waste) :]]
        under = ", over the " + " and the ".join(drawn[:-1][::-1]) if len(drawn) > 1 else ""
        return f"Drew the {drawn[-1]}{under}." + ("" if after.stock else " The stock is empty.")
    if move == RECYCLE:
        return say_recycled(after.recycles_left())
    source, target, count = read_move(move)
    card = movable_cards(before, source)[-count]
    return say_card_move(before, card, target, count) + "." + _what_is_left(before, source, after)


def _what_is_left(before: State, source: str, after: State) -> str:
    if source == WASTE:
        return f" The waste shows the {NAME[after.waste[-1]]}." if after.waste else ""
    if source not in COLUMN_OF_PILE:
        return ""
    column = COLUMN_OF_PILE[source]
    turned = after.face_down != before.face_down
    return say_what_is_left(column, top_of(after.columns[column]), turned)
