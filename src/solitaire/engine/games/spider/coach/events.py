"""What the moves of a line do to the cards. Cards are pieces here, since faces repeat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..notation import DEAL, read_move
from ..rules import play, run_length

if TYPE_CHECKING:
    from ..state import State

# A reason further off than this would mean nothing to the player.
MOVES_AHEAD = 16


class Event:
    """A move of cards."""

    def __init__(self, state: State, move: str) -> None:
        self.source, self.target, count = read_move(move)
        self.after = play(state, move)
        left, run = state.columns[self.source][:-count], state.columns[self.source][-count:]
        self.card, self.last = run[0], run[-1]
        self.uncovers = left[-1] if left else None
        self.onto = state.columns[self.target][-1] if state.columns[self.target] else None
        self.turns_a_card = self.after.face_down != state.face_down
        self.completes = self.after.finished != state.finished
        # The length of the run in one suit that the cards were in, and that they are in now.
        self.run_before = run_length(state.face_up(self.source))
        self.run_after = run_length(state.face_up(self.target) + state.faces(run))
        self.splits = count < self.run_before
        self.in_suit = self.run_after > count


def events_in_sight(state: State, line: list[str]) -> list[Event]:
    """As far as the next card that is shown, so that none rests on an unseen one."""
    events = []
    for move in line[:MOVES_AHEAD]:
        if move == DEAL:
            break
        events.append(Event(state, move))
        if events[-1].turns_a_card:
            break
        state = events[-1].after
    return events
