"""What the strong player expects of each ten of eleven cards. An out is a card that would meld.

Costs are in thousandths of a point. The weights were tuned by simulated play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from .melds import SHORTEST, VALUE, bits_of, chain, count, meld_choices, melds_in, without
from .sight import CERTAIN, chances_held, danger

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .sight import Sight

    Melded = tuple[int, int]  # The points of the cards in hand that are in melds, and their bits.

# The cost of a card outside a meld, by its value. The lowest can stay there through a knock.
DEADWOOD_COST = (0, 0, 1, 4, 11, 12, 13, 14, 15, 16, 17)
KNOCK_NEXT_TURN = 70  # What it would be worth to be sure of that.
# It counts on two looks for an out for every five cards that the stock has above this many.
LATE_STOCK = 10
MIDDLING = 7  # An out of more than this value comes sooner, as the other player throws such cards.


class Prospects:
    def __init__(self, sight: Sight, cards: Cards) -> None:
        self._cards = cards
        self._sight = sight
        self._held = chances_held(sight)
        self._melded = sorted([each[:2] for each in meld_choices(cards, melds_in(cards))])[::-1]
        self._melded_with = {card: self._ways_to_meld(card) for card in sight.unseen}

    def cost(self, discard: str) -> int:
        """The deadwood that it expects to be left with, less the chance of a knock."""
        cards, unseen = self._cards, self._sight.unseen
        bit, total = bits_of(cards, (discard,)), count(cards) - VALUE[discard]
        melded, in_melds = _best(self._melded, bit)
        loose, outs = self._outside(in_melds | bit), self._outs(discard)
        costs = {card: CERTAIN * DEADWOOD_COST[VALUE[card]] for card in loose}
        highest, knocks = _highest(loose), 0
        for card in unseen:
            left = total - melded - max(0, highest - VALUE[card])
            if card in outs:
                points, used = outs[card]
                still_loose = self._outside(used | bit)
                left = total - points - _highest(still_loose)
                gained = without(loose, still_loose)
                for each in gained:
                    # An out that breaks up another meld is worth only what it adds.
                    chance = self._chance_of(card) * (points - melded) // count(gained)
                    costs[each] -= costs[each] * chance // CERTAIN
            knocks += int(left <= self._sight.limit)
        # The worst card doesn't count, as it is the next to go.
        kept = sum(sorted(costs.values())[:-1])
        return kept - KNOCK_NEXT_TURN * CERTAIN * knocks // len(unseen)

    def risk(self, discard: str) -> int:
        """A gift is worse the more deadwood it melds, and the later it comes."""
        harm = 17 + 2 * VALUE[discard] - self._sight.stock // 2
        return harm * self.danger(discard)

    def danger(self, discard: str) -> int:
        return danger(discard, self._held)

    def outs_for(self, card: str, discard: str) -> int:
        """How many unseen cards would put this one in a meld, once the discard has gone."""
        bit = bits_of(self._cards, (card,))
        return len([used for _, used in self._outs(discard).values() if used & bit])

    def _outs(self, discard: str) -> dict[str, Melded]:
        bit = bits_of(self._cards, (discard,))
        least = max(1, _best(self._melded, bit)[0])
        found = {card: _best(ways, bit) for card, ways in self._melded_with.items() if ways}
        return {card: found[card] for card in found if found[card][0] >= least}

    def _chance_of(self, out: str) -> int:
        looks = CERTAIN * 2 * max(0, self._sight.stock - LATE_STOCK) // 5
        return min(CERTAIN, looks * VALUE[out] // MIDDLING // len(self._sight.unseen))

    def _ways_to_meld(self, out: str) -> list[Melded]:
        """The best first."""
        cards = self._cards
        alike = tuple([card for card in cards if RANK[card] == RANK[out]])
        groups = [alike] if len(alike) >= SHORTEST - 1 else []
        if len(alike) == SHORTEST:
            groups += [without(alike, (card,)) for card in alike]
        below, above = chain(out, -1, cards), chain(out, 1, cards)
        for down in range(len(below) + 1):
            for up in range(max(0, SHORTEST - 1 - down), len(above) + 1):
                groups.append(below[:down] + above[:up])
        found = []
        for group in groups:
            more, bits = count(group), bits_of(cards, group)
            found += [
                (points + more, used | bits) for points, used in self._melded if not used & bits
            ]
        return sorted(found)[::-1]

    def _outside(self, bits: int) -> list[str]:
        return [card for at, card in enumerate(self._cards) if not bits >> at & 1]


def _highest(cards: list[str]) -> int:
    return max([0] + [VALUE[card] for card in cards])


def _best(ways: list[Melded], bit: int) -> Melded:
    """The first that does without a card."""
    for way in ways:
        if not way[1] & bit:
            return way
    return 0, 0
