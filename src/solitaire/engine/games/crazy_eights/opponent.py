"""How the computer plays Crazy Eights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, RANK, SUIT, SUITS
from ...words import say
from .rules import DRAW, EIGHT, QUEEN, TWO, fits, names_a_suit, value

if TYPE_CHECKING:
    from ...words import Message
    from .rules import EightsHand

# What a move is worth for each of these, in points shed.
SUIT_MATE = 6  # Each card kept in the suit that it leaves.
SUIT_KEPT = 9  # Each suit that can still be followed afterwards.
FORCED_DRAW = 40  # The next player is sure to have to draw.
EIGHT_KEPT = 150
DEAD_SUIT = 130  # Nobody has a card of it, so this seat would have to draw too.
HOLD_UP = 12  # A two or a queen, for each card that the next player has under four.


class Sight:
    """What the seat to move knows. Other seats are listed in the order of play."""

    def __init__(self, hand: EightsHand, _totals: tuple[int, ...]) -> None:
        others = [hand.next_seat(step) for step in range(1, len(hand.held))]
        self.cards = tuple(card for card in DECK if card in hand.held[hand.turn])
        self.discards = hand.discards
        self.suit = hand.suit
        self.sizes = [len(hand.held[seat]) for seat in others]
        self.next_lacks = hand.lacks[others[0]]
        self.plays = sorted(hand.playable(), key=lambda move: (DECK.index(move[:2]), move))
        self.owed = hand.owed
        self.has_actions = hand.has_rule("actions")


def casual(sight: Sight) -> str:
    """Plays its lowest card that fits, an eight like any other."""
    if not sight.plays:
        return DRAW
    card = sight.plays[0][:2]
    longest = max((_kept_in_suit(sight, card, suit), suit) for suit in range(4))[1]
    return card + "-" + SUITS[longest] if names_a_suit(card, sight.cards) else card


def strong(sight: Sight) -> str:
    return max((_worth(sight, move), move) for move in sight.plays)[1] if sight.plays else DRAW


def _kept_in_suit(sight: Sight, played: str, suit: int) -> int:
    return sum(SUIT[card] == suit and RANK[card] != EIGHT for card in sight.cards if card != played)


def _unseen_in(sight: Sight, suit: int) -> int:
    seen = sight.cards + sight.discards
    return sum(SUIT[card] == suit and RANK[card] != EIGHT for card in DECK if card not in seen)


def _chance_of_draw(sight: Sight, card: str, suit: int) -> float:
    """The chance that the next player has nothing to follow with."""
    unseen = [
        each
        for each in DECK
        if each not in sight.cards and each not in sight.discards
        if sight.next_lacks is None or (SUIT[each] != sight.next_lacks and RANK[each] != EIGHT)
    ]
    misses, chance = sum(not fits(each, card, suit) for each in unseen), 1.0
    for drawn in range(min(sight.sizes[0], len(unseen))):
        chance *= max(misses - drawn, 0) / (len(unseen) - drawn)
    return chance


def _worth(sight: Sight, move: str) -> int:
    card, suit = move[:2], SUITS.index(move[-1])
    suits_kept = sum(_kept_in_suit(sight, card, each) > 0 for each in range(4))
    holds_up = sight.has_actions and RANK[card] in (TWO, QUEEN)
    urgency = 3 if sight.sizes[0] == 1 else 1
    return (
        value(card)
        + SUIT_MATE * _kept_in_suit(sight, card, suit)
        + SUIT_KEPT * suits_kept
        + round(FORCED_DRAW * urgency * _chance_of_draw(sight, card, suit))
        + HOLD_UP * holds_up * (4 - min(sight.sizes[0], 5))
        - DEAD_SUIT * (not (_kept_in_suit(sight, card, suit) or _unseen_in(sight, suit)))
        - EIGHT_KEPT * (RANK[card] == EIGHT)
    )


def reason(sight: Sight, move: str) -> Message:
    """It states only what the player can check."""
    if move == DRAW:
        return _why_draw(sight)
    card, suit = move[:2], move[-1]
    if len(sight.cards) == 1:
        return say("eights-last-card")
    if sight.owed:
        return say("eights-passes-debt", count=sight.owed + 2)
    if len(sight.plays) == 1:
        return say("eights-only-card")
    if sight.has_actions and RANK[card] in (TWO, QUEEN):
        return say("eights-holds-up", two=RANK[card] == TWO)
    if SUITS.index(suit) == sight.next_lacks:
        return say("eights-next-lacks", suit=suit)
    has_other = any(RANK[each[:2]] != EIGHT for each in sight.plays)
    if RANK[card] == EIGHT and has_other and min(sight.sizes) <= 2:
        return say("eights-spends-eight", count=min(sight.sizes))
    if RANK[card] != EIGHT and any(RANK[each] == EIGHT for each in sight.cards):
        return say("eights-saves-eight")
    kept = _kept_in_suit(sight, card, SUITS.index(suit))
    if kept:
        return say("eights-keeps-suit", suit=suit, count=kept)
    if RANK[card] == EIGHT or SUIT[card] != sight.suit:
        return say("eights-turns-suit", suit=suit, count=_unseen_in(sight, SUITS.index(suit)))
    return say("eights-sheds", points=value(card))


def _why_draw(sight: Sight) -> Message:
    if not sight.plays:
        return say("eights-nothing-fits")
    if all(RANK[move[:2]] == EIGHT for move in sight.plays):
        return say("eights-saves-eight")
    return say("eights-keeps-two") if sight.owed else say("eights-draws-for-more")
