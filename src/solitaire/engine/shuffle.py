"""Numbered deals, by the shuffle of Windows FreeCell."""

from __future__ import annotations

from .cards import DECK
from .errors import Refusal, quote, whole_number
from .words import say

LAST_DEAL = 2147483647


def read_deal_number(value: object) -> int:
    number = whole_number(value, 1, LAST_DEAL)
    if number is None:
        raise Refusal(say("not-a-deal", last=str(LAST_DEAL), given=quote(value)))
    return number


def number_from(text: str) -> int:
    """A deal number that only this text decides. Saves rest on it, so it must never change."""
    number = 0
    for code in text.encode():
        number = (number * 48271 + code) % LAST_DEAL
    return number + 1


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
