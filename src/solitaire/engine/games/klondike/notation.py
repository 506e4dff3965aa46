"""Klondike's moves as text: `draw`, `recycle`, `w-t3`, `t1-f`, `t4-t6x3`, `fh-t2`."""

from __future__ import annotations

from ...cards import KING, SUITS
from ...errors import IllegalMove, quoted
from .state import COLUMNS

DRAW = "draw"
RECYCLE = "recycle"

STOCK = "s"
WASTE = "w"
HOME = "f"  # As a target: the foundation of the card's own suit.
FOUNDATION_PILES = tuple(HOME + suit for suit in SUITS)
COLUMN_PILES = tuple(f"t{number}" for number in range(1, COLUMNS + 1))

SUIT_OF_PILE = {pile: suit for suit, pile in enumerate(FOUNDATION_PILES)}
COLUMN_OF_PILE = {pile: column for column, pile in enumerate(COLUMN_PILES)}

_COUNTS = {str(count): count for count in range(2, KING + 1)}


def write_move(source: str, target: str, count: int) -> str:
    return source + "-" + target + ("" if count == 1 else "x" + str(count))


def read_move(move: str) -> tuple[str, str, int]:
    """The source, the target and the number of cards in a move of cards."""
    source, _, rest = move.partition("-")
    target, times, digits = rest.partition("x")
    count = _COUNTS.get(digits) if times else 1
    is_source = source in COLUMN_OF_PILE or source == WASTE or source in SUIT_OF_PILE
    if count is None or not is_source or not (target in COLUMN_OF_PILE or target == HOME):
        examples = "draw, recycle, w-t3, t1-f, t4-t6x3 or fh-t2"
        raise IllegalMove(f"{quoted(move)} is not a move: write one like {examples}")
    return source, target, count
