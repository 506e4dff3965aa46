"""The parts of a view of columns and foundations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import KING, SUIT, SUIT_NAMES, SUITS, card_of
from ..view import pile
from .notation import FOUNDATION_PILES, HOME, write_move

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Json

_SUIT_RUNS = tuple(tuple(card_of(rank, suit) for rank in range(1, KING + 1)) for suit in range(4))


def column_pile(
    column: int, ids: Sequence[int], face_up: Sequence[str], free: int, mark: str = ""
) -> Json:
    return pile(f"t{column + 1}", f"column {column + 1}", ids, face_up, free, mark)


def foundation_piles(homes: tuple[int, ...], ids: dict[str, int], take_back: bool) -> list[Json]:
    piles = []
    for suit, top in enumerate(homes):
        label, cards = SUIT_NAMES[suit] + " foundation", _SUIT_RUNS[suit][:top]
        pieces, free = [ids[card] for card in cards], int(take_back and top > 0)
        piles.append(pile(FOUNDATION_PILES[suit], label, pieces, cards, free, SUITS[suit]))
    return piles


def listed_move(piece: int, card: str, source: str, target: str, count: int, say: str) -> Json:
    place = FOUNDATION_PILES[SUIT[card]] if target == HOME else target
    return {"move": write_move(source, target, count), "picks": [piece, place], "say": say}
