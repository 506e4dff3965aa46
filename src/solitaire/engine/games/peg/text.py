"""The board as text: `o` is a peg and `.` an empty hole."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import counted
from .boards import COLUMNS, hole_at

if TYPE_CHECKING:
    from .rules import State


def text(state: State) -> str:
    board = state.board
    size = board.places[board.holes[-1]][1] + 1
    # The triangle's columns slant, so each one's letter stands above it and to the right.
    lines = [" " * (size + 3) + COLUMNS[0] if board.is_triangle else "   " + " ".join(COLUMNS)]
    for row in range(size):
        line = " ".join(_mark(state, hole_at(column, row)) for column in range(size)).rstrip()
        if board.is_triangle:
            line = " " * (size - 1 - row) + line + " " + COLUMNS[:size][row + 1 : row + 2]
        lines.append(f"{row + 1}  {line}".rstrip())
    return "\n".join(lines + ["", counted(len(state.pegs), "peg")])


def _mark(state: State, hole: str) -> str:
    return "o" if hole in state.pegs else "." if hole in state.board.places else " "
