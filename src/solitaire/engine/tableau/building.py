"""Columns that build down in alternating colours, and foundations that build up by suit.

Foundations are `homes`: the top rank of each suit's, or 0.
"""

from __future__ import annotations

from typing import TypeVar

from ..cards import ACE, DECK, IS_RED, NAME, RANK, RANK_NAMES, SUIT, card_of
from ..errors import IllegalMove

Item = TypeVar("Item")

NO_HOMES = (0, 0, 0, 0)
_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))


def replaced(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return items[:place] + (item,) + items[place + 1 :]


def _builders(top: str) -> tuple[str, ...]:
    """The cards that build on `top`: one rank lower, and of the other colour."""
    if RANK[top] == ACE:
        return ()
    return tuple(card_of(RANK[top] - 1, suit) for suit in _OTHER_COLOUR[SUIT[top]])


BUILDERS = {card: _builders(card) for card in DECK}


def what_builds_on(top: str, by_colour: bool) -> str:
    """Why another card doesn't."""
    if RANK[top] == ACE:
        return "Nothing goes on an ace"
    wanted = RANK_NAMES[RANK[top] - 1]
    if by_colour:
        wanted = ("black " if IS_RED[top] else "red ") + wanted
    return f"Only {'an' if wanted[0] in 'ae' else 'a'} {wanted} goes on the {NAME[top]}"


def can_go_home(homes: tuple[int, ...], card: str) -> bool:
    return homes[SUIT[card]] == RANK[card] - 1


def sent_home(homes: tuple[int, ...], run: tuple[str, ...]) -> tuple[int, ...]:
    card, suit = run[0], SUIT[run[0]]
    if len(run) > 1:
        raise IllegalMove("Cards go to a foundation one at a time")
    if not can_go_home(homes, card):
        raise IllegalMove(f"The {NAME[card_of(homes[suit] + 1, suit)]} must go home first")
    return replaced(homes, suit, RANK[card])


def all_home(homes: tuple[int, ...]) -> bool:
    return sum(homes) == len(DECK)


def is_safe_home(homes: tuple[int, ...], card: str, take_back: bool = True) -> bool:
    """Whether no card could ever need to build on this one."""
    rank, suit = RANK[card], SUIT[card]
    if rank <= 2:
        return True  # A two holds only an ace, which can always go home instead.
    first, second = _OTHER_COLOUR[suit]
    # Where cards may come back from a foundation, one might be wanted to hold a lower card.
    may_be_wanted = take_back and homes[3 - suit] < rank - 2
    return min(homes[first], homes[second]) >= rank - 1 and not may_be_wanted
