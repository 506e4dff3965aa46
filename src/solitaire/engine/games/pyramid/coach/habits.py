"""The habits that lose games of Pyramid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.stock import is_stock_move
from ..advice import from_pyramid, strands
from ..notation import read_move
from ..rules import uncovered
from .reasons import partners_in

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    (
        "needless-pair",
        "The stock paired with the waste, while the pyramid needed one of them",
        "Only the pyramid has to go, so keep the cards that it still needs.",
    ),
    (
        "spent-spare",
        "A spare card spent, while the pyramid had the partner",
        "Pair two cards of the pyramid before you use one from the stock or the waste.",
    ),
    (
        "wrong-twin",
        "The wrong one of two equal cards",
        "Take the one that lies over more cards of its own rank and its partner's.",
    ),
    (
        "stranded-card",
        "A partner taken from a buried card",
        "Count the partners that are left: a card can't use one that lies over it or under it.",
    ),
    (
        "overlooked-pair",
        "A pair overlooked",
        "Look at the stock and the waste before you draw: their cards may not come round again.",
    ),
)


def habit_of(state: State, move: str, better: list[str]) -> str | None:
    if is_stock_move(move):
        return None if is_stock_move(better[0]) else "overlooked-pair"
    cards, partners = read_move(move), partners_in(better)
    taken = from_pyramid(state, cards)
    # Each card that the better line gives to another card, one of the pyramid.
    wanted = [
        card
        for card in cards
        if card in partners and partners[card] in state.pyramid and partners[card] not in cards
    ]
    if wanted and not taken:
        return "needless-pair"
    for card in wanted:
        if partners[card] in uncovered(state):
            return "spent-spare" if taken == 1 and card in state.pyramid else "wrong-twin"
    return "stranded-card" if strands(state, cards) else None
