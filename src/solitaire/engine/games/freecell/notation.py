"""FreeCell's moves as text: `t1-t8`, `t1-t8x3`, `t1-c2`, `c2-t5`, `t1-f`, `c2-f`."""

from __future__ import annotations

from ...tableau.notation import HOME, numbered_piles, places_of, split_move
from .state import CELLS, COLUMNS

COLUMN_PILES = numbered_piles("t", COLUMNS)
CELL_PILES = numbered_piles("c", CELLS)
COLUMN_OF_PILE = places_of(COLUMN_PILES)
CELL_OF_PILE = places_of(CELL_PILES)

SOURCES = CELL_PILES + COLUMN_PILES
_TARGETS = SOURCES + (HOME,)


def read_move(move: str) -> tuple[str, str, int]:
    return split_move(move, SOURCES, _TARGETS, "t1-t8, t1-t8x3, t1-c2, c2-t5 or t1-f")
