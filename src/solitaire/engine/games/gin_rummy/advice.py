"""Hints: the strong player's move, and a reason for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...game import Hint
from ...words import counted
from .melds import arranged, melds_in
from .opponent import best_discard, gainful, heaviest, strong
from .prospects import Prospects
from .rules import BONUS, KNOCK_LIMIT, TAKE, card_in, choices
from .speech import meld_name

if TYPE_CHECKING:
    from .sight import Sight


def hint(sight: Sight) -> Hint:
    move = strong(sight)
    if move == TAKE:
        return Hint(move, _why_take(sight))
    return Hint(move, _why_leave(sight) if sight.ways_to_begin else _why_throw(sight, move))


def _why_take(sight: Sight) -> str:
    upcard = sight.discards[-1]
    cards = sight.cards + (upcard,)
    left = gainful(cards, upcard)
    least = min(left.values())
    gains = ["makes " + meld_name(meld) for meld in arranged(cards).melds if upcard in meld]
    if least <= KNOCK_LIMIT:
        gains.append("lets you knock" if least else "gives you gin")
    if gains:
        return " and ".join(gains)
    prospects = Prospects(sight, cards)
    discard = best_discard(prospects, left)
    outs = prospects.outs_for(upcard, discard)
    hope = f", and {counted(outs, 'unseen card')} would meld it" if outs else ""
    return f"cuts your deadwood to {left[discard]} once the {NAME[discard]} goes{hope}"


def _why_leave(sight: Sight) -> str:
    upcard = sight.discards[-1]
    if TAKE not in sight.ways_to_begin:
        return "is all that you can do, as you both passed"
    if any(upcard in meld for meld in melds_in(sight.cards + (upcard,))):
        return f"leaves the {NAME[upcard]}, which would meld but gain you too little"
    return f"leaves the {NAME[upcard]}, which makes no meld with your cards"


def _why_throw(sight: Sight, move: str) -> str:
    card, left = card_in(move), choices(sight.cards, sight.just_taken)
    if move != card and left[card]:
        return f"ends the hand while your deadwood is only {left[card]}"
    if move != card:
        return f"earns {BONUS} and all North's deadwood, and can't be undercut"
    prospects, rival = Prospects(sight, sight.cards), heaviest(left)
    if left[card] == left[rival]:
        return f"leaves deadwood of {left[card]}, the least that you can"
    outs = prospects.outs_for(rival, card) if rival in arranged(sight.cards).deadwood else 0
    if outs:
        return f"keeps the {NAME[rival]}, which {counted(outs, 'unseen card')} would meld"
    if prospects.danger(card) < prospects.danger(rival):
        return f"is safer than the {NAME[rival]}, which North is likelier to want"
    return f"leaves deadwood of {left[card]}, with good chances for the draws to come"
