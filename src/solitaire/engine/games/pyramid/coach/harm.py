"""What a move cost in Pyramid: the pair that a better line makes, and that it rules out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....patience.events import seen_faces
from ....patience.notation import STOCK_MOVES
from ....words import say

if TYPE_CHECKING:
    from ....patience.position import Position
    from ....words import Message


def harm_of(position: Position, move: str, better: list[str], hindsight: bool) -> Message | None:
    cards, seen = move.split("+"), list(seen_faces(position, hindsight).values())
    for count, text in enumerate(better, 1):
        pair = text.split("+")
        if move in STOCK_MOVES:
            return say("harm-pair-passed", cards=pair, moves=1) if len(pair) == 2 else None
        for card, other in (pair, pair[::-1]) if len(pair) == 2 else ():
            if card in cards and other not in cards:
                partner = other if other in seen else None
                return say("harm-partner", card=card, other=partner, moves=count)
    return None
