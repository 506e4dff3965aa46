"""Logistic regression, by Newton's method."""

import math
from collections.abc import Sequence
from operator import mul

# Its terms, whether it was won, and how much it counts.
Case = tuple[Sequence[float], bool, float]

STEPS = 30
LONGEST_STEP = 1.0


def fit(cases: Sequence[Case], prior: Sequence[float], spreads: Sequence[float]) -> list[float]:
    """The likeliest weights, where each is expected within about its spread of the prior."""
    weights, size = list(prior), len(prior)
    for _ in range(STEPS):
        # Each row is of the Hessian, and ends with the gradient.
        rows = [[0.0] * (size + 1) for _ in prior]
        for at, row in enumerate(rows):
            row[at] = spreads[at] ** -2
            row[size] = (prior[at] - weights[at]) * row[at]
        for terms, won, count in cases:
            chance = (1 + math.tanh(sum(map(mul, weights, terms)) / 2)) / 2
            bend = count * chance * (1 - chance)
            change = [bend * term for term in terms] + [count * (won - chance)]
            for row, term in zip(rows, terms, strict=True):
                row[:] = [old + term * new for old, new in zip(row, change, strict=True)]
        step = _solved(rows)
        length = max(map(abs, step))
        scale = LONGEST_STEP / max(length, LONGEST_STEP)
        weights = [old + scale * new for old, new in zip(weights, step, strict=True)]
        if length < 1e-5:
            break
    return weights


def _solved(rows: list[list[float]]) -> list[float]:
    """By elimination. The matrix is positive definite, so no rows need swapping."""
    for at, pivot in enumerate(rows):
        for row in rows[:at] + rows[at + 1 :]:
            times = row[at] / pivot[at]
            row[:] = [mine - times * its for mine, its in zip(row, pivot, strict=True)]
    return [row[-1] / row[at] for at, row in enumerate(rows)]
