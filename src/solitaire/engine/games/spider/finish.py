"""Auto Complete: a way to win once every card is face up."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...tableau.finish import depth_first
from .advice import progress_moves, tidying_moves
from .notation import column_move
from .outlook import essence, run_joined, visible
from .rules import is_won, play

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State


def near_end(state: State) -> bool:
    return not (state.stock or any(state.face_down) or is_won(state))


def finish(state: State, budget: int) -> list[str] | None:
    if not near_end(state):
        return None
    return depth_first(state, _advances, lambda each: essence(visible(each)), is_won, budget)


def _advances(state: State) -> Iterator[tuple[list[str], State]]:
    """Each move costs a point, so those that build in suit come first."""
    columns = visible(state)
    moves = progress_moves(state, columns) + tidying_moves(columns)
    in_suit = [move for move in moves if run_joined(columns, move)]
    for move in in_suit + [move for move in moves if move not in in_suit]:
        written = column_move(*move)
        yield [written], play(state, written)
