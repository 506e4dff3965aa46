"""A position as a view, and as plain text. Nothing in it is hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...tableau.text import EMPTY, columns_text, foundations_text
from ...tableau.view import column_pile, foundation_piles, listed_move
from ...view import pile
from .notation import CELL_PILES
from .rules import card_moves, cards_in, top_run
from .speech import say_move
from .state import COLUMNS

if TYPE_CHECKING:
    from ...game import Json
    from .state import State


def view(state: State) -> Json:
    ids = state.setup.ids
    piles = []
    for cell, name in enumerate(CELL_PILES):
        held = cards_in(state, name)
        piles.append(pile(name, f"cell {cell + 1}", [ids[card] for card in held], held, len(held)))
    piles += foundation_piles(state.homes, ids, take_back=False)
    for column, cards in enumerate(state.columns):
        piles.append(column_pile(column, [ids[card] for card in cards], cards, len(top_run(cards))))
    moves = [
        listed_move(ids[card], card, source, target, count, say_move(state, card, target, count))
        for card, source, target, count in card_moves(state)
    ]
    counters = {"score": None, "cells": state.cells.count("")}
    return {"piles": piles, "counters": counters, "moves": moves}


def text(state: State) -> str:
    cells = " ".join([card or EMPTY for card in state.cells])
    piles = f"Cells: {cells}   {foundations_text(state.homes)}"
    return "\n".join([piles, "", columns_text(state.columns, (0,) * COLUMNS)])
