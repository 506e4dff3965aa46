"""A saved game, to step through."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import record

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History

_replayed: list[History] = []


def load(save: str) -> int:
    """Returns the number of moves."""
    _replayed[:] = [record.from_data(record.parse(save))]
    return len(_replayed[0].played)


def step(count: int) -> Json:
    history = _replayed[0]
    state = history.state_after(count)
    said = "The deal."
    if count:
        move = history.played[count - 1]
        said = history.game.narrate(history.state_after(count - 1), move, state)
    view = history.game.view(state)
    view.update(game=history.game.name, rules=history.rules)
    return {"view": view, "said": said}
