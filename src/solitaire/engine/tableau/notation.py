"""Piles by name, and moves of cards between them: `t1-f`, `t4-t6`, `t4-t6x3`."""

from __future__ import annotations

from ..cards import KING, SUITS
from ..errors import IllegalMove, quoted

STOCK = "s"
HOME = "f"  # As a target: the foundation of the card's own suit.
FOUNDATION_PILES = tuple(HOME + suit for suit in SUITS)


def numbered_piles(letter: str, count: int) -> tuple[str, ...]:
    return tuple(letter + str(number) for number in range(1, count + 1))


def places_of(piles: tuple[str, ...]) -> dict[str, int]:
    return {pile: place for place, pile in enumerate(piles)}


SUIT_OF_PILE = places_of(FOUNDATION_PILES)
_COUNTS = {str(count): count for count in range(2, KING + 1)}


def write_move(source: str, target: str, count: int) -> str:
    return source + "-" + target + ("" if count == 1 else "x" + str(count))


def split_move(
    move: str, sources: tuple[str, ...], targets: tuple[str, ...], examples: str
) -> tuple[str, str, int]:
    """The source, the target and the number of cards in a move of cards."""
    source, _, rest = move.partition("-")
    target, times, digits = rest.partition("x")
    count = _COUNTS.get(digits) if times else 1
    if count is None or source not in sources or target not in targets:
        raise IllegalMove(f"{quoted(move)} is not a move: write one like {examples}")
    return source, target, count
