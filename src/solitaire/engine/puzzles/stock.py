"""What a player who had reached a position would know of its stock."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..patience.events import seen_faces
from ..patience.notation import STOCK, WASTE
from ..words import say

if TYPE_CHECKING:
    from ..page.puzzle_shapes import KnownStock, StockCard
    from ..patience.position import Position


def is_worth_showing(state: Any) -> bool:
    """Only where its cards come round again."""
    layout = getattr(state, "layout", None)
    if not (layout and getattr(layout, "columns", None) and layout.stock and WASTE in layout.names):
        return False
    return layout.stock.recycles != 0 and len(state.talon()) > 0


def _taps_to(position: Position) -> dict[str, int]:
    """How many taps on the stock bring up each card, where that costs nothing."""
    stock, taps = position.layout.stock, {position.top(WASTE) or "": 0}
    for count in range(1, 2 * len(position.talon()) + 2 if stock.recycles is None else 0):
        move = stock.next_move(position)
        if move:
            position = stock.play(position, move)
            taps.setdefault(position.top(WASTE) or "", count)
    return taps


def as_known(position: Position) -> KnownStock:
    stock, waste = position.layout.stock, position.ids[WASTE]
    faces, coming, taps = seen_faces(position), stock.coming(position), _taps_to(position)
    cards: list[StockCard] = [
        {
            "card": faces.get(piece),
            "comes": card in coming,
            "shows": (piece,) == waste[-1:],
            "taps": taps.get(card, 0),
        }
        for piece, card in zip(waste + tuple(reversed(position.ids[STOCK])), position.talon())
    ]
    seen = [each for each in cards if each["card"]]
    told = [say("puzzle-stock-card", card=each["card"], comes=each["comes"]) for each in seen]
    said = say("puzzle-stock", count=len(seen), cards=told)
    return {"cards": cards, "draw": stock.draw, "said": said}
