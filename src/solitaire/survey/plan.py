"""What a survey asks of each deal, and the answer. Both travel between processes."""

from typing import Any, NamedTuple

import solitaire

VERDICTS = ("winnable", "unwinnable", "unknown")


class SurveyError(Exception):
    """The survey can't go on, through no fault of its input."""


class Plan(NamedTuple):
    game: str
    rules: dict[str, Any]
    budget: dict[str, Any]  # The arguments of `Game.solve`.


class Row(NamedTuple):
    deal: int
    verdict: str
    nodes: int
    seconds: float


def solve_deal(plan: Plan, deal: int) -> Row:
    found = solitaire.new(plan.game, deal=deal, **plan.rules).solve(**plan.budget)
    return Row(deal, found.verdict, found.nodes, found.seconds)


def solve_batch(plan: Plan, deals: list[int]) -> list[Row]:
    return [solve_deal(plan, deal) for deal in deals]
