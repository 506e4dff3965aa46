"""Klondike's moves as text: `draw`, `recycle`, `w-t3`, `t1-f`, `t4-t6x3`, `fh-t2`."""

from __future__ import annotations

from ...tableau.notation import FOUNDATION_PILES, HOME, numbered_piles, places_of, split_move
from ...tableau.stock import WASTE
from .state import COLUMNS

COLUMN_PILES = numbered_piles("t", COLUMNS)
COLUMN_OF_PILE = places_of(COLUMN_PILES)

SOURCES = (WASTE,) + COLUMN_PILES + FOUNDATION_PILES
_TARGETS = COLUMN_PILES + (HOME,)


def read_move(move: str) -> tuple[str, str, int]:
    return split_move(move, SOURCES, _TARGETS, "draw, recycle, w-t3, t1-f, t4-t6x3 or fh-t2")
