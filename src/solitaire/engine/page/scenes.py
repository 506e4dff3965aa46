"""A scene: all that the page draws and stores after a command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import PLAYING
from ..words import capitalised

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History
    from .attempt import Attempt


def scene(attempt: Attempt, said: str, to_store: list[Attempt]) -> Json:
    history, game = attempt.history, attempt.history.game
    goes_back = bool(attempt.previous) and not (history.played or history.undone)
    return {
        "id": attempt.id,
        "view": history.view(),
        "said": said,
        "title": game.title,
        "variant": game.variants.describe(history.rules),
        "rulesKey": game.variants.write(history.rules),
        "forStakes": game.variants.for_stakes(history.rules),
        "playedFor": game.played_for,
        "piece": game.piece,
        "rescue": game.rescue,
        "hasSolver": game.has_solver,
        "hasOpponents": game.opponents is not None,
        "dealsDiffer": game.deals_differ,
        "deal": history.deal,
        "dealt": "Daily" if attempt.day else capitalised(attempt.grade or ""),
        "day": attempt.day,
        "nextRules": attempt.usual or history.rules,
        "moves": len(history.played),
        "ownMoves": len(history.own_moves),
        "firstFrame": len(history.played),
        "midways": [],
        "waiting": history.is_waiting,
        "ms": attempt.ms,
        "clockRuns": attempt.made > 0 and not attempt.won and history.status == PLAYING,
        "begun": attempt.made > 0,
        "canUndo": goes_back or (game.can_undo and bool(history.played)),
        "canRedo": bool(history.undone),
        "canRestart": game.can_undo,
        "previous": attempt.previous,
        "undoGoesBack": goes_back,
        "nearEnd": game.near_end(history.state),
        "result": attempt.result,
        "writes": [_write(each) for each in to_store],
    }


def _write(attempt: Attempt) -> Json:
    return {
        "id": attempt.id,
        "game": attempt.history.game.name,
        "save": attempt.to_text(),
        "result": attempt.result,
    }


def midway(history: History, count: int) -> Any:
    """The position partway through move number `count`, if that has a sequel."""
    partway = history.game.midway
    return partway and partway(history.state_after(count - 1), history.played[count - 1])


def midways(history: History, first: int) -> list[int]:
    return [count for count in range(first, len(history.played) + 1) if midway(history, count)]
