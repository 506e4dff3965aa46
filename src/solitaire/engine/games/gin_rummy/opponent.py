"""How the computer plays Gin Rummy.

At either strength a turn that takes the discard ends with less deadwood than it began with. That
can't go on for long, so the stock always runs down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from . import reasons
from .melds import arranged, deadwood_by_discard
from .prospects import Prospects
from .rules import DRAW, KNOCK, PASS, TAKE, discard_options

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .sight import Sight

WORTH_OF_A_DRAW = 9000  # What the strong player expects of the stock, as Prospects counts.
MOST_GIVEN_UP = 10  # It looks at no discard that leaves this much more deadwood than the best.

reason = reasons.for_move


def casual(sight: Sight) -> str:
    """Takes a card that melds, throws its highest deadwood, and knocks as soon as it can."""
    if sight.draw_options:
        upcard = sight.discards[-1]
        cards = sight.cards + (upcard,)
        melds = upcard not in arranged(cards).deadwood
        return _draw(sight, melds and bool(improving_discards(cards, upcard)))
    left = discard_options(sight.cards, sight.just_taken)
    card = greedy_discard(left)
    return KNOCK + card if left[card] <= sight.limit else card


def strong(sight: Sight) -> str:
    if sight.draw_options:
        return _draw(sight, _wants_upcard(sight))
    left = discard_options(sight.cards, sight.just_taken)
    card = greedy_discard(left)
    if left[card] <= sight.limit:
        return KNOCK + card
    # For a hint, the player may have taken a card that gains nothing.
    gains = improving_discards(sight.cards, sight.just_taken) if sight.just_taken else None
    return best_discard(Prospects(sight, sight.cards), gains or left)


def improving_discards(cards: Cards, taken: str) -> dict[str, int]:
    """The discards that leave less deadwood than there was before a card was taken."""
    left = deadwood_by_discard(cards)
    return {card: left[card] for card in left if left[card] < left[taken]}


def greedy_discard(left: dict[str, int]) -> str:
    """The discard that leaves the least deadwood, the highest of equals."""
    return min([(left[card], -RANK[card], card) for card in left])[2]


def _draw(sight: Sight, wants_upcard: bool) -> str:
    if wants_upcard and TAKE in sight.draw_options:
        return TAKE
    return PASS if PASS in sight.draw_options else DRAW


def best_discard(prospects: Prospects, left: dict[str, int]) -> str:
    most = min(left.values()) + MOST_GIVEN_UP
    cards = [card for card in left if left[card] <= most]
    return min(
        [(prospects.cost(card) + prospects.risk(card), -RANK[card], card) for card in cards]
    )[2]


def _wants_upcard(sight: Sight) -> bool:
    upcard = sight.discards[-1]
    cards = sight.cards + (upcard,)
    left = improving_discards(cards, upcard)
    if not left or min(left.values()) <= sight.limit:
        return bool(left)
    prospects = Prospects(sight, cards)
    return prospects.cost(upcard) - prospects.cost(best_discard(prospects, left)) > WORTH_OF_A_DRAW
