"""What the player may know of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...game import STUCK
from ...tableau.stock import WASTE, listed_stock_move, stock_pile
from ...tableau.view import column_pile, foundation_piles, listed_move
from ...view import pile
from .outlook import status
from .rules import card_moves, stock_move
from .scoring import shown_score
from .speech import say_card_move

if TYPE_CHECKING:
    from ...game import Json
    from .state import State


def score(state: State) -> int | None:
    return shown_score(state.setup.scoring, state.points)


def view(state: State) -> Json:
    seen: Json = {
        "piles": _piles(state),
        "counters": {
            "score": score(state),
            "stock": len(state.stock),
            "recycles": state.recycles_left(),
        },
        "moves": _moves(state),
    }
    if (state.stock or state.waste) and status(state) == STUCK:
        seen["ending"] = _why_drawing_is_no_help(state)
    return seen


def _why_drawing_is_no_help(state: State) -> str:
    if state.recycles_left() == 0:
        if state.stock:
            return "No card that is still to come up can be played, and no recycles are left."
        return "The top card of the waste can't be played, and no recycles are left."
    if state.setup.draw > 1:
        return "Drawing three at a time brings up no card that can be played."
    return "No card in the stock or the waste can be played."


def _piles(state: State) -> list[Json]:
    ids = state.setup.ids

    backs = [ids[card] for card in reversed(state.stock)]
    stock = stock_pile(backs, (), state.waste, state.recycles_left())
    drawn = [ids[card] for card in state.waste]
    piles = [stock, pile(WASTE, "waste", drawn, state.waste, min(len(drawn), 1))]
    piles += foundation_piles(state.homes, ids, take_back=True)
    for column, cards in enumerate(state.columns):
        face_up = cards[state.face_down[column] :]
        piles.append(column_pile(column, [ids[card] for card in cards], face_up, len(face_up), "K"))
    return piles


def _moves(state: State) -> list[Json]:
    moves = []
    for card, source, target, count in card_moves(state):
        say = say_card_move(state, card, target, count)
        moves.append(listed_move(state.setup.ids[card], card, source, target, count, say))
    turn = stock_move(state)
    if turn:
        moves.append(listed_stock_move(turn))
    return moves
