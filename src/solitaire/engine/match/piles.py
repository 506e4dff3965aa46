"""The piles that games against the computer have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import RANK, SUIT
from ..view import pile
from ..words import say
from .hands import YOU

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Json
    from ..words import Message
    from .hands import Cards, Hand

HAND = "hand"
STOCK = "s"
DISCARDS = "d"

# Clubs, diamonds, spades and hearts, so that the colours alternate.
_SUIT_ORDER = (0, 1, 3, 2)


def _place(card: str, aces_high: bool) -> tuple[int, int]:
    return _SUIT_ORDER[SUIT[card]], 14 if aces_high and RANK[card] == 1 else RANK[card]


def by_suit(cards: Sequence[str], aces_high: bool = False) -> list[str]:
    return sorted(cards, key=lambda card: _place(card, aces_high))


def orders(hand: Hand, cards: Sequence[str], aces_high: bool = False) -> dict[str, list[int]]:
    """The ways that a player may choose to hold these cards, each from the lowest."""
    by_suits = sorted([_place(card, aces_high) + (hand.ids[card],) for card in cards])
    by_ranks = sorted([(rank, suit, piece) for suit, rank, piece in by_suits])
    return {"suit": [each[2] for each in by_suits], "rank": [each[2] for each in by_ranks]}


def recall(title: Message, *rows: tuple[Message, Sequence[str]]) -> Json:
    shown = [{"label": label, "cards": list(cards)} for label, cards in rows if cards]
    return {"title": title, "rows": shown}


def recalled_discards(discards: Cards) -> Json:
    return recall(say("match-discards-title"), (say("match-latest-first"), list(discards)[::-1]))


def pile_name(hand: Hand, seat: int) -> str:
    """It also names the seat's sign, and an opponent's begins each of its moves, as in "w:Qs"."""
    return HAND if seat == YOU else hand.seats[seat][0]


def hand_pile(hand: Hand, seat: int, cards: Sequence[str], shown: bool = False) -> Json:
    """The player's cards, or an opponent's that are `shown`, lie in the order given.

    Hidden ones lie in the order of their ids, which says nothing of their faces.
    """
    name, label = pile_name(hand, seat), say("match-hand", seat=hand.seats[seat])
    ids = [hand.ids[card] for card in cards]
    if seat == YOU:
        return dict(pile(name, label, ids, cards, len(cards)), loose=True)
    shown = shown or hand.is_open
    return pile(name, label, ids if shown else sorted(ids), cards if shown else (), 0)


def stock_and_discards(hand: Hand, stock: Cards, discards: Cards, free: int = 0) -> list[Json]:
    """The stock's next card is its first."""
    down = pile(STOCK, say("match-stock"), [hand.ids[card] for card in stock][::-1], (), 0)
    down["note"] = say("match-cards", count=len(stock))
    ids = [hand.ids[card] for card in discards]
    return [down, pile(DISCARDS, say("match-discards"), ids, discards, free)]
