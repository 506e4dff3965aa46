"""Why a good move is made. Each reason states only what the player can check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from ...words import say
from .melds import VALUE, arranged, deadwood_by_discard, meld_name, melds_in, without
from .prospects import Prospects
from .rules import BONUS, TAKE, card_in, discard_options
from .sight import partners

if TYPE_CHECKING:
    from ...match.hands import Cards
    from ...words import Message
    from .sight import Sight

# A card worth no more than this could be laid off or kept as low deadwood, meld or no meld.
LOW = 4


def for_move(sight: Sight, move: str) -> Message:
    if not sight.draw_options:
        return _for_discard(sight, move)
    upcard = sight.discards[-1]
    if move == TAKE:
        return _for_taking(sight, upcard)
    if TAKE not in sight.draw_options:
        return say("gin-must-draw")
    melds = any(upcard in meld for meld in melds_in(sight.cards + (upcard,)))
    return say("gin-leaves", card=upcard, melds=melds)


def _dearest(left: dict[str, int]) -> str:
    """The discard that leaves the least deadwood, the highest of equals."""
    return min([(left[card], -RANK[card], card) for card in left])[2]


def _for_taking(sight: Sight, upcard: str) -> Message:
    cards = sight.cards + (upcard,)
    left = deadwood_by_discard(cards)
    now = left.pop(upcard)
    discard = _dearest(left)
    least = left[discard]
    ending = None if least > sight.limit else "knock" if least else "gin"
    for meld in arranged(cards).melds:
        if upcard in meld:
            return say("gin-makes-meld", meld=meld_name(meld), ending=ending)
    if ending:
        return say("gin-allows", ending=ending)
    outs = Prospects(sight, cards).outs_for(upcard, discard)
    if least < now:
        return say("gin-cuts-deadwood", deadwood=least, card=discard, outs=outs)
    return say("gin-takes-chances", outs=outs)


def _for_discard(sight: Sight, move: str) -> Message:
    card, left = card_in(move), discard_options(sight.cards, sight.just_taken)
    if move != card and left[card]:
        return say("gin-ends-hand", deadwood=left[card])
    if move != card:
        return say("gin-earns-bonus", bonus=BONUS)
    dearest = _dearest(left)
    if left[dearest] <= sight.limit:
        return _for_waiting(sight, without(sight.cards, (card,)), left[card])
    if VALUE[card] > LOW and not _could_meld(card, sight.unseen + sight.taken):
        return say("gin-is-dead")
    if left[card] == left[dearest]:
        return say("gin-leaves-least", deadwood=left[card])
    prospects = Prospects(sight, sight.cards)
    outs = prospects.outs_for(dearest, card) if dearest in arranged(sight.cards).deadwood else 0
    if outs:
        return say("gin-keeps", card=dearest, outs=outs)
    if prospects.danger(card) < prospects.danger(dearest):
        return say("gin-is-safer", card=dearest)
    return say("gin-keeps-chances", deadwood=left[card])


def _for_waiting(sight: Sight, kept: Cards, deadwood: int) -> Message:
    """Where it could knock, and plays on."""
    near = [card for card in sight.unseen if _could_meld(card, kept)]
    outs = len([card for card in near if not min(deadwood_by_discard(kept + (card,)).values())])
    return say("gin-waits-for-gin", outs=outs) if outs else say("gin-waits", deadwood=deadwood)


def _could_meld(card: str, cards: Cards) -> bool:
    return any(one in cards and other in cards for one, other in partners(card))
