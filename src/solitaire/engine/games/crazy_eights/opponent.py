"""How the computer plays Crazy Eights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, RANK, SUIT, SUIT_NAMES, SUITS
from ...game import Hint
from ...words import counted
from .rules import DRAW, EIGHT, fits, names_a_suit, plays, value

if TYPE_CHECKING:
    from .rules import Eights

# What a move is worth for each of these, in points shed.
FOLLOWER = 6  # Each card kept in the suit that it leaves.
SUIT_KEPT = 9  # Each suit that can still be followed afterwards.
STALL = 40  # The next player is sure to have to draw.
EIGHT_KEPT = 150


class Sight:
    """What the seat to move knows. Other seats are listed from its left."""

    def __init__(self, hand: Eights, _totals: tuple[int, ...]) -> None:
        players = len(hand.held)
        others = [(hand.turn + step) % players for step in range(1, players)]
        self.cards = tuple(card for card in DECK if card in hand.held[hand.turn])
        self.discards = hand.discards
        self.suit = hand.suit
        self.sizes = [len(hand.held[seat]) for seat in others]
        self.next_lacks = hand.lacks[others[0]]
        self.plays = plays(self.cards, hand.discards[-1], hand.suit)


def casual(sight: Sight) -> str:
    """Plays its lowest card that fits, an eight like any other."""
    if not sight.plays:
        return DRAW
    card = sight.plays[0][:2]
    longest = max((_followers(sight, card, suit), suit) for suit in range(4))[1]
    return card + "-" + SUITS[longest] if names_a_suit(card, sight.cards) else card


def strong(sight: Sight) -> Hint:
    if not sight.plays:
        return Hint(DRAW, "is all that you can do, as nothing in your hand fits")
    move = max((_worth(sight, move), move) for move in sight.plays)[1]
    return Hint(move, _reason(sight, move))


def _followers(sight: Sight, played: str, suit: int) -> int:
    return sum(SUIT[card] == suit and RANK[card] != EIGHT for card in sight.cards if card != played)


def _stalls(sight: Sight, card: str, suit: int) -> float:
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
    suits_kept = sum(_followers(sight, card, each) > 0 for each in range(4))
    urgency = 3 if sight.sizes[0] == 1 else 1
    return (
        value(card)
        + FOLLOWER * _followers(sight, card, suit)
        + SUIT_KEPT * suits_kept
        + round(STALL * urgency * _stalls(sight, card, suit))
        - EIGHT_KEPT * (RANK[card] == EIGHT)
    )


def _reason(sight: Sight, move: str) -> str:
    card, suit = move[:2], SUITS.index(move[-1])
    followers, name = _followers(sight, card, suit), SUIT_NAMES[suit]
    if len(sight.cards) == 1:
        return "is your last card, so it wins the hand"
    if len(sight.plays) == 1:
        return "is your only card that fits"
    if suit == sight.next_lacks:
        return f"leaves {name} on top, which the next player has had to draw on"
    if RANK[card] != EIGHT and any(RANK[each] == EIGHT for each in sight.cards):
        return "saves your eight for when nothing else fits"
    if followers:
        return f"leaves {name} on top, and you hold {followers} more"
    return f"sheds {counted(value(card), 'point')}"
