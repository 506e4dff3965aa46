"""The reason for a line's first jump: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....coach.coaching import Reason
from ..advice import after_jump, leaves_corner, lone_pegs
from ..rules import read_move

if TYPE_CHECKING:
    from ..rules import Jump, State


def explain(state: State, line: list[str]) -> Reason:
    return Reason(_why(state, [read_move(state.board, move) for move in line]))


def _why(state: State, line: list[Jump]) -> str:
    board, first = state.board, line[0]
    run = 1
    while run < len(line) and line[run][0] == line[run - 1][2]:
        run += 1
    if run == len(line):
        win = "wins in the centre" if line[-1][2] == board.centre else "wins"
        return win if run == 1 else f"begins a run of {run} jumps that {win}"
    if run > 2:
        return f"begins a run of {run} jumps by one peg"
    if leaves_corner(board, first):
        return "brings a peg out of a corner, where it could never be jumped"
    still_alone = lone_pegs(board, after_jump(state.pegs, first))
    for hole in lone_pegs(board, state.pegs):
        if hole not in still_alone:
            return f"gives the lone peg in {hole} a neighbour"
    return _sequel(state, line)


def _sequel(state: State, line: list[Jump]) -> str:
    """What the line next does with one of the jump's three holes."""
    first = line[0]
    unmoved = set(state.pegs)
    for hole, over, to in line[1:]:
        if hole == first[2]:
            return f"lines the peg up to jump again, to {to}"
        jumper = f"the peg in {hole}" if hole in unmoved else f"a peg from {hole}"
        if over == first[2]:
            return f"puts the peg where {jumper} can jump it"
        if to in first:
            return f"clears {to} for {jumper} to land in"
        unmoved -= {hole, over}
    return "puts the last peg in its place"
