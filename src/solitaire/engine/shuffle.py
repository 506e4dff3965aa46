"""Numbered deals, by the shuffle of Windows FreeCell."""

from __future__ import annotations

from .cards import DECK
from .errors import quoted, whole_number

LAST_DEAL = 2147483647


def read_deal_number(value: object) -> int:
    number = whole_number(value, 1, LAST_DEAL)
    if number is None:
        raise ValueError(f"A deal is a whole number from 1 to {LAST_DEAL}, not {quoted(value)}")
    return number


def shuffled(number: int, deck: tuple[str, ...] = DECK) -> list[str]:
    """The deck in the order that deal `number` hands it out."""
    left = list(deck)
    seed = number
    dealt = []
    while left:
        seed = (214013 * seed + 2531011) % 2147483648
        place = (seed >> 16) % len(left)
        dealt.append(left[place])
        left[place] = left[-1]
        left.pop()
    return dealt
