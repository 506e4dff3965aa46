"""The habits that lose games of FreeCell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.building import can_go_home, is_safe_home
from ....words import say
from ..rules import cards_in
from .events import Event, events_of

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    ("early-home", say("freecell-early-home")),
    ("full-cells", say("freecell-full-cells")),
    ("wasted-column", say("freecell-wasted-column")),
    ("buried-card", say("freecell-buried-card")),
)


def habit_of(state: State, move: str, better: list[str]) -> str | None:
    event = Event(state, move)
    if event.goes_home:
        return None if is_safe_home(state.homes, event.card, take_back=False) else "early-home"
    if event.fills_a_cell:
        return "full-cells" if state.cells.count("") <= 2 else None
    if event.fills_a_column:
        heirs = [each.card for each in events_of(state, better) if each.fills_a_column]
        return None if heirs[:1] == [event.card] else "wasted-column"
    buried = any(can_go_home(state.homes, card) for card in cards_in(state, event.target))
    return "buried-card" if buried else None
