"""The habits that lose games of Klondike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.building import is_safe_home
from ....tableau.stock import WASTE, is_stock_move
from ....words import say
from ..notation import COLUMN_OF_PILE
from ..rules import legal_moves
from .events import Event, events_of

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    ("early-home", say("klondike-early-home")),
    ("wrong-king", say("klondike-wrong-king")),
    ("wasted-recycle", say("klondike-wasted-recycle")),
    ("overlooked-waste", say("klondike-overlooked-waste")),
    ("idle-run", say("klondike-idle-run")),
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
