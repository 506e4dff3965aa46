"""Spider's moves as text: `deal`, `t1-t10`, `t1-t10x4`."""

from __future__ import annotations

from ...tableau.notation import numbered_piles, places_of, split_move, write_move
from .state import COLUMNS

DEAL = "deal"

FINISHED = "f"
COLUMN_PILES = numbered_piles("t", COLUMNS)
COLUMN_OF_PILE = places_of(COLUMN_PILES)


def read_move(move: str) -> tuple[int, int, int]:
    """The source and target columns, counted from 0, and the number of cards."""
    source, target, count = split_move(move, COLUMN_PILES, COLUMN_PILES, "deal, t1-t10 or t1-t10x4")
    return COLUMN_OF_PILE[source], COLUMN_OF_PILE[target], count


def column_move(source: int, target: int, count: int) -> str:
    return write_move(COLUMN_PILES[source], COLUMN_PILES[target], count)
