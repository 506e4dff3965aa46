"""What the seat to move knows, and what it can guess of the other hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK
from .melds import VALUE, in_order, in_suit, of_rank, without
from .rules import DISCARD, HAND_SIZE, TAKE

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .rules import GinHand

CERTAIN = 1000  # Chances are in thousandths.
# In hundredths: how much likelier the other is to hold a card that melds with one that they took,
# one that melds with one that they threw or left, and one of more value than their last discard.
NEAR_TAKEN = 150
NEAR_REJECTED = 80
ABOVE_THROWN = 30
_LIKELIEST = 900


class Sight:
    def __init__(self, hand: GinHand, _totals: tuple[int, ...]) -> None:
        self.cards = in_order(hand.held[hand.turn])
        self.discards = hand.discards
        self.limit = hand.limit
        self.stock = len(hand.stock)
        self.draw_options = hand.draw_options()
        self.just_taken = hand.just_taken
        self.taken: Cards = ()  # By the other player, who still holds them.
        self.rejected: Cards = ()  # Thrown, or left on the discards, by the other player.
        self.last_thrown = ""
        for seat, action, card in hand.actions:
            if seat != hand.turn and action == TAKE:
                self.taken += (card,)
            elif seat != hand.turn:
                self.taken = without(self.taken, (card,))
                self.rejected += (card,)
                self.last_thrown = card if action == DISCARD else self.last_thrown
        self.unseen = without(DECK, self.cards + self.discards + self.taken)


def partners(card: str) -> list[tuple[str, str]]:
    """Each pair of cards that makes a meld with this one."""
    one, two, three = without(of_rank(card), (card,))
    runs = [(in_suit(card, low), in_suit(card, high)) for low, high in ((-2, -1), (-1, 1), (1, 2))]
    return [(one, two), (one, three), (two, three)] + [pair for pair in runs if all(pair)]


def _neighbours(card: str) -> Cards:
    """The cards that can share a meld of three with this one."""
    return without(of_rank(card) + tuple([in_suit(card, by) for by in (-2, -1, 1, 2)]), (card, ""))


def chances_held(sight: Sight) -> dict[str, int]:
    """For each card that the other player may hold, the chance that they do."""
    wanted = [near for card in sight.taken for near in _neighbours(card)]
    unwanted = [near for card in sight.rejected for near in _neighbours(card)]
    weights = {}
    for card in sight.unseen:
        factors = [NEAR_TAKEN] * wanted.count(card) + [NEAR_REJECTED] * unwanted.count(card)
        if sight.last_thrown and VALUE[card] > VALUE[sight.last_thrown] and card not in wanted:
            factors.append(ABOVE_THROWN)
        weights[card] = 1000
        for factor in factors:
            weights[card] = weights[card] * factor // 100
    hidden, total = HAND_SIZE - len(sight.taken), sum(weights.values())
    chances = {card: min(CERTAIN * hidden * weights[card] // total, _LIKELIEST) for card in weights}
    chances.update(dict.fromkeys(sight.taken, CERTAIN))
    return chances


def danger(card: str, held: dict[str, int]) -> int:
    """The chance that the other player can meld a card."""
    safe = CERTAIN
    for one, other in partners(card):
        safe -= safe * (held.get(one, 0) * held.get(other, 0) // CERTAIN) // CERTAIN
    return CERTAIN - safe
