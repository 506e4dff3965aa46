"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from .advice import best_of
from .rules import jumps, write_move

if TYPE_CHECKING:
    from ...game import Pick
    from .rules import Jump, State


def interpret(state: State, picks: list[Pick]) -> str:
    hole = _hole_of(state, picks[0])
    if hole not in state.pegs:
        raise IllegalMove("Choose a peg first, and then the hole for it")
    if len(picks) == 1:
        _jumps_from(state, hole)
        raise IllegalMove("Choose a hole for that peg")
    return hole + "-" + _hole_of(state, picks[1])


def best_move(state: State, piece: int) -> str:
    return write_move(best_of(state, _jumps_from(state, _hole_of(state, piece))))


def _hole_of(state: State, pick: Pick) -> str:
    for hole in state.board.holes:
        if pick in (hole, state.pegs.get(hole)):
            return hole
    raise IllegalMove("The tray holds pegs that are out of the game")


def _jumps_from(state: State, hole: str) -> list[Jump]:
    """At least one, or else a refusal that says why there is none."""
    found = [jump for jump in jumps(state.board, state.pegs) if jump[0] == hole]
    if found:
        return found
    if any(other in state.pegs for other in state.board.neighbours[hole]):
        raise IllegalMove("That peg has no empty hole to land in")
    raise IllegalMove("That peg has no neighbour to jump over")
