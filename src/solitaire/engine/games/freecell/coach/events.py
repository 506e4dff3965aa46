"""What the moves of a line do to the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....tableau.notation import HOME
from ....tableau.speech import top_of
from ..notation import CELL_OF_PILE, COLUMN_OF_PILE, read_move
from ..rules import cards_in, play

if TYPE_CHECKING:
    from ..state import State

# A reason further off than this would mean nothing to the player.
MOVES_AHEAD = 8


class Event:
    def __init__(self, state: State, move: str) -> None:
        self.source, self.target, count = read_move(move)
        cards = cards_in(state, self.source)
        self.card = cards[-count]
        self.uncovers = top_of(cards[:-count])
        self.goes_home = self.target == HOME
        self.onto = None if self.goes_home else top_of(cards_in(state, self.target))
        self.fills_a_cell = self.target in CELL_OF_PILE
        self.fills_a_column = self.target in COLUMN_OF_PILE and not self.onto
        self.frees_a_cell = self.source in CELL_OF_PILE
        self.frees_a_column = not (self.frees_a_cell or self.uncovers)


def events_of(state: State, line: list[str]) -> list[Event]:
    events = []
    for move in line[:MOVES_AHEAD]:
        events.append(Event(state, move))
        state = play(state, move)
    return events
