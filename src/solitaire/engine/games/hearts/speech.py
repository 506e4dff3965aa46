"""A hand of Hearts in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, SUIT, SUIT_NAMES
from ...match.seats import YOU, does, seat_name
from ...words import counted, joined
from .state import SEATS, in_order, points_in

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...match.hands import Cards
    from .state import Hearts

WAYS = ("", "left", "across", "right")


def named(cards: Sequence[str]) -> str:
    return joined(["the " + NAME[card] for card in cards])


def whom(seat: int) -> str:
    return "you" if seat == YOU else seat_name(seat, SEATS)


def prompt(hand: Hearts) -> str:
    if hand.is_passing:
        return f"Pass three cards {WAYS[hand.direction]}, to {whom(hand.direction)}"
    if hand.trick:
        led = SUIT[hand.trick[0]]
        if any(SUIT[card] == led for card in hand.held[YOU]):
            task = "Play a " + SUIT_NAMES[led][:-1]
        else:
            task = f"No {SUIT_NAMES[led]}: " + ("play any card" if hand.tricks else "throw a card")
    else:
        task = "Your lead" if hand.tricks else "Lead the two of clubs"
    if hand.tricks:
        return task
    if hand.direction:
        return f"{whom(hand.giver(YOU))} passed you the marked cards. {task}"
    return "No passing this hand. " + task


def narrate(before: Hearts, move: str, after: Hearts) -> str:
    seat = before.turn
    if before.is_passing:
        cards = named(in_order(move.split("+"))) if seat == YOU else "three cards"
        said = f"{does(seat, SEATS, 'pass')} {cards} to {whom((seat + before.direction) % SEATS)}."
        return said if after.is_passing else f"{said} You receive {named(after.received(YOU))}."
    said = f"{does(seat, SEATS, 'play' if before.trick else 'lead')} the {NAME[move]}."
    if after.is_broken and not before.is_broken:
        said += " Hearts are broken."
    return said if after.trick else f"{said} {_taking(after)}"


def _taking(hand: Hearts) -> str:
    trick = hand.tricks[-1]
    points = points_in(trick.cards)
    cost = ", with " + counted(points, "point") if points else ""
    return f"{does(trick.taker, SEATS, 'take')} the trick{cost}."


def plays(leader: int, cards: Cards) -> list[tuple[str, str]]:
    """Who played each card of a trick."""
    return [(seat_name((leader + place) % SEATS, SEATS), card) for place, card in enumerate(cards)]


def _who_played(leader: int, cards: Cards) -> str:
    return " ".join([f"{name}, {NAME[card]}." for name, card in plays(leader, cards)])


def this_trick(hand: Hearts) -> str:
    if not hand.trick:
        return "No card has been led"
    return "This trick: " + _who_played(hand.leader, hand.trick)


def last_trick(hand: Hearts) -> str:
    if not hand.tricks:
        return "No trick has been taken yet"
    trick = hand.tricks[-1]
    return f"Last trick: {_who_played(trick.leader, trick.cards)} {_taking(hand)}"
