"""The second engine is handed saves as text. Most are the last one and a move more."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import record

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History

_latest: list[History] = []


def history_of(save: str) -> History:
    """Replays only the moves that the last save lacked."""
    data = record.parse(save)
    record.check_shape(data)
    if not (_latest and _starts_alike(_latest[0], data)):
        _latest[:] = [record.from_data(data)]
        return _latest[0]
    history, moves, shared = _latest[0], data["moves"].split(), 0
    for ours, theirs in zip(history.played, moves):
        if ours != theirs:
            break
        shared += 1
    history.rewind(shared)
    history.play_all(moves[shared:])
    return history


def _starts_alike(history: History, data: Json) -> bool:
    start = history.game.name, history.game.variants.stored(history.rules), history.cards
    return start == (data["game"], data["rules"], data["cards"])
