"""The chance that a player who follows fair hints wins, judged only from what has been seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import PLAYING, WON
from .solver import SOLVE, UNKNOWN, WINNABLE

if TYPE_CHECKING:
    from .solver import Solver


def chance_of(solver: Solver, state: Any) -> float:
    status = solver.game.status(state)
    if status != PLAYING:
        return float(status == WON)
    masked, unseen = solver.coaching.masked(state)
    return estimate(solver, masked, unseen)


def estimate(solver: Solver, masked: Any, unseen: list[int], round_number: int = 0) -> float:
    """`unseen` may be of some moves earlier, so that a card which they turned is still unknown.

    Each round is on other samples. Two positions meet the same ones in the same round.
    """
    if unseen:
        return solver.omens(masked, unseen, round_number)[0]
    verdict = solver.solve(masked, solver.coaching.brief_nodes, SOLVE).verdict
    return 0.5 if verdict == UNKNOWN else float(verdict == WINNABLE)
