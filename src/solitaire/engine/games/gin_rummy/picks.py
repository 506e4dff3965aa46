"""What a touch means in Gin Rummy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...errors import IllegalMove
from ...match.seats import HAND, YOU
from .melds import least_deadwood, without
from .rules import DRAW, KNOCK, PASS, TAKE, card_in, ways_to_begin, what_to_begin_with

if TYPE_CHECKING:
    from ...game import Json, Pick
    from .rules import Gin

STOCK = "s"
DISCARDS = "d"  # The pile, and the button that does the same as touching it.
KNOCK_BUTTON = "knock"
GIN_BUTTON = "gin"


def _deadwood_without(hand: Gin, card: str) -> int:
    return least_deadwood(without(hand.held[YOU], (card,)))


def listed(hand: Gin, move: str) -> Json:
    card = card_in(move) if hand.drawn else hand.discards[-1]
    piece, name = hand.ids[card], NAME[card]
    picks: list[Pick]
    if move == DRAW:
        picks, say = [STOCK], "Draw from the stock"
    elif move == TAKE:
        # While the first upcard is on offer, a button takes it too.
        picks, say = [DISCARDS if PASS in ways_to_begin(hand) else piece], "Take the " + name
    elif move == PASS:
        picks, say = [PASS], "Pass the " + name
    elif move == card:
        picks, say = [piece, DISCARDS], "Discard the " + name
    elif _deadwood_without(hand, card):
        picks, say = [piece, KNOCK_BUTTON], "Knock, discarding the " + name
    else:
        picks, say = [piece, GIN_BUTTON], "Go gin, discarding the " + name
    return {"move": move, "picks": picks, "say": say}


def interpret(hand: Gin, picks: list[Pick]) -> str:
    first, last = picks[0], picks[-1]
    if last == PASS:
        return PASS
    for card in hand.held[YOU]:
        if hand.ids[card] == first and last in (KNOCK_BUTTON, GIN_BUTTON):
            return KNOCK + card
        if hand.ids[card] == first and last in (first, DISCARDS):
            return card
    if first == STOCK:
        return DRAW
    if hand.drawn and last in (KNOCK_BUTTON, GIN_BUTTON):
        raise IllegalMove("First choose the card to discard")
    if hand.drawn:
        raise IllegalMove("Put a card from your hand on the discards")
    on_discards = first == DISCARDS or first in [hand.ids[card] for card in hand.discards]
    if on_discards and last in (first, HAND):
        return TAKE
    raise IllegalMove(what_to_begin_with(hand))


def quick_move(hand: Gin, piece: int) -> str:
    """A discard. One that makes gin declares it, as nothing could be better."""
    move = interpret(hand, [piece])
    is_gin = hand.drawn and _deadwood_without(hand, move) == 0
    return KNOCK + move if is_gin else move
