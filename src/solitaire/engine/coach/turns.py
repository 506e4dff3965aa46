"""A game in turns. Each ends when a card is shown, so within it only the player's choice counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..history import History
    from .solver import Solver

MOST_MOVES = 2000  # Later ones aren't judged.


class Turn:
    """With nothing unseen, each move is one."""

    def __init__(self, solver: Solver, history: History, first: int, state: Any) -> None:
        self.history = history
        self.first = first  # How many moves came before it.
        self.state = state
        self.masked, self.unseen = solver.coaching.masked(state)
        self.moves: list[str] = []
        self.is_own = False  # Whether the player chose it, unaided.
        # The chance of winning as it began, and after its moves but before their card was seen.
        self.before = self.after = 0.0

    def masked_after(self, count: int) -> Any:
        state = self.masked
        for move in self.moves[:count]:
            state = self.history.game.play(state, move)
        return state


def turns_of(solver: Solver, history: History, first: int = 0) -> Iterator[Turn]:
    """The last has no moves, and stands for the position that they led to."""
    game = history.game
    turn = Turn(solver, history, first, history.state_after(first))
    state, moves = turn.state, history.played[first:MOST_MOVES]
    for count, move in enumerate(moves, first + 1):
        state = game.play(state, move)
        turn.moves.append(move)
        following = Turn(solver, history, count, state)
        is_last = count == first + len(moves)
        if is_last or not turn.unseen or following.unseen != turn.unseen or move == game.rescue:
            yield turn
            turn = following
    yield turn
