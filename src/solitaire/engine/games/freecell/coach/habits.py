"""The habits that lose games of FreeCell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.building import can_go_home, is_safe_home
from ..rules import cards_in
from .events import Event, events_of

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    (
        "early-home",
        "A middle card sent home too early",
        "It can't come back, so keep it while a lower card of the other colour may need it.",
    ),
    (
        "full-cells",
        "A cell filled when few were left",
        "Before you use one of the last two cells, see how you will empty it again.",
    ),
    (
        "wasted-column",
        "An empty column given to the wrong card",
        "An empty column doubles the run that you can move. Save it for a card that starts a run.",
    ),
    (
        "buried-card",
        "A card that could go home buried deeper",
        "Dig out the cards that the foundations need before you build on their columns.",
    ),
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
