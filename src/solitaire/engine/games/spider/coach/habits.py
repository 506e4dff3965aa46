"""The habits that lose games of Spider."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..notation import DEAL
from ..rules import legal_moves
from .events import Event

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    (
        "early-deal",
        "A deal made too soon",
        "A deal buries every column, so first turn what you can and put your runs in suit.",
    ),
    (
        "wasted-column",
        "An empty column given away",
        "Use an empty column to sort your runs, and fill it for good only when you must.",
    ),
    (
        "broken-run",
        "A run in one suit broken up",
        "Keep a run together unless the card that you uncover is worth more.",
    ),
    (
        "off-suit",
        "A build on another suit, while one in suit was open",
        "Build in suit first: cards of mixed suits can't move together.",
    ),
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
