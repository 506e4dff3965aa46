"""Moves as text: `a4+o4` removes the top tiles of two stacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove, quoted

if TYPE_CHECKING:
    from .state import Pair, State

SHUFFLE = "shuffle"
DISCARD = "f"


def write_move(state: State, pair: Pair) -> str:
    stack_of = state.layout.stack_of
    return stack_of[min(pair)] + "+" + stack_of[max(pair)]


def as_listed(move: str) -> str:
    return "+".join(sorted(move.split("+")))


def read_move(state: State, move: str) -> Pair:
    stacks = as_listed(move).split("+")
    if len(stacks) != 2:
        raise IllegalMove(f"{quoted(move)} isn't a move: write two stacks, as in a4+o4, or shuffle")
    return top_tile(state, stacks[0]), top_tile(state, stacks[1])


def top_tile(state: State, stack: str) -> int:
    if stack not in state.layout.places_in:
        raise IllegalMove(f"The {state.layout.title} has no stack {quoted(stack)}")
    place = state.top_of(stack)
    if place is None:
        raise IllegalMove(f"No tile is left at {stack}")
    return place
