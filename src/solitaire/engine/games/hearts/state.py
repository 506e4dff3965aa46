"""A hand of Hearts as it stands, and what its cards are worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, DECK, RANK, SUIT
from ...match.hands import Hand
from ...match.seats import YOU, by_suit

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...match.hands import Cards

SEATS = 4
TRICKS = 13
PASSED = 3
MOON = 26
HEARTS = 2
SPADES = 3
OPENER = "2c"
QUEEN = "Qs"
# How many seats to the left the cards go, hand by hand: left, right, across, and hold.
PASSES = (1, 3, 2, 0)

HEIGHT = {card: 14 if RANK[card] == ACE else RANK[card] for card in DECK}
POINTS = {card: 13 if card == QUEEN else int(SUIT[card] == HEARTS) for card in DECK}
IN_ORDER = tuple(by_suit(DECK, True))
_PLACE = {card: place for place, card in enumerate(IN_ORDER)}


def in_order(cards: Sequence[str]) -> Cards:
    """Suit by suit, each from its lowest card."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def points_in(cards: Sequence[str]) -> int:
    return sum(POINTS[card] for card in cards)


def best_of(trick: Cards) -> str:
    """The highest card of the suit that was led."""
    best = trick[0]
    for card in trick:
        if SUIT[card] == SUIT[best] and HEIGHT[card] > HEIGHT[best]:
            best = card
    return best


def holder(held: tuple[Cards, ...], card: str) -> int:
    return [card in cards for cards in held].index(True)


class Trick:
    """Four cards, in the order that they were played."""

    def __init__(self, leader: int, cards: Cards) -> None:
        self.leader = leader
        self.cards = cards
        self.taker = (leader + cards.index(best_of(cards))) % SEATS


class Hearts(Hand):
    def __init__(self, deck: Cards, _players: int, number: int) -> None:
        held = tuple(in_order(deck[seat * TRICKS : (seat + 1) * TRICKS]) for seat in range(SEATS))
        self.direction = PASSES[number % len(PASSES)]
        self.is_passing = self.direction != 0
        super().__init__(held, YOU if self.is_passing else holder(held, OPENER))
        self.ids = {card: place for place, card in enumerate(deck)}
        self.passed: tuple[Cards, ...] = ()  # By each seat that has chosen.
        self.leader = self.turn
        self.trick: Cards = ()
        self.tricks: tuple[Trick, ...] = ()
        self.points: tuple[int, ...] = (0,) * SEATS
        self.is_broken = False

    def giver(self, seat: int) -> int:
        return (seat - self.direction) % SEATS

    def received(self, seat: int) -> Cards:
        return self.passed[self.giver(seat)] if len(self.passed) == SEATS else ()

    def without(self, cards: Cards) -> Hearts:
        """The seat to move parts with some cards."""
        held, ids = self.held[self.turn], self.ids
        kept = tuple(card for card in held if card not in cards)
        if self.turn != YOU:
            # They leave from the end of the fan. Ids that stayed with their cards would tell
            # which ones an opponent had been passed.
            ids = dict(ids)
            ids.update(zip(kept + cards, sorted([ids[card] for card in held])))
        return self.changed(held=self.holding(self.turn, kept), ids=ids)
