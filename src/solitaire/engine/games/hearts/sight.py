"""What the seat to move knows. The computer's choices, and hints, rest on this alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT
from .rules import IN_ORDER, JACK, PLAYERS, QUEEN, winning_card

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import HeartsHand

SURE = 1000  # Chances are in thousandths.


def suits_of(cards: Sequence[str]) -> list[list[str]]:
    suits: list[list[str]] = [[], [], [], []]
    for card in cards:
        suits[SUIT[card]].append(card)
    return suits


class Sight:
    """Seats are counted from this one, which is 0, to its left. Suits run from the lowest card."""

    def __init__(self, hand: HeartsHand, totals: tuple[int, ...]) -> None:
        me = hand.turn
        self.cards = hand.held[me]
        self.suits = suits_of(self.cards)
        self.is_passing = hand.is_passing
        self.legal = [] if hand.is_passing else hand.playable()[0]
        self.trick = hand.trick
        self.winning = winning_card(hand.trick) if hand.trick else ""
        self.is_first_trick = not hand.tricks
        self.is_broken = hand.is_broken
        self.points = hand.points[me:] + hand.points[:me]
        self.seats = hand.seats[me:] + hand.seats[:me]
        self.totals = totals[me:] + totals[:me]
        self.goal = hand.goal
        self.sizes = [len(hand.held[(me + seat) % PLAYERS]) for seat in range(PLAYERS)]
        # The seats that have still to play to this trick, and the one that is taking it so far.
        self.to_play = range(1, PLAYERS - len(hand.trick))
        self.taker = PLAYERS - len(hand.trick) + hand.trick.index(self.winning) if hand.trick else 0

        seen = set(self.cards)
        self.lacks = [[False] * 4 for _ in range(PLAYERS)]
        tricks = [(trick.leader, trick.cards) for trick in hand.tricks]
        for leader, cards in tricks + [(hand.leader, hand.trick)]:
            seen.update(cards)
            for place, card in enumerate(cards):
                if card[1] != cards[0][1]:
                    self.lacks[(leader + place - me) % PLAYERS][SUIT[cards[0]]] = True
        # What the others hold between them.
        self.outstanding = suits_of([card for card in IN_ORDER if card not in seen])
        self.is_queen_out = QUEEN not in seen
        # Whether the jack of diamonds counts, and has yet to be taken.
        self.wants_jack = hand.has_rule("jack") and hand.jack_taker is None
        self.is_jack_out = self.wants_jack and JACK not in seen
        self.passed = hand.passed[me] if me < len(hand.passed) else ()
        self.passed_to = hand.direction
        self._unknown = list(self.sizes)
        self._unknown[self.passed_to] -= len([card for card in self.passed if card not in seen])
        # For each suit, how many places there are in which an unseen card of it could be.
        self._places = [
            sum(self._unknown[seat] for seat in (1, 2, 3) if not self.lacks[seat][suit])
            for suit in range(4)
        ]

    def holds_none(self, seat: int, cards: Sequence[str]) -> int:
        """The chance that a seat has none of these cards, which are out and of one suit."""
        if not cards or self.lacks[seat][SUIT[cards[0]]]:
            return SURE
        chance, places, own = SURE, self._places[SUIT[cards[0]]], self._unknown[seat]
        for card in cards:
            if card not in self.passed:
                chance = chance * (places - own) // places if places > own else 0
                places -= 1
            elif seat == self.passed_to:
                return 0
        return chance
