"""How a lost game runs out of moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import PLAYING, WON
from ..patience.notation import STOCK_MOVES

if TYPE_CHECKING:
    from ..game import Game

MOST_MOVES = 8  # Of cards. Nobody would see further.
_MOST_WITH_DRAWS = 30


def dead_end(game: Game, state: Any) -> list[str] | None:
    """Ordinary play until nothing useful is left to do, if that comes soon."""
    line: list[str] = []
    while len(line) <= _MOST_WITH_DRAWS:
        status = game.status(state)
        hint = game.hint(state) if status == PLAYING else None
        if hint is None:
            return None if status == WON else line
        line.append(hint.move)
        if len([move for move in line if move not in STOCK_MOVES]) > MOST_MOVES:
            break
        state = game.play(state, hint.move)
    return None
