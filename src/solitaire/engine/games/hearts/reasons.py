"""Why a good pass or card is played. Each reason states only what the player can check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT, SUITS
from ...words import say
from . import jack, moon
from .danger import QUEEN_CATCHERS, below, trick_danger
from .rules import HEARTS, HEIGHT, JACK, MOON, POINTS, QUEEN, SPADES, points_in
from .sight import SURE

if TYPE_CHECKING:
    from ...words import Message
    from .sight import Sight


def for_moon(sight: Sight) -> Message:
    return say("hearts-passes-for-moon") if sight.is_passing else say("hearts-shoots")


def for_move(sight: Sight, move: str) -> Message:
    if sight.is_passing:
        return _for_pass(sight, move.split("+"))
    return say("hearts-only-card") if len(sight.legal) == 1 else _for_card(sight, move)


def _for_pass(sight: Sight, cards: list[str]) -> Message:
    kept = [[card for card in own if card not in cards] for own in sight.suits]
    suits = [SUITS[suit] for suit in range(4) if sight.suits[suit] and not kept[suit]]
    if QUEEN in cards:
        return say("hearts-passes-queen", voids=len(suits), suits=suits)
    if sight.is_queen_out and any(card in QUEEN_CATCHERS for card in cards):
        return say("hearts-passes-high-spade", voids=len(suits), suits=suits)
    guards = len(kept[SPADES]) - 1 if QUEEN in kept[SPADES] else 0
    if suits:
        return say("hearts-passes-suit", suits=suits, guards=guards)
    return say("hearts-passes-safest", guards=guards)


def _for_card(sight: Sight, card: str) -> Message:
    if jack.takes(sight, card):
        return say("hearts-takes-jack")
    top = sight.suits[SUIT[card]][-1]
    if sight.is_jack_out and card[1] == JACK[1] and HEIGHT[top] > HEIGHT[JACK] > HEIGHT[card]:
        return say("hearts-waits-for-jack", card=top)
    if sum(sight.points) == MOON and not sight.wants_jack:
        return say("hearts-all-taken")
    shooter, fear = moon.threat(sight)
    takes = trick_danger(sight, card, not sight.trick)[0]
    if fear >= moon.ALARM and takes > SURE // 2 and (POINTS[card] or points_in(sight.trick)):
        return say("hearts-stops-moon", seat=sight.seats[shooter])
    if not sight.trick:
        return _for_lead(sight, card, takes)
    if SUIT[card] != SUIT[sight.winning]:
        return _for_discard(sight, card)
    if HEIGHT[card] > HEIGHT[sight.winning]:
        return _for_overtaking(sight, card)
    if card == QUEEN:
        return say("hearts-drops-queen")
    return say("hearts-ducks", highest=card == below(sight.legal, sight.winning)[-1])


def _for_lead(sight: Sight, card: str, takes: int) -> Message:
    suit = SUIT[card]
    out = sight.outstanding[suit]
    if suit == SPADES and sight.is_queen_out and card not in QUEEN_CATCHERS:
        return say("hearts-drives-out-queen")
    if out and not below(out, card):
        return say("hearts-leads-lowest", suit=card[1])
    if out and len(sight.suits[suit]) == 1:
        return say("hearts-leads-last", suit=card[1])
    if takes < SURE // 2:
        return say("hearts-leads-low")
    if len(out) > 6 and suit != HEARTS and not any(lacks[suit] for lacks in sight.lacks):
        return say("hearts-leads-early", suit=card[1])
    return say("hearts-leads-cheapest")


def _for_discard(sight: Sight, card: str) -> Message:
    if card == QUEEN:
        return say("hearts-throws-queen")
    if card in QUEEN_CATCHERS and sight.is_queen_out:
        return say("hearts-throws-high-spade")
    if SUIT[card] == HEARTS:
        return say("hearts-throws-point")
    if len(sight.suits[SUIT[card]]) == 1:
        return say("hearts-throws-last", suit=card[1])
    if below(sight.outstanding[SUIT[card]], card):
        return say("hearts-throws-winner")
    return say("hearts-throws-spare")


def _for_overtaking(sight: Sight, card: str) -> Message:
    points = points_in(sight.trick) + POINTS[card]
    is_lowest = card == sight.legal[0]
    if not points and not is_lowest and not sight.to_play:
        return say("hearts-high-on-clean-trick")
    if not points and not is_lowest and sight.is_first_trick:
        return say("hearts-high-on-first-trick")
    if not (sight.to_play or below(sight.legal, sight.winning)):
        return say("hearts-must-take")
    if is_lowest and sight.to_play:
        return say("hearts-may-be-beaten")
    if SUIT[card] == SPADES and sight.is_queen_out and card not in QUEEN_CATCHERS:
        return say("hearts-under-queen")
    if points:
        return say("hearts-pays-now", certain=not sight.to_play)
    return say("hearts-high-now")
