"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, NAME, RANK
from ...errors import IllegalMove
from ...tableau.notation import STOCK
from ...tableau.stock import DRAW, RECYCLE, WASTE
from .advice import best_first
from .notation import DISCARD, PYRAMID_PILES, write_move
from .rules import are_partners, check_open, removals, what_it_needs

if TYPE_CHECKING:
    from ...game import Pick
    from .state import State


def interpret(state: State, picks: list[Pick]) -> str:
    """The stock's place draws, and so does a face-down card. As a target it is its top card."""
    first = picks[0]
    if first == STOCK or _is_face_down(state, first):
        return DRAW if state.stock else RECYCLE
    card = _open_card(state, first)
    if RANK[card] == KING:
        return card
    if len(picks) == 1:
        raise IllegalMove(f"Choose a partner for the {NAME[card]}")
    other = card if picks[1] == DISCARD else _open_card(state, picks[1])
    if not are_partners(card, other):
        raise IllegalMove(what_it_needs(card))
    return write_move((card, other))


def best_move(state: State, piece: int) -> str:
    """With the partner that does most for the pyramid."""
    if _is_face_down(state, piece):
        return DRAW
    card = _open_card(state, piece)
    choices = best_first(state, [cards for cards in removals(state) if card in cards])
    if not choices:
        raise IllegalMove(what_it_needs(card))
    return write_move(choices[0])


def _is_face_down(state: State, pick: Pick) -> bool:
    return not isinstance(pick, str) and state.setup.cards[pick] in state.stock[1:]


def _open_card(state: State, pick: Pick) -> str:
    card = _top_of(state, pick) if isinstance(pick, str) else state.setup.cards[pick]
    check_open(state, card)
    return card


def _top_of(state: State, pile: str) -> str:
    if pile in PYRAMID_PILES and state.pyramid[PYRAMID_PILES.index(pile)]:
        return state.pyramid[PYRAMID_PILES.index(pile)]
    if pile == STOCK and state.stock:
        return state.stock[0]
    if pile == WASTE and state.waste:
        return state.waste[-1]
    if pile == DISCARD:
        raise IllegalMove("Kings and pairs come here once they are removed")
    what = {STOCK: "The stock", WASTE: "The waste"}.get(pile, "That place")
    raise IllegalMove(what + " is empty")
