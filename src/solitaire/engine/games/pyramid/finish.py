"""Auto Complete: a way to win once only the top two rows are left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...game import STUCK
from ...tableau.finish import depth_first
from .advice import from_pyramid
from .notation import write_move
from .outlook import status
from .rules import is_won, play, removals, stock_move, without

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State

LAST_PLACES = 3


def near_end(state: State) -> bool:
    return not any(state.pyramid[LAST_PLACES:]) and not is_won(state)


def finish(state: State, budget: int) -> list[str] | None:
    return depth_first(state, _advances, _essence, is_won, budget) if near_end(state) else None


def _essence(state: State) -> object:
    return state.pyramid[:LAST_PLACES], state.stock, state.waste, state.recycles


def _advances(state: State) -> Iterator[tuple[list[str], State]]:
    """The pyramid's cards first, each with its draws. Other removals only dig into the waste."""
    if status(state) == STUCK:
        return
    digging = []
    draws: list[str] = []
    while True:
        for cards in removals(state):
            advance = draws + [write_move(cards)], without(state, cards)
            if from_pyramid(state, cards):
                yield advance
            else:
                digging.append(advance)
        turn = stock_move(state)
        if turn is None:
            break
        draws, state = draws + [turn], play(state, turn)
    yield from digging
