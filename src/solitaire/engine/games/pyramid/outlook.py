"""What the cards in sight say about the rest of the game, and so what is stuck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, RANK
from ...game import PLAYING, STUCK, WON
from .rules import TOTAL, are_partners, is_won, uncovered
from .state import PLACES, RECYCLES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .state import State


def status(state: State) -> str:
    """Stuck when no series of moves can take another card from the pyramid.

    That gives nothing away. The player can tell which cards are in the stock from those that
    aren't, and their order counts only in the last pass, when all have been seen.
    """
    if is_won(state):
        return WON
    cards = uncovered(state)
    within_reach = cards + list(state.stock) + waste_within_reach(state)
    can_go = any(RANK[card] == KING or has_partner(card, within_reach) for card in cards)
    return PLAYING if can_go else STUCK


def has_partner(card: str, among: Sequence[str]) -> bool:
    return any(are_partners(card, other) for other in among)


def waste_within_reach(state: State) -> list[str]:
    """With no recycle left, the waste is dug into only by pairing its top with the stock's.

    Taking every such pair digs deepest: a card that is drawn instead must itself be paired away,
    by one that could have gone on with the digging.
    """
    if state.recycles:
        return list(state.waste)
    waste = [card for card in state.waste if RANK[card] != KING]
    reached = waste[-1:]
    for card in state.stock:
        if waste and are_partners(card, waste[-1]):
            waste.pop()
            reached += waste[-1:]
        elif RANK[card] != KING:
            waste.append(card)
    return reached


def unseen_cards(state: State) -> list[str]:
    return sorted(state.stock[1:]) if state.recycles == RECYCLES else []


def stranded_card(state: State, rank: int) -> str | None:
    """A card of this rank or its partner's that must stay in the pyramid, for want of a partner."""
    left = [card for card in state.pyramid + state.stock + state.waste if card]
    found = []
    for side in (rank, TOTAL - rank):
        mates = [card for card in left if RANK[card] == TOTAL - side]
        usable = [
            ([mate for mate in mates if not _one_buries_the_other(state, card, mate)], card)
            for card in left
            if RANK[card] == side and card in state.pyramid
        ]
        usable.sort(key=lambda each: (len(each[0]), each[1]))
        for count in range(1, len(usable) + 1):
            if not _can_share([choices for choices, _ in usable[:count]], []):
                found.append((count, usable[count - 1][1]))
    return min(found)[1] if found else None


def _one_buries_the_other(state: State, one: str, other: str) -> bool:
    upper, lower = sorted([state.setup.ids[one], state.setup.ids[other]])
    if lower >= len(PLACES):
        return False
    return 0 <= PLACES[lower][1] - PLACES[upper][1] <= PLACES[lower][0] - PLACES[upper][0]


def _can_share(choices: list[list[str]], taken: list[str]) -> bool:
    return not choices or any(
        _can_share(choices[1:], taken + [mate]) for mate in choices[0] if mate not in taken
    )
