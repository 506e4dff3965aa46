"""Sets one way of playing against another, on what the player could know."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from .chance import estimate

if TYPE_CHECKING:
    from .solver import Solver

ROUNDS = 8
FIRST_ROUNDS = 3  # After so many, a difference that is far too small is left there.
CLEAR_DIFFERENCE = 3.5  # Standard errors. In eight rounds, noise gives more once in two hundred.
ACCURACY_SPAN = 10  # Choices.
FEWEST_CHOICES = 5


class Weighing:
    def __init__(self, yours: float, other: float, is_clear: bool) -> None:
        self.yours, self.other = yours, other  # The chances.
        self.is_clear = is_clear  # Whether they differ by more than noise.


def until_news(solver: Solver, masked: Any, unseen: list[int], line: list[str]) -> tuple[Any, int]:
    """Plays as much of a line as could be planned without peeking, and counts those moves."""
    for count, move in enumerate(line, 1):
        masked = solver.game.play(masked, move)
        if unseen and solver.coaching.masked(masked)[1] != unseen:
            return masked, count
    return masked, len(line)


def least_difference(chance: float) -> float:
    """Less than this may be the estimate's own error, however many samples agree."""
    return max(0.01, min(0.05, chance / 5))


def weigh(solver: Solver, yours: Any, other: Any, unseen: list[int]) -> Weighing:
    """Two positions that come from one masked one, whose cards were `unseen`.

    Round 0 is left out: it may be what made these two worth weighing.
    """
    pairs: list[list[float]] = []
    while len(pairs) < (ROUNDS if unseen else 1):
        pairs.append([estimate(solver, each, unseen, len(pairs) + 1) for each in (yours, other)])
        ours, theirs = [sum([pair[side] for pair in pairs]) / len(pairs) for side in (0, 1)]
        gap, least = theirs - ours, least_difference(max(ours, theirs))
        if len(pairs) == FIRST_ROUNDS and abs(gap) < least / 2:
            return Weighing(ours, theirs, False)
    if not unseen:
        return Weighing(ours, theirs, abs(gap) == 1)  # Only two proofs will do.
    spread = sum([(second - first - gap) ** 2 for first, second in pairs]) / (ROUNDS - 1)
    noise = CLEAR_DIFFERENCE * math.sqrt(spread / ROUNDS)
    return Weighing(ours, theirs, abs(gap) > max(least, noise))


def percent(chance: float) -> int:
    """Only what is certain reads as 0 or 100."""
    return int(100 * chance) if chance in (0, 1) else max(1, min(99, int(100 * chance + 0.5)))


def accuracy_of(shares_lost: list[float], choices: int) -> int | None:
    """How much of the chance the player keeps over ten choices, on average, in hundredths."""
    if choices < FEWEST_CHOICES and not shares_lost:
        return None
    return int(100 * (1 - sum(shares_lost) / max(choices, ACCURACY_SPAN)) ** ACCURACY_SPAN)
