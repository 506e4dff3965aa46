"""Printing figures beside their targets."""

import math
from collections.abc import Sequence


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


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
