"""What the coach needs to know about Klondike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....patience.coaching import PatienceCoaching, column_bytes, numbers
from ....patience.events import Event
from ....patience.foundations import FOUNDATIONS
from ....patience.notation import COLUMN, STOCK, STOCK_MOVES, WASTE
from ....words import say
from .. import GAME
from . import reasons
from .steps import spell_out

if TYPE_CHECKING:
    from ....coach.coaching import Line
    from ....patience.coaching import Faces
    from ....patience.position import Position
    from ....words import Message

_UNLIMITED = 31  # More recycles than the talon has cards.


class KlondikeCoaching(PatienceCoaching):
    number = 0
    brief_nodes = 300_000
    most_nodes = 10_000_000
    moves_ahead = 40
    habits = (
        ("early-home", say("klondike-early-home")),
        ("wrong-king", say("klondike-wrong-king")),
        ("wasted-recycle", say("klondike-wasted-recycle")),
        ("overlooked-waste", say("klondike-overlooked-waste")),
        ("idle-run", say("klondike-idle-run")),
        ("shallow-pile", say("klondike-shallow-pile")),
        ("needless-card", say("klondike-needless-card")),
    )

    def position(self, position: Position) -> list[int]:
        """As kernel/klondike/layout.c reads it."""
        stock, talon = position.layout.stock, numbers(position.talon())
        left = stock.recycles_left(position)
        found = [stock.draw, _UNLIMITED if left is None else min(left, _UNLIMITED)]
        found += [len(position.cards[pile]) for pile in FOUNDATIONS + (WASTE,)]
        return found + [len(talon)] + talon + column_bytes(position)

    def spell_out(self, line: Line, steps: list[int]) -> None:
        spell_out(line, steps)

    def grade_bounds(self, position: Position) -> tuple[int, int]:
        return 5, 70

    def why(self, event: Event, later: list[Event], faces: Faces) -> Message | None:
        return reasons.why(event, later, faces)

    def habit_of(self, position: Position, move: str, better: list[str]) -> str | None:
        if move in STOCK_MOVES:
            return _habit_in_drawing(position, better)
        event, rival = Event(position, move), self.rival(position, better)
        if event.goes_home:
            return None if event.is_safe() or (rival and rival.goes_home) else "early-home"
        later = self.events(position, better)
        kings = [each.card for each in later if each.fills_a_column]
        if event.fills_a_column and kings[:1] != [event.card]:
            return "wrong-king"
        if event.source == WASTE:
            is_left = better[0] in STOCK_MOVES or event.piece not in [each.piece for each in later]
            return "needless-card" if is_left and not (rival and rival.source == WASTE) else None
        if event.turns_a_card and rival and rival.turns_a_card:
            is_shallow = position.hidden[event.source] < position.hidden[rival.source]
            return "shallow-pile" if is_shallow else None
        others = [Event(position, each.written()) for each in position.layout.moves(position)]
        idle = _is_idle(event) and not (rival and _is_idle(rival))
        return "idle-run" if idle and any(each.turns_a_card for each in others) else None


def _is_idle(event: Event) -> bool:
    return event.source[0] == COLUMN and not (event.turns_a_card or event.goes_home)


def _habit_in_drawing(position: Position, better: list[str]) -> str | None:
    limited = position.layout.stock.recycles is not None
    if limited and not position.cards[STOCK]:
        return "wasted-recycle"
    for move in better:
        if move in STOCK_MOVES:
            break
        if move.startswith(WASTE):
            return "overlooked-waste"
    return "wasted-recycle" if limited else None


COACHING = KlondikeCoaching(GAME)
