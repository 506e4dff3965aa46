"""Everything that needs the kernel. The page loads it only into its second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import review, turning_point
from .hints import Adviser
from .solver import Solver

if TYPE_CHECKING:
    from ..game import Game
    from ..history import History
    from ..page.shapes import Findings, Known
    from .solver import Kernel


class Coach:
    """One for each game. It remembers its latest lines, and nothing else."""

    def __init__(self, game: Game, kernel: Kernel) -> None:
        self.solver = Solver(game, kernel)
        self.adviser = Adviser(self.solver)
        self.budgets = self.solver.coaching.brief_nodes, self.solver.coaching.most_nodes

    def explore(self, history: History, known: Known) -> bool:
        return turning_point.explore(self.adviser, history, known, self.budgets)

    def winning_line(self, history: History, count: int) -> list[str]:
        return self.adviser.winning_line(history.state_after(count), self.budgets[1])[1]

    def review(self, history: History) -> Findings:
        known = turning_point.unexplored(history)
        while self.explore(history, known):
            pass
        losing = turning_point.losing_move(history, known)
        better = [] if losing is None else self.winning_line(history, losing)
        return review.findings(self.solver, history, known, better)
