"""What the page asks of the coach, in the second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach import deals, turning_point
from ..coach.daily import daily_deal
from ..history import begin
from . import today
from .attempt import FINISH_BUDGET
from .coaches import coach_for
from .following import history_of
from .scenes import say_goal

if TYPE_CHECKING:
    from ..coach import Coach
    from ..history import History
    from ..options import Rules
    from .shapes import Daily, Known

# So few that a hint never waits long behind the search for the next deal.
DEALS_A_CALL = 3


def _opened(save: str) -> tuple[Coach, History]:
    history = history_of(save)
    return coach_for(history.game.name), history


def verdict(save: str, patiently: bool) -> str:
    coach, history = _opened(save)
    return coach.adviser.verdict(history.state, coach.budgets[1 if patiently else 0])


def finish(save: str) -> list[str] | None:
    """The moves for Auto Complete: the game's own plain finish, or else any that wins."""
    coach, history = _opened(save)
    if not history.game.near_end(history.state):
        return None
    plain = history.game.finish(history.state, FINISH_BUDGET)
    return plain or coach.adviser.winning_line(history.state, coach.budgets[0])[1] or None


def explore(save: str, known: Known | None, latest: bool = False) -> Known:
    """One step towards the turning point. Give back each answer until it is "done"."""
    coach, history = _opened(save)
    known = known or turning_point.unexplored(history, latest)
    known["done"] = not coach.explore(history, known)
    known["progress"] = turning_point.progress(history, known)
    return known


def find_deal(game: str, rules: Rules, grade: str, first: int) -> int | None:
    return deals.find_deal(coach_for(game).solver, rules, grade, first, DEALS_A_CALL)


def daily(game: str, day: str) -> Daily:
    """Par is the length of the coach's line. Its search counts nodes, so no device differs."""
    solver = coach_for(game).solver
    deal = daily_deal(game, day)
    start, nodes = begin(solver.game, {}, deal, None).state, solver.coaching.most_nodes
    # A few of the older games' deals took a far longer search to prove.
    line = solver.solve(start, nodes).moves or solver.solve(start, 20 * nodes).moves
    goal = today.goal_of(game, day, line) if line else None
    return {
        "game": game,
        "day": day,
        "deal": deal,
        "par": len(line) or None,
        "goal": goal,
        "task": say_goal(goal),
    }


def as_daily(save: str, day: str) -> Daily | None:
    """That day's deal of the save's game, if the save is of it."""
    history = history_of(save)
    game = history.game
    if not (game.has_solver and game.deals_differ and history.rules == game.variants.read({})):
        return None
    return daily(game.name, day) if history.deal == daily_deal(game.name, day) else None
