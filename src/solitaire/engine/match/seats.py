"""Who sits where. Play passes to the left, from the player to West."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import RANK, SUIT
from ..view import pile

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Json

YOU = 0
HAND = "hand"

_NAMES = {2: ("You", "North"), 3: ("You", "West", "East"), 4: ("You", "West", "North", "East")}
# Clubs, diamonds, spades and hearts, so that the colours alternate.
_SUIT_ORDER = (0, 1, 3, 2)


def seat_name(seat: int, players: int) -> str:
    return _NAMES[players][seat]


def pile_name(seat: int, players: int) -> str:
    """It also names the seat's sign, and an opponent's begins each of its moves, as in "w:Qs"."""
    return HAND if seat == YOU else seat_name(seat, players)[0].lower()


def does(seat: int, players: int, verb: str) -> str:
    """Such as "You play" and "West plays"."""
    ending = "" if seat == YOU else "es" if verb[-1] in "os" else "s"
    return f"{seat_name(seat, players)} {verb}{ending}"


def by_suit(cards: Sequence[str], aces_high: bool = False) -> list[str]:
    def place(card: str) -> tuple[int, int]:
        return _SUIT_ORDER[SUIT[card]], 14 if aces_high and RANK[card] == 1 else RANK[card]

    return sorted(cards, key=place)


def hand_pile(
    seat: int, players: int, cards: Sequence[str], ids: dict[str, int], shown: bool = False
) -> Json:
    """The player's cards, or an opponent's that are `shown`, lie in the order given.

    Hidden ones lie in the order of their ids, which says nothing of their faces.
    """
    name, pieces = pile_name(seat, players), [ids[card] for card in cards]
    if seat == YOU:
        own = pile(name, "your hand", pieces, cards, len(cards))
        own["loose"] = True
        return own
    label = seat_name(seat, players) + "'s hand"
    return pile(name, label, pieces if shown else sorted(pieces), cards if shown else (), 0)
