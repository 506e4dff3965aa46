"""A stock that is drawn onto a waste, which may be turned over. `recycles` are those left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMove
from ..view import pile
from ..words import counted
from .notation import STOCK

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..game import Json

DRAW = "draw"
RECYCLE = "recycle"
WASTE = "w"


def is_stock_move(move: str) -> bool:
    return move in (DRAW, RECYCLE)


def next_stock_move(
    stock: Sequence[object], waste: Sequence[str], recycles: int | None
) -> str | None:
    if stock:
        return DRAW
    return RECYCLE if waste and recycles != 0 else None


def check_draw(stock: Sequence[str]) -> None:
    if not stock:
        raise IllegalMove("The stock is empty")


def check_recycle(stock: Sequence[str], waste: Sequence[str], recycles: int | None) -> None:
    if stock:
        raise IllegalMove("The stock still has cards to draw")
    if not waste:
        raise IllegalMove("There are no cards left to draw")
    if recycles == 0:
        raise IllegalMove("There are no recycles left")


def stock_pile(
    ids: Sequence[int], face_up: Sequence[str], waste: Sequence[str], recycles: int | None
) -> Json:
    left = "unlimited recycles" if recycles is None else counted(recycles, "recycle") + " left"
    if ids:
        mark, note = "", counted(len(ids), "card") + ", " + left
    elif next_stock_move(ids, waste, recycles):
        mark, note = "recycle", "empty, " + left
    else:
        mark = note = "spent"
    stock = pile(STOCK, "stock", ids, face_up, len(face_up), mark)
    stock["note"] = note
    return stock


def listed_stock_move(move: str) -> Json:
    say = "Draw from the stock" if move == DRAW else "Turn the waste over"
    return {"move": move, "picks": [STOCK], "say": say}


def say_recycled(recycles: int | None) -> str:
    left = "" if recycles is None else f" {counted(recycles, 'recycle')} left."
    return "Turned the waste over." + left


def say_draws(run: list[str]) -> str:
    """How far off a card is, to end a phrase such as "brings up the ace of clubs"."""
    draws = run.count(DRAW)
    when = " in " + counted(draws, "draw") if len(run) > 1 else ""
    return when + ("" if draws == len(run) else ", with the waste turned over")
