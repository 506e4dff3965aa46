"""How the computer plays Hearts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT
from . import jack, moon, reasons
from .danger import QUEEN_CATCHERS, below, dangers, hand_danger, suit_danger, trick_danger
from .rules import HEARTS, HEIGHT, MOON, PASS_SIZE, POINTS, QUEEN, SPADES, in_order, points_in
from .sight import SURE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...words import Message
    from .sight import Sight

# What these are worth, in hundredths of a point.
QUEEN_HUNT = 50  # A low spade, led to drive out the queen.
PASS_STOPPER = 80  # Keeping from the pass a heart that could stop a moon.
NO_EXIT = 12  # Being unable to lose the lead, for each point still to be played.
PLAIN_STOP = 1500  # Ending a moon that is well under way, for a few hearts.
LOSING_THE_MATCH = 2000  # A queen that would end the match while another is ahead.
# In per cent, how much of the risk of the next lead counts against taking a trick.
NEXT_LEAD = 35


def _by_height(cards: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda card: (HEIGHT[card], card))


def casual(sight: Sight) -> str:
    """Passes and throws high cards, leads low ones and ducks when it can. It counts nothing."""
    if sight.is_passing:
        return "+".join(in_order(_by_height(jack.spared(sight, sight.cards))[-PASS_SIZE:]))
    for card in sight.legal:
        if jack.takes(sight, card):
            return card
    cards = _by_height(jack.spared(sight, sight.legal))
    if sight.trick and SUIT[cards[0]] != SUIT[sight.winning]:
        return QUEEN if QUEEN in cards else cards[-1]
    under = below(cards, sight.winning) if sight.trick else []
    if under:
        return QUEEN if QUEEN in under else under[-1]
    return cards[1] if cards[0] == QUEEN and len(cards) > 1 else cards[0]


def strong(sight: Sight) -> str:
    if sight.is_passing:
        return "+".join(in_order(moon.pass_to_shoot(sight) or _safest_pass(sight)))
    if len(sight.legal) == 1:
        return sight.legal[0]
    return moon.card_to_shoot(sight) or _safest_card(sight)


def reason(sight: Sight, move: str) -> Message:
    plan = moon.pass_to_shoot if sight.is_passing else moon.card_to_shoot
    shoots = len(sight.legal) != 1 and plan(sight)
    return reasons.for_moon(sight) if shoots else reasons.for_move(sight, move)


def _safest_pass(sight: Sight) -> list[str]:
    """Tries every way of taking three cards from the tops of the suits."""
    # Spades are tried with the queen first, as the ace and the king can guard her.
    tops = [sorted(own, key=lambda card: (card != QUEEN, -HEIGHT[card])) for own in sight.suits]
    kept = [
        [[card for card in own if card not in top[:count]] for count in range(PASS_SIZE + 1)]
        for own, top in zip(sight.suits, tops)
    ]
    ways = []
    for first in range(4):
        for second in range(first, 4):
            for third in range(second, 4):
                counts = [(first, second, third).count(suit) for suit in range(4)]
                given = [card for suit in range(4) for card in tops[suit][: counts[suit]]]
                if len(given) == PASS_SIZE:
                    suits = [kept[suit][counts[suit]] for suit in range(4)]
                    given_up = sum([jack.worth_of_keeping(sight, card) for card in given])
                    ways.append((_danger_after_pass(sight, suits) + given_up, given))
    return min(ways)[1]


def _danger_after_pass(sight: Sight, suits: list[list[str]]) -> int:
    each = [suit_danger(sight, suit, suits[suit], QUEEN not in suits[SPADES]) for suit in range(4)]
    stopper = PASS_STOPPER * moon.stopper(sight, suits[HEARTS]) // SURE
    return hand_danger(sight, suits, each) - stopper


def _safest_card(sight: Sight) -> str:
    """The least sum of what this trick, the next lead and the cards kept are likely to cost."""
    now = dangers(sight, sight.suits)
    shooter, fear = moon.threat(sight)
    leads = _leads(sight)
    choices = []
    for card in sight.legal:
        suit, suits, each = SUIT[card], list(sight.suits), list(now)
        suits[suit] = [other for other in suits[suit] if other != card]
        each[suit] = suit_danger(sight, suit, suits[suit], sight.is_queen_out)
        chance, cost = trick_danger(sight, card, not sight.trick)
        cost += min([risk for risk, lead in leads if lead != card] or [0]) * NEXT_LEAD // 100
        total = chance * cost // SURE + hand_danger(sight, suits, each) + _tactics(sight, card)
        total -= jack.worth_of_playing(sight, card, chance)
        if fear:
            stops = _stops(sight, card, chance, shooter)
            total -= fear * stops // SURE
            is_cheap = QUEEN not in sight.trick + (card,)
            total -= PLAIN_STOP * (stops == SURE and fear >= moon.ALARM and is_cheap)
        choices.append((total, -HEIGHT[card], card))
    return min(choices)[-1]


def _leads(sight: Sight) -> list[tuple[int, str]]:
    """What it risks to lead each of the lowest cards that could be led to the next trick."""
    leads = []
    stuck = NO_EXIT * (MOON - sum(sight.points))
    for suit, own in enumerate(sight.suits):
        if suit != HEARTS or sight.is_broken or len(own) + 1 >= len(sight.cards):
            for card in own[:2]:
                chance, cost = trick_danger(sight, card, True)
                leads.append((chance * (cost + stuck * chance // SURE) // SURE, card))
    return leads


def _tactics(sight: Sight, card: str) -> int:
    if not sight.trick:
        is_safe = sight.is_queen_out and SUIT[card] == SPADES
        return -QUEEN_HUNT if is_safe and sight.suits[SPADES][-1] not in QUEEN_CATCHERS else 0
    if card != QUEEN or (SUIT[sight.winning] == SPADES and sight.winning not in QUEEN_CATCHERS):
        return 0
    totals = [total + points for total, points in zip(sight.totals, sight.points)]
    could_go_on = max(totals) < sight.goal
    totals[sight.taker] += POINTS[QUEEN]
    loses = could_go_on and max(totals) >= sight.goal and totals[0] > min(totals)
    return LOSING_THE_MATCH if loses else 0


def _stops(sight: Sight, card: str, takes: int, shooter: int) -> int:
    """The chance that the moon is stopped: by this trick, or by a high heart that is kept."""
    has_points = POINTS[card] or points_in(sight.trick)
    is_beyond_shooter = sight.taker not in (0, shooter) and shooter not in sight.to_play
    now = (SURE if is_beyond_shooter else takes) if has_points else 0
    later = moon.stopper(sight, [each for each in sight.suits[HEARTS] if each != card])
    # The shooter may never lead hearts again, so a stop in hand is worth two to come.
    return now + (SURE - now) * later // SURE // 2
