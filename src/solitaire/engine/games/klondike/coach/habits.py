"""The habits that lose games of Klondike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.building import is_safe_home
from ....tableau.stock import WASTE, is_stock_move
from ..notation import COLUMN_OF_PILE
from ..rules import legal_moves
from .events import Event, events_of

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    (
        "early-home",
        "A middle card sent home too early",
        "Keep a card in play while a lower one of the other colour may need it.",
    ),
    (
        "wrong-king",
        "The wrong king in an empty column",
        "Wait for the king that turns a card, or that suits the queens you can see.",
    ),
    (
        "wasted-recycle",
        "A recycle wasted",
        "When passes are limited, make every move you can before you go on through the stock.",
    ),
    (
        "overlooked-waste",
        "A waste card overlooked",
        "Look at the waste before you draw: its card may not come round again.",
    ),
    (
        "idle-run",
        "A run moved for nothing, while a card could be turned",
        "Turn a hidden card first, before its place is taken.",
    ),
)


def habit_of(state: State, move: str, better: list[str]) -> str | None:
    if is_stock_move(move):
        return _habit_in_drawing(state, better)
    event = Event(state, move)
    if event.goes_home:
        return None if is_safe_home(state.homes, event.card) else "early-home"
    kings = [each.card for each in events_of(state, better) if each.fills_a_column]
    if event.fills_a_column and kings and kings[0] != event.card:
        return "wrong-king"
    others = [Event(state, each) for each in legal_moves(state) if not is_stock_move(each)]
    idle = event.source in COLUMN_OF_PILE and not event.turns_a_card
    return "idle-run" if idle and any(each.turns_a_card for each in others) else None


def _habit_in_drawing(state: State, better: list[str]) -> str | None:
    limited = state.recycles_left() is not None
    if limited and not state.stock:
        return "wasted-recycle"
    for move in better:
        if is_stock_move(move):
            break
        if move.startswith(WASTE):
            return "overlooked-waste"
    return "wasted-recycle" if limited else None
