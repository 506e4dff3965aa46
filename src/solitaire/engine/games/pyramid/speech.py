"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...tableau.stock import DRAW, RECYCLE, say_recycled
from .rules import uncovered
from .state import PLACES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .state import State


def named(cards: Sequence[str]) -> str:
    names = ["the " + NAME[card] for card in cards]
    return names[0] if len(names) == 1 else ", ".join(names[:-1]) + " and " + names[-1]


def say_place(place: int) -> str:
    row, along = PLACES[place]
    return f"row {row + 1}, card {along + 1}"


def say_removal(cards: Sequence[str]) -> str:
    return "Remove " + named(cards)


def narrate(before: State, move: str, after: State) -> str:
    if move == DRAW:
        return f"Moved {named(after.waste[-1:])} to the waste." + _stock_shows(after)
    if move == RECYCLE:
        return say_recycled(after.recycles) + _stock_shows(after)
    said = f"Removed {named(after.removed[len(before.removed) :])}."
    were_open = uncovered(before)
    for card in uncovered(after):
        if card not in were_open:
            said += f" Uncovered the {NAME[card]}, {say_place(after.setup.ids[card])}."
    if after.waste != before.waste:
        top = after.waste[-1:]
        said += f" The waste shows {named(top)}." if top else " The waste is empty."
    return said + (_stock_shows(after) if after.stock != before.stock else "")


def _stock_shows(state: State) -> str:
    return f" The stock shows {named(state.stock[:1])}." if state.stock else " The stock is empty."
