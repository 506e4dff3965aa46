"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import counted, joined
from .notation import SHUFFLE, read_move
from .rules import pairs
from .tiles import NAME

if TYPE_CHECKING:
    from .state import Pair, State


def say_place(state: State, place: int) -> str:
    across, down, _ = state.layout.points[place]
    return f"row {down // 2 + 1}, column {across // 2 + 1}"


def say_tile(state: State, place: int) -> str:
    return f"the {NAME[state.tiles[place]]} at {say_place(state, place)}"


def say_pair(state: State, pair: Pair) -> str:
    """With their places, since three or four like tiles may be free."""
    one, other = pair
    if state.tiles[one] == state.tiles[other]:
        return f"{say_tile(state, one)} and its twin at {say_place(state, other)}"
    return f"{say_tile(state, one)} and {say_tile(state, other)}"


def narrate(before: State, move: str, after: State) -> str:
    if move == SHUFFLE:
        free = counted(len(pairs(after)), "pair")
        return f"Shuffled the {after.tiles_left} tiles, which can now be cleared. {free} free."
    one, other = [NAME[before.tiles[place]] for place in read_move(before, move)]
    said = f"Paired the {one}." if one == other else f"Paired the {one} and the {other}."
    freed = [NAME[after.tiles[place]] for place in after.free if place not in before.free]
    return f"{said} Freed the {joined(freed)}." if freed else said
