"""The habits that lose games of Pyramid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.stock import is_stock_move
from ....words import say
from ..advice import from_pyramid, strands
from ..notation import read_move
from ..rules import uncovered
from .reasons import partners_in

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    ("needless-pair", say("pyramid-needless-pair")),
    ("spent-spare", say("pyramid-spent-spare")),
    ("wrong-twin", say("pyramid-wrong-twin")),
    ("stranded-card", say("pyramid-stranded-card")),
    ("overlooked-pair", say("pyramid-overlooked-pair")),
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
