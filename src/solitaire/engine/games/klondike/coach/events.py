"""What the moves of a line do to the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.notation import HOME
from ....tableau.stock import WASTE, is_stock_move
from ..notation import COLUMN_OF_PILE, read_move
from ..rules import movable_cards, play

if TYPE_CHECKING:
    from ..state import State

# A reason further off than this would mean nothing to the player.
MOVES_AHEAD = 40


class Event:
    """A move of cards."""

    def __init__(self, state: State, move: str) -> None:
        self.source, target, count = read_move(move)
        self.card = movable_cards(state, self.source)[-count]
        self.goes_home = target == HOME
        column = () if self.goes_home else state.columns[COLUMN_OF_PILE[target]]
        self.onto = column[-1] if column else None
        self.fills_a_column = not (self.goes_home or column)
        left = state.waste[:-1] if self.source == WASTE else ()
        self.turns_a_card = self.frees_a_column = False
        if self.source in COLUMN_OF_PILE:
            left = state.columns[COLUMN_OF_PILE[self.source]][:-count]
            self.turns_a_card = 0 < len(left) == state.face_down[COLUMN_OF_PILE[self.source]]
            self.frees_a_column = not left
        self.uncovers = left[-1] if left else None


def events_of(state: State, line: list[str]) -> list[Event]:
    events = []
    for move in line[:MOVES_AHEAD]:
        if not is_stock_move(move):
            events.append(Event(state, move))
        state = play(state, move)
    return events
