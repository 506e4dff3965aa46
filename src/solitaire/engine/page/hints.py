"""Hints, as the table shows and counts them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import IllegalMove
from ..words import words_for
from .scenes import ending

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History


class Hints:
    """While a run of advised moves is being followed, its next hint is part of the same one."""

    def __init__(self) -> None:
        self.on_show: list[str] = []
        self.next_is_owed = False

    def goes_on_after(self, move: str | None) -> bool:
        return len(self.on_show) > 1 and move == self.on_show[0]


def ordinary_advice(history: History) -> Json:
    hint = history.game.hint(history.state)
    if hint is None and history.is_waiting:
        raise IllegalMove("It isn't your turn yet")
    if hint is None:
        raise IllegalMove(ending(history) or "No move that helps is in sight.")
    return {"moves": [hint.move], "reason": hint.reason, "aside": ""}


def told(history: History, advice: Json) -> Json:
    words = words_for(history.game, history.state, advice["moves"][0])
    reason = " ".join([f"This {advice['reason']}.", advice["aside"]]).strip()
    spaced = reason.replace(".", " ").replace(",", " ")
    # A table shows no numbers on its columns until a hint speaks of one.
    named = [pile for pile in history.view()["piles"] if f" {pile['label']} " in spaced]
    tags = {pile["name"]: pile["name"][1:] for pile in named if pile["label"].startswith("column ")}
    return {"picks": words["picks"], "say": words["say"], "reason": reason, "tags": tags}
