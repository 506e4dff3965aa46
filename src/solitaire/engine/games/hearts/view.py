"""What the player may know of a hand of Hearts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...match.seats import YOU, hand_pile, seat_name
from ...view import button, pile, sign
from .speech import WAYS, plays, prompt, whom
from .state import PASSED, POINTS, SEATS, best_of, in_order

if TYPE_CHECKING:
    from ...game import Json
    from ...match.hands import Cards
    from .state import Hearts

PASS = "pass"
# For each seat from the player's, South: its place in the middle, and the tricks that it has taken.
PLAYED = ("played-s", "played-w", "played-n", "played-e")
TAKEN = ("taken-s", "taken-w", "taken-n", "taken-e")

_ARROWS = ("", "←", "↑", "→")


def table(hand: Hearts) -> Json:
    hands = [hand_pile(seat, SEATS, hand.held[seat], hand.ids) for seat in range(SEATS)]
    if not (hand.is_passing or hand.tricks):
        _note(hands[YOU], hand.received(YOU), "passed to you")
    middle = [(_passed if hand.is_passing else _played)(hand, seat) for seat in range(SEATS)]
    return {
        "piles": hands + middle + [_taken(hand, seat) for seat in range(SEATS)],
        "signs": _signs(hand),
        "buttons": [button(PASS, "Pass " + WAYS[hand.direction])] if hand.is_passing else [],
        "prompt": prompt(hand),
        "choose": PASSED if hand.is_passing else 1,
    }


def _note(cards: Json, which: Cards, words: str) -> None:
    for piece in cards["pieces"]:
        if piece["card"] in which:
            piece["note"] = words


def _passed(hand: Hearts, seat: int) -> Json:
    """The cards that wait for a seat. The player's turn up once everyone has chosen."""
    giver = hand.giver(seat)
    cards = hand.passed[giver] if giver < len(hand.passed) else ()
    shown = hand.received(YOU) if seat == YOU else ()
    ids = [hand.ids[card] for card in cards]
    return pile(PLAYED[seat], "passed to " + whom(seat), ids, shown, 0)


def _played(hand: Hearts, seat: int) -> Json:
    place = (seat - hand.leader) % SEATS
    cards, verb = hand.trick[place : place + 1], "played" if place else "led"
    ids = [hand.ids[card] for card in cards]
    played = pile(PLAYED[seat], f"{verb} by {whom(seat)}", ids, cards, 0)
    if len(hand.trick) == SEATS:
        _note(played, (best_of(hand.trick),), "takes the trick")
    return played


def _taken(hand: Hearts, seat: int) -> Json:
    """The last trick lies face up. When the hand is over, the cards that count do."""
    cards = [card for trick in hand.tricks if trick.taker == seat for card in trick.cards]
    label = "taken by " + whom(seat)
    shown: Cards = ()
    if hand.outcome:
        shown = in_order([card for card in cards if POINTS[card]])
    elif cards and hand.tricks[-1].taker == seat:
        shown, label = hand.tricks[-1].cards, "last trick, " + label
    lying = [card for card in cards if card not in shown] + list(shown)
    return pile(TAKEN[seat], label, [hand.ids[card] for card in lying], shown, 0)


def _signs(hand: Hearts) -> list[Json]:
    if hand.is_passing:
        way = sign(PASS, _ARROWS[hand.direction], "Choose three cards for " + whom(hand.direction))
        return [] if hand.passed else [way]
    state = "broken" if hand.is_broken else "unbroken"
    last = [sign(TAKEN[trick.taker], "Last trick") for trick in hand.tricks[-1:]]
    return [] if hand.outcome else [sign(state, "Hearts", state)] + last


def standing(hand: Hearts, seat: int) -> str:
    """The points of this hand. Once it is over they are in the total, and so lose their plus."""
    if hand.is_passing:
        return ""
    return f"took {hand.points[seat]}" if hand.outcome else f"+{hand.points[seat]}"


def _row(leader: int, cards: Cards) -> str:
    return "  ".join([f"{name} {card}" for name, card in plays(leader, cards)])


def text(hand: Hearts) -> str:
    if hand.is_passing:
        return prompt(hand) + "\nYou: " + " ".join(hand.held[YOU])
    taken = "  ".join([f"{seat_name(seat, SEATS)} {hand.points[seat]}" for seat in range(SEATS)])
    lines = [f"Taken: {taken}. Hearts are {'' if hand.is_broken else 'not '}broken."]
    if hand.outcome:
        return lines[0]
    if hand.tricks:
        lines.append("Last trick: " + _row(hand.tricks[-1].leader, hand.tricks[-1].cards))
    elif hand.direction:
        lines.append("Received: " + " ".join(hand.received(YOU)))
    if hand.trick:
        lines.append("Trick: " + _row(hand.leader, hand.trick))
    return "\n".join(lines + ["You: " + " ".join(hand.held[YOU])])
