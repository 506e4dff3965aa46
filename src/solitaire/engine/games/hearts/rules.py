"""One hand of Hearts.

Each player passes three cards, except in every fourth hand. The two of clubs leads. Follow suit if
you can; the highest card of the suit led takes the trick, and leads to the next. No points may go
on the first trick, and no heart may be led until one has been played, unless there is no choice.
The queen of spades does not break hearts. Each heart counts 1 and the queen 13, but whoever takes
them all shoots the moon, and the others score 26 instead.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, SUIT, SUIT_NAMES
from ...errors import IllegalMove, quoted
from ...match.hands import Outcome
from ...match.seats import does, seat_name
from ...words import joined
from .state import (
    HEARTS,
    MOON,
    OPENER,
    PASSED,
    POINTS,
    SEATS,
    TRICKS,
    Trick,
    holder,
    in_order,
    points_in,
)

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .state import Hearts


def playable(hand: Hearts) -> tuple[list[str], str]:
    """The cards that the seat to move may play, and the rule that bars the rest."""
    held = hand.held[hand.turn]
    if hand.trick:
        led = SUIT[hand.trick[0]]
        cards = [card for card in held if SUIT[card] == led]
        rule = f"You must follow suit: play a {SUIT_NAMES[led][:-1]}"
        if not (cards or hand.tricks):
            cards = [card for card in held if not POINTS[card]]
            rule = "No points may go on the first trick"
    elif hand.tricks:
        cards = [card for card in held if hand.is_broken or SUIT[card] != HEARTS]
        rule = "Hearts aren't broken yet: lead another suit"
    else:
        cards, rule = [OPENER], "The two of clubs must lead"
    return cards or list(held), rule


def legal_moves(hand: Hearts) -> list[str]:
    if not hand.is_passing:
        return playable(hand)[0] if len(hand.trick) < SEATS else []
    held = hand.held[hand.turn]
    return [
        held[first] + "+" + held[second] + "+" + third
        for first in range(len(held))
        for second in range(first + 1, len(held))
        for third in held[second + 1 :]
    ]


def as_listed(move: str) -> str:
    cards = move.split("+")
    return "+".join(in_order(cards)) if all(card in NAME for card in cards) else move


def play(hand: Hearts, move: str) -> Hearts:
    laid = _laid(hand, _checked(hand, move))
    if not _is_complete(laid):
        return laid
    return _exchanged(laid) if laid.is_passing else _gathered(laid)


def midway(hand: Hearts, move: str) -> Hearts | None:
    """Four passes, or a whole trick, before they are picked up."""
    laid = _laid(hand, _checked(hand, move))
    return laid if _is_complete(laid) else None


def _checked(hand: Hearts, move: str) -> Cards:
    cards = move.split("+")
    for card in cards:
        if card not in NAME:
            example = "three cards, such as 2c+3d+Qs" if hand.is_passing else "a card, such as Qs"
            raise IllegalMove(f"{quoted(move)} is not a move: write {example}")
        if card not in hand.held[hand.turn]:
            raise IllegalMove(f"You don't hold the {NAME[card]}")
    if hand.is_passing:
        if len(cards) != PASSED or len(set(cards)) != PASSED:
            raise IllegalMove("Choose three cards to pass")
        return in_order(cards)
    if len(cards) > 1:
        raise IllegalMove("There is no passing now: play one card")
    allowed, rule = playable(hand)
    if move not in allowed:
        raise IllegalMove(rule)
    return (move,)


def _laid(hand: Hearts, cards: Cards) -> Hearts:
    after, left = hand.without(cards), (hand.turn + 1) % SEATS
    if hand.is_passing:
        return after.changed(passed=hand.passed + (cards,), turn=left or hand.turn)
    trick = hand.trick + cards
    return after.changed(
        trick=trick,
        turn=left if len(trick) < SEATS else Trick(hand.leader, trick).taker,
        is_broken=hand.is_broken or SUIT[cards[0]] == HEARTS,
    )


def _is_complete(hand: Hearts) -> bool:
    return len(hand.passed if hand.is_passing else hand.trick) == SEATS


def _exchanged(hand: Hearts) -> Hearts:
    held = tuple(in_order(hand.held[seat] + hand.received(seat)) for seat in range(SEATS))
    first = holder(held, OPENER)
    return hand.changed(held=held, is_passing=False, turn=first, leader=first)


def _gathered(hand: Hearts) -> Hearts:
    trick, points = Trick(hand.leader, hand.trick), list(hand.points)
    points[trick.taker] += points_in(trick.cards)
    tricks = hand.tricks + (trick,)
    return hand.changed(
        trick=(),
        tricks=tricks,
        points=tuple(points),
        leader=trick.taker,
        outcome=_scored(points) if len(tricks) == TRICKS else None,
    )


def _scored(points: list[int]) -> Outcome:
    if MOON in points:
        shoots = does(points.index(MOON), SEATS, "shoot")
        scores = tuple(MOON - taken for taken in points)
        return Outcome(scores, f"{shoots} the moon! The others score {MOON} each.")
    shares = [f"{seat_name(seat, SEATS)} {points[seat]}" for seat in range(SEATS) if points[seat]]
    return Outcome(tuple(points), f"Points taken: {joined(shares)}.")
