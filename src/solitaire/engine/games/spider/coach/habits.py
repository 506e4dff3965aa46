"""The habits that lose games of Spider."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import say
from ..notation import DEAL
from ..rules import legal_moves
from .events import Event

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    ("early-deal", say("spider-early-deal")),
    ("wasted-column", say("spider-wasted-column")),
    ("broken-run", say("spider-broken-run")),
    ("off-suit", say("spider-off-suit")),
)


def habit_of(state: State, move: str, better: list[str]) -> str | None:
    if move == DEAL:
        return None if better[0] == DEAL else "early-deal"
    event = Event(state, move)
    if event.onto is None:
        return None if event.uncovers is None else "wasted-column"
    if event.splits and event.run_after < event.run_before:
        return "broken-run"
    others = [Event(state, each) for each in legal_moves(state) if each != DEAL]
    overlooked = any(each.run_after > each.run_before for each in others)
    return "off-suit" if overlooked and not event.in_suit else None
