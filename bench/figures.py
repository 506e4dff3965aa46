"""Printing figures beside their targets."""

import math
import resource
from collections.abc import Sequence

from solitaire.survey.tally import wilson


def time_of_children() -> float:
    """The CPU time of the programs that have been run."""
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def report_share(
    name: str, wins: int, games: int, at_least: float | None = None, at_most: float | None = None
) -> None:
    low, high = (100 * bound for bound in wilson(wins, games))
    interval = f"{name} ({games:,} deals, {low:.1f} to {high:.1f})"
    report(interval, 100 * wins / games, "%", at_least=at_least, at_most=at_most, digits=1)


def report(
    name: str,
    value: float,
    unit: str = "",
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    digits: int = 0,
) -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"{'ok' if value <= at_most else 'MISSED':6} at most {at_most:g}"
    if at_least is not None:
        verdict = f"{'ok' if value >= at_least else 'MISSED':6} at least {at_least:g}"
    print(f"  {name:58} {value:>10,.{digits}f} {unit:4} {verdict}".rstrip(), flush=True)
