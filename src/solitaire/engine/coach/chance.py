"""The chance that a player who follows fair hints wins, judged only from what has been seen."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ..game import PLAYING, WON
from .chance_weights import WEIGHTS
from .solver import SOLVE, UNKNOWN, WINNABLE

if TYPE_CHECKING:
    from ..options import Rules
    from .solver import Solver

    Row = tuple[Rules, float, tuple[float, ...]]

# Only a proof comes nearer to 0 or 1.
LEAST_DOUBT = 0.001
# In any game, so many nodes leave time to answer within 100 ms, as does a fifth of a brief search.
AFFORDABLE_NODES = 40_000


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
    if not solver.game.to_go(masked) and solver.game.status(masked) == WON:
        return 1.0
    _, undecided, weights = row_for(solver.game.name, masked)
    if unseen:
        omens = solver.omens(masked, unseen, round_number)
        # There are none if the solver lost every sample.
        return weighed(weights, omens) if omens else LEAST_DOUBT
    verdict = brief_verdict(solver, masked)
    return undecided if verdict == UNKNOWN else float(verdict == WINNABLE)


def brief_verdict(solver: Solver, state: Any) -> str:
    """A hint searches for longer, so it finds any win that this does."""
    brief = solver.coaching.brief_nodes
    return solver.solve(state, min(brief, max(AFFORDABLE_NODES, brief // 5)), SOLVE).verdict


def row_for(name: str, state: Any) -> Row:
    """The first of those that agree best with its rules. Only a patience's rows name any."""

    def agreement(row: Row) -> int:
        return sum([1 if state.layout.rules[rule] == row[0][rule] else -1 for rule in row[0]])

    return max(WEIGHTS[name], key=agreement)


def terms(omens: list[float]) -> list[float]:
    """What the weights multiply: 1, and then the log of each omen's odds."""
    return [1.0] + [math.log((omen + LEAST_DOUBT) / (1 - omen + LEAST_DOUBT)) for omen in omens]


def weighed(weights: tuple[float, ...], omens: list[float]) -> float:
    total = sum([weight * term for weight, term in zip(weights, terms(omens))])
    chance = min(max(1 / (1 + math.exp(-total)), LEAST_DOUBT), 1 - LEAST_DOUBT)
    # Two interpreters' logarithms may differ in the last place.
    return int(10_000 * chance + 0.5) / 10_000
