"""Positions for the kernel, and its steps as moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..boards import COLUMNS, hole_at

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..boards import Board
    from ..rules import State


def position(state: State) -> list[int]:
    """As kernel/peg/board.c reads it."""
    board = state.board
    return [len(board.ways)] + _rows(board, board.holes) + _rows(board, state.pegs)


def _rows(board: Board, holes: Iterable[str]) -> list[int]:
    rows = [0] * len(COLUMNS)
    for hole in holes:
        column, row = board.places[hole]
        rows[row] |= 1 << column
    return rows


def spell_out(_state: State, steps: list[int]) -> list[str]:
    """A jump is two bytes, its holes: each 8 times the row, plus the column."""
    holes = [hole_at(step % 8, step // 8) for step in steps]
    return [holes[place] + "-" + holes[place + 1] for place in range(0, len(holes), 2)]
