"""A peg jumps over the peg beside it into the empty hole beyond, and the peg that it jumps is taken
off. Jumps go along a row or a column, and on the triangle along any of its three lines. One peg
left wins, wherever it stands. Each jump is a move, even in a run by one peg.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove, quoted
from ...game import PLAYING, STUCK, WON

if TYPE_CHECKING:
    from collections.abc import Collection

    from .boards import Board

    Jump = tuple[str, str, str]  # From, over and to.


class State:
    def __init__(
        self, board: Board, origins: list[str], pegs: dict[str, int], taken: tuple[int, ...]
    ) -> None:
        self.board = board
        self.origins = origins  # The hole that each peg began in, by its id.
        self.pegs = pegs  # The id of the peg in each hole that has one.
        self.taken = taken


def jumps(board: Board, pegs: Collection[str]) -> list[Jump]:
    return [
        (hole, over, to)
        for hole in board.holes
        if hole in pegs
        for over, to in board.jumps[hole]
        if over in pegs and to not in pegs
    ]


def write_move(jump: Jump) -> str:
    return jump[0] + "-" + jump[2]


def legal_moves(state: State) -> list[str]:
    return [write_move(jump) for jump in jumps(state.board, state.pegs)]


def read_move(board: Board, move: str) -> Jump:
    """A jump that the board has room for, whatever pegs are on it."""
    holes = move.split("-")
    if len(holes) != 2:
        raise IllegalMove(f"{quoted(move)} is not a move: write one like d2-d4")
    for hole in holes:
        if hole not in board.places:
            raise IllegalMove(f"This board has no hole {quoted(hole)}")
    for over, to in board.jumps[holes[0]]:
        if to == holes[1]:
            return holes[0], over, to
    (column, row), (to_column, to_row) = [board.places[hole] for hole in holes]
    if not board.is_triangle and abs(column - to_column) == abs(row - to_row) > 0:
        raise IllegalMove("A peg can't jump diagonally")
    raise IllegalMove("A peg jumps straight over one peg, into the hole just beyond")


def play(state: State, move: str) -> State:
    hole, over, to = read_move(state.board, move)
    if hole not in state.pegs:
        raise IllegalMove(f"There is no peg in {hole}")
    if to in state.pegs:
        raise IllegalMove(f"There is already a peg in {to}")
    if over not in state.pegs:
        raise IllegalMove(f"There is no peg in {over} to jump over")
    pegs = state.pegs.copy()
    pegs[to] = pegs.pop(hole)
    taken = pegs.pop(over)
    return State(state.board, state.origins, pegs, state.taken + (taken,))


def status(state: State) -> str:
    if len(state.pegs) == 1:
        return WON
    return PLAYING if jumps(state.board, state.pegs) else STUCK
