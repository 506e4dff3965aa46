"""What the coach needs to know about Peg Solitaire."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.coaching import Coaching, Reason
from ...coach.hints import SOON
from ...words import say
from .advice import after_jump, leaves_corner, lone_pegs
from .boards import COLUMNS, hole_at
from .rules import read_move

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...coach.coaching import Line
    from ...words import Message
    from .boards import Board
    from .rules import Jump, State


class PegCoaching(Coaching):
    number = 5
    brief_nodes = 600_000
    most_nodes = 5_000_000
    habits = (
        ("stranded-peg", say("peg-stranded-peg")),
        ("into-corner", say("peg-into-corner")),
        ("outward-jump", say("peg-outward-jump")),
        ("edge-left-late", say("peg-edge-left-late")),
    )

    def position(self, state: State) -> list[int]:
        """As kernel/peg/board.c reads it."""
        board = state.board
        return [len(board.directions)] + _rows(board, board.holes) + _rows(board, state.pegs)

    def spell_out(self, line: Line, steps: list[int]) -> None:
        """A jump is two bytes, its holes: each 8 times the row, plus the column."""
        holes = [hole_at(step % 8, step // 8) for step in steps]
        for place in range(0, len(holes), 2):
            line.play(holes[place] + "-" + holes[place + 1])

    def explain(self, state: State, line: list[str]) -> Reason:
        """What the first jump does, or what the line goes on to do with it."""
        board, jumps = state.board, [read_move(state.board, move) for move in line]
        run = 1
        while run < len(jumps) and jumps[run][0] == jumps[run - 1][2]:
            run += 1
        if run == len(jumps):
            return Reason(say("peg-wins", jumps=run, centre=jumps[-1][2] == board.centre))
        if run > 2:
            return Reason(say("peg-begins-run", jumps=run))
        if leaves_corner(board, jumps[0]):
            return Reason(say("peg-frees-corner"))
        still_alone = lone_pegs(board, after_jump(state.pegs, jumps[0]))
        for hole in lone_pegs(board, state.pegs):
            if hole not in still_alone:
                return Reason(say("peg-joins-lone-peg", hole=hole))
        return Reason(_what_it_prepares(state, jumps))

    def habit_of(self, state: State, move: str, better: list[str]) -> str | None:
        """Only a fault that the better jump doesn't share."""
        board = state.board
        played, best = read_move(board, move), read_move(board, better[0])
        shared = _faults(state, best)
        for fault in _faults(state, played):
            if fault not in shared:
                return fault
        is_edge = len(board.neighbours[best[0]]) < 2 * len(board.directions)
        is_inner = board.distance_from_middle(played[0]) < board.distance_from_middle(best[0])
        return "edge-left-late" if is_edge and is_inner else None


def _rows(board: Board, holes: Iterable[str]) -> list[int]:
    rows = [0] * len(COLUMNS)
    for hole in holes:
        column, row = board.places[hole]
        rows[row] |= 1 << column
    return rows


def _what_it_prepares(state: State, line: list[Jump]) -> Message:
    """What the line next does with one of the first jump's three holes."""
    first = line[0]
    unmoved = set(state.pegs)
    for hole, over, to in line[1 : SOON + 1]:
        if hole == first[2]:
            return say("peg-lines-up", to=to)
        if over == first[2]:
            return say("peg-sets-up-jump", hole=hole, there=hole in unmoved)
        if to in first:
            return say("peg-clears-hole", to=to, hole=hole, there=hole in unmoved)
        unmoved -= {hole, over}
    # In a line that wins, every peg but the last either jumps again or is jumped.
    count = [first[2] in jump for jump in line[1:]].index(True) + 2
    return say("peg-needed-later", jumps=count)


def _faults(state: State, jump: Jump) -> list[str]:
    board, (hole, _, to) = state.board, jump
    alone = lone_pegs(board, state.pegs)
    stranded = [peg for peg in lone_pegs(board, after_jump(state.pegs, jump)) if peg not in alone]
    tests = (
        ("stranded-peg", bool(stranded)),
        ("into-corner", to in board.corners),
        ("outward-jump", board.distance_from_middle(to) > board.distance_from_middle(hole)),
    )
    return [name for name, holds in tests if holds]


COACHING = PegCoaching()
