"""Hints, as the table shows and counts them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMove
from ..view import picks_of
from ..words import say
from .scenes import ending

if TYPE_CHECKING:
    from ..history import History
    from .shapes import Advice, Hint


class Hints:
    """While a run of advised moves is being followed, its next hint is part of the same one."""

    def __init__(self) -> None:
        self.on_show: list[str] = []
        self.next_is_owed = False

    def goes_on_after(self, move: str | None) -> bool:
        return len(self.on_show) > 1 and move == self.on_show[0]


def ordinary_advice(history: History, may_search: bool = False) -> Advice:
    hint = (history.game.best_hint if may_search else history.game.hint)(history.state)
    if hint is None and history.is_waiting:
        raise IllegalMove(say("not-your-turn"))
    if hint is None:
        raise IllegalMove(ending(history) or say("no-hint"))
    return {"basis": None, "moves": [hint.move], "reason": hint.reason, "tags": {}}


def shown_hint(history: History, advice: Advice) -> Hint:
    move = advice["moves"][0]
    picks, words = picks_of(history.view(), move), history.game.say_move(history.state, move)
    return {"picks": picks, "say": words, "reason": advice["reason"], "tags": advice["tags"]}
