"""The habits that lose games of Peg Solitaire."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import say
from ..advice import after_jump, lone_pegs
from ..rules import read_move

if TYPE_CHECKING:
    from ..rules import State

HABITS = (
    ("stranded-peg", say("peg-stranded-peg")),
    ("into-corner", say("peg-into-corner")),
    ("outward-jump", say("peg-outward-jump")),
    ("edge-left-late", say("peg-edge-left-late")),
)


def habit_of(state: State, move: str, better: list[str]) -> str | None:
    """Only a fault that the better jump doesn't share."""
    yours, theirs = _faults(state, move), _faults(state, better[0])
    for fault in yours:
        if fault not in theirs:
            return fault
    board = state.board
    played, waiting = [board.remoteness(read_move(board, each)[0]) for each in (move, better[0])]
    is_edge = len(board.neighbours[better[0][:2]]) < 2 * len(board.ways)
    return "edge-left-late" if is_edge and played < waiting else None


def _faults(state: State, move: str) -> list[str]:
    board = state.board
    jump = hole, _, to = read_move(board, move)
    alone = lone_pegs(board, state.pegs)
    stranded = [peg for peg in lone_pegs(board, after_jump(state.pegs, jump)) if peg not in alone]
    tests = (
        ("stranded-peg", bool(stranded)),
        ("into-corner", to in board.corners),
        ("outward-jump", board.remoteness(to) > board.remoteness(hole)),
    )
    return [name for name, holds in tests if holds]
