"""Pyramid's moves as text: `draw`, `recycle`, `Kh`, `6d+7s`. The lower card is listed first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from ...errors import IllegalMove, quoted
from ...tableau.notation import numbered_piles
from .state import PLACES

if TYPE_CHECKING:
    from collections.abc import Sequence

DISCARD = "f"
PYRAMID_PILES = numbered_piles("p", len(PLACES))


def write_move(cards: Sequence[str]) -> str:
    return "+".join(sorted(cards, key=lambda card: (RANK[card], card)))


def read_move(move: str) -> list[str]:
    """The one or two cards that a move removes."""
    cards = move.split("+")
    if len(cards) > 2 or any(card not in RANK for card in cards):
        examples = "draw, recycle, Kh or 6d+7s"
        raise IllegalMove(f"{quoted(move)} is not a move: write one like {examples}")
    return cards


def as_listed(move: str) -> str:
    return write_move(read_move(move)) if "+" in move else move
