"""Why a move is hinted. Each reason states only what the player can check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT, SUIT_NAMES
from ...words import counted, joined
from . import moon
from .danger import QUEEN_CATCHERS, below, trick_danger
from .sight import SURE
from .speech import whom
from .state import HEARTS, HEIGHT, MOON, POINTS, QUEEN, SPADES, points_in

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .sight import Sight

MOON_PASS = "keeps a hand of nearly all winners, which may shoot the moon"
MOON_PLAY = "plays for the moon: nobody else has a point, and you hold nearly all winners"


def for_pass(sight: Sight, cards: Cards) -> str:
    aims = []
    if QUEEN in cards:
        aims.append("gets rid of the queen of spades")
    elif sight.is_queen_out and any(card in QUEEN_CATCHERS for card in cards):
        aims.append("gives up a spade that could catch the queen")
    voids = [
        SUIT_NAMES[suit]
        for suit, own in enumerate(sight.suits)
        if own and all(card in cards for card in own)
    ]
    if voids:
        aims.append(f"leaves you no {joined(voids, ' or ')} to follow with")
    if not aims:
        aims.append("leaves the hand that looks least likely to take points")
    kept = [card for card in sight.suits[SPADES] if card not in cards]
    guards = ", and keeps the queen behind " + counted(len(kept) - 1, "other spade")
    return joined(aims) + (guards if QUEEN in kept and len(kept) > 1 else "")


def for_card(sight: Sight, card: str) -> str:
    if sum(sight.points) == MOON:
        return "is as good as any, as all the points have been taken"
    shooter = moon.threat(sight)[0]
    takes = trick_danger(sight, card, not sight.trick)[0]
    if shooter and takes > SURE // 2 and (POINTS[card] or points_in(sight.trick)):
        return f"tries for a point, as {whom(shooter)} has them all so far and may shoot the moon"
    if not sight.trick:
        return _for_lead(sight, card, takes)
    if SUIT[card] != SUIT[sight.best]:
        return _for_discard(sight, card)
    if HEIGHT[card] > HEIGHT[sight.best]:
        return _for_overtaking(sight, card)
    if card == QUEEN:
        return "drops the queen under a higher spade"
    is_highest = card == below(sight.legal, sight.best)[-1]
    return (
        "is your highest card that can't take the trick" if is_highest else "can't take the trick"
    )


def _for_lead(sight: Sight, card: str, takes: int) -> str:
    suit = SUIT[card]
    out, name = sight.out[suit], SUIT_NAMES[suit]
    if suit == SPADES and sight.is_queen_out and card not in QUEEN_CATCHERS:
        return "helps to drive out the queen of spades, and can't catch her"
    if out and not below(out, card):
        return f"can't take the trick: all the {name} that are out are higher"
    if out and len(sight.suits[suit]) == 1:
        return f"leaves you no {name}, so that you can throw cards away on them"
    if takes < SURE // 2:
        return "is low enough that someone will probably have to beat it"
    if len(out) > 6 and suit != HEARTS and not any(lacks[suit] for lacks in sight.lacks):
        return f"uses up one of your {name} while everyone is likely to follow suit"
    return "is the lead that looks cheapest, now and later"


def _for_discard(sight: Sight, card: str) -> str:
    if card == QUEEN:
        return "gives the queen of spades to someone else"
    if card in QUEEN_CATCHERS and sight.is_queen_out:
        return "throws away a spade that could catch the queen"
    if SUIT[card] == HEARTS:
        return "gives a point to someone else"
    if len(sight.suits[SUIT[card]]) == 1:
        return f"throws away the last of your {SUIT_NAMES[SUIT[card]]}"
    if below(sight.out[SUIT[card]], card):
        return "throws away a card that could take a trick later"
    return "throws away a card that you can spare"


def _for_overtaking(sight: Sight, card: str) -> str:
    points = points_in(sight.trick) + POINTS[card]
    can_duck = bool(below(sight.legal, sight.best))
    is_lowest = card == sight.legal[0]
    if not points and not is_lowest and not sight.later:
        return "uses up a higher card on a trick that has no points"
    if not points and not is_lowest and sight.is_first_trick:
        return "uses up a higher card on the first trick, when points are barred"
    if not (sight.later or can_duck):
        return "is the card to spare, as you must take the trick anyway"
    if is_lowest and sight.later:
        return "is your lowest, so it has the best chance of being beaten"
    if SUIT[card] == SPADES and sight.is_queen_out and card not in QUEEN_CATCHERS:
        return "stays under the queen of spades"
    if points:
        verb = "risks" if sight.later else "takes"
        return verb + " this trick, to be rid of a card that could cost more later"
    return "uses up a card now that could take points later"
