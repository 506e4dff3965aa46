"""A saved game, to step through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import record
from ..view import picks_of
from ..words import say

if TYPE_CHECKING:
    from ..history import History
    from .shapes import Step

_replayed: list[History] = []


def load(save: str) -> int:
    """Returns the number of moves."""
    _replayed[:] = [record.from_data(record.parse(save))]
    return len(_replayed[0].played)


def branch(count: int, moves: list[str]) -> int:
    """Follow another line from this many moves in."""
    _replayed[0].rewind(count)
    _replayed[0].play_all(moves)
    return len(_replayed[0].played)


def step(count: int, uncovered: bool = False) -> Step:
    history = _replayed[0]
    state = history.state_after(count)
    said = say("replay-start")
    if count:
        move = history.played[count - 1]
        said = history.game.narrate(history.state_after(count - 1), move, state)
    view = history.view(history.game.uncovered(state) if uncovered else state)
    coming = "".join(history.played[count : count + 1])
    return {"view": view, "said": said, "next": picks_of(view, coming)}
