"""Reasons and habits where cards go home one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK
from ...coach.coaching import Reason
from ...words import say
from ..cells import free_cells
from ..coaching import PatienceCoaching, use_of
from ..columns import NOTHING
from ..deals import deals_left
from ..events import Event
from ..notation import COLUMN, DEAL, HOME, RESERVE, STOCK_MOVES
from ..outlook import progress_of

if TYPE_CHECKING:
    from ...words import Message
    from ..coaching import Faces
    from ..position import Position


class FoundationsTeaching(PatienceCoaching):
    habits = (
        ("early-home", say("habit-early-home")),
        ("full-cells", say("habit-full-cells")),
        ("wasted-column", say("habit-wasted-column")),
        ("emptied-column", say("habit-emptied-column")),
        ("buried-card", say("habit-buried-card")),
        ("wrong-card", say("habit-wrong-card")),
        ("wrong-dig", say("habit-wrong-dig")),
        ("hasty-draw", say("habit-hasty-draw")),
        ("early-deal", say("habit-covered-columns")),
    )

    def explain(self, position: Position, line: list[str]) -> Reason:
        if line[0] == DEAL:
            return Reason(say("deals-cards", left=deals_left(position)))
        return super().explain(position, line)

    def why(self, event: Event, later: list[Event], faces: Faces) -> Message | None:
        position = event.before
        if event.frees_a_column and position.cards.get(RESERVE):
            return say("plays-the-reserve")  # It is filled again at once.
        if event.frees_a_column and event.fills_a_column:
            return None
        if event.frees_a_column and position.layout.columns.fill == NOTHING:
            plain = say("gets-a-card-home") if event.goes_home else None
            return use_of(event, later, faces) or plain
        if event.source[0] == COLUMN or event.frees_a_cell:
            return super().why(event, later, faces)
        progress = None if event.source[0] == HOME else progress_of(position, event.move)
        return use_of(event, later, faces) or progress

    def habit_of(self, position: Position, move: str, better: list[str]) -> str | None:
        if move in STOCK_MOVES:
            is_hasty = better[0] not in STOCK_MOVES
            return ("early-deal" if move == DEAL else "hasty-draw") if is_hasty else None
        event, rival = Event(position, move), self.rival(position, better)
        later = self.events(position, better)
        if rival and _parks(event) and _parks(rival) and _depth(rival) < _depth(event):
            return "wrong-dig"
        if event.fills_a_column:
            heirs = [each.card for each in later if each.fills_a_column]
            return None if heirs[:1] == [event.card] else "wasted-column"
        fault = _fault(event)
        if fault and not (rival and _is_shared(fault, rival)):
            return fault
        is_ousted = bool(later) and later[0].onto == event.onto and later[0].piece != event.piece
        return "wrong-card" if event.onto is not None and is_ousted else None


def _wanted(position: Position) -> list[str]:
    home = position.layout.foundations
    return [card for pile in home.names for card in home.accepts(position, pile)]


def _parks(event: Event) -> bool:
    return event.source[0] == COLUMN and (event.fills_a_cell or event.fills_a_column)


def _depth(event: Event) -> int:
    """How many cards it leaves on the nearest one of its column that could go home."""
    left = event.before.face_up(event.source)[: -event.move.count]
    wanted = _wanted(event.before)
    return min([len(left) - at - 1 for at, card in enumerate(left) if card in wanted] + [len(DECK)])


def _is_shared(fault: str, rival: Event) -> bool:
    return rival.fills_a_cell if fault == "full-cells" else _fault(rival) == fault


def _fault(event: Event) -> str | None:
    """What can be said against a move by itself."""
    position, layout = event.before, event.before.layout
    if event.is_safe():
        return None
    if event.frees_a_column and layout.columns.fill == NOTHING:
        return "emptied-column"
    if event.goes_home:
        return "early-home"
    if event.fills_a_cell:
        return "full-cells" if len(free_cells(position)) <= 2 else None
    wanted = _wanted(position)
    return "buried-card" if any(card in wanted for card in position.face_up(event.target)) else None
