"""What the player may know of a position. Every pile is listed from the bottom up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...game import STUCK
from ...tableau.stock import WASTE, listed_stock_move, stock_pile
from ...view import pile
from .notation import DISCARD, PYRAMID_PILES, write_move
from .outlook import has_partner, status
from .rules import removals, stock_move, uncovered
from .speech import say_place, say_removal
from .state import PLACES

if TYPE_CHECKING:
    from ...game import Json
    from .state import State

_LABELS = tuple(say_place(place) for place in range(len(PLACES)))


def view(state: State) -> Json:
    ids = state.setup.ids
    moves: list[Json] = [
        {
            "move": write_move(cards),
            "picks": [ids[card] for card in cards],
            "say": say_removal(cards),
        }
        for cards in removals(state)
    ]
    turn = stock_move(state)
    seen: Json = {
        "piles": _piles(state),
        "counters": {"score": None, "stock": len(state.stock), "recycles": state.recycles},
        "moves": moves + [listed_stock_move(turn)] if turn else moves,
    }
    if (state.stock or state.waste) and status(state) == STUCK:
        seen["ending"] = _why_drawing_is_no_help(state)
    return seen


def _why_drawing_is_no_help(state: State) -> str:
    if any(has_partner(card, state.waste) for card in uncovered(state)):
        return "The card that you need is buried in the waste, and no recycles are left."
    return "No card in the stock or the waste pairs with an open card of the pyramid."


def _piles(state: State) -> list[Json]:
    ids, waste, removed = state.setup.ids, state.waste, state.removed
    stock = [ids[card] for card in state.stock][::-1]
    piles = [
        stock_pile(stock, state.stock[:1], waste, state.recycles),
        pile(WASTE, "waste", [ids[card] for card in waste], waste, min(len(waste), 1)),
    ]
    free = uncovered(state)
    for place, card in enumerate(state.pyramid):
        name, label = PYRAMID_PILES[place], _LABELS[place]
        if card in free:
            piles.append(pile(name, label, (place,), (card,), 1))
        elif card:
            piles.append(pile(name, label + ", covered", (place,), (card,), 0))
        else:
            piles.append(pile(name, label, (), (), 0))
    gone = [ids[card] for card in removed]
    return piles + [pile(DISCARD, "discard pile", gone, removed, 0, "done")]
