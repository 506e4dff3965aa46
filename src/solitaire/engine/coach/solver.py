"""Asks the kernel, and believes no win until the rules have replayed it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove
from ..game import WON
from .coaching import Line, coaching_for

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Game
    from .coaching import Coaching

    # From a request and a budget of nodes, to a verdict, the nodes spent and an answer.
    Kernel = Callable[[list[int], int], tuple[int, int, list[int]]]

UNKNOWN = "unknown"
WINNABLE = "winnable"
UNWINNABLE = "unwinnable"

# As kernel/kernel.h and kernel/games.h number them.
_VERDICTS = (UNKNOWN, WINNABLE, UNWINNABLE)
SOLVE, TIDY, GRADE, ADVISE, CHANCE = range(5)


class Found:
    def __init__(self, verdict: str, nodes: int, moves: list[str], states: list[Any]) -> None:
        self.verdict = verdict
        self.nodes = nodes
        self.moves = moves
        self.states = states  # The position before each move.


class Solver:
    def __init__(self, game: Game, kernel: Kernel, coaching: Coaching | None = None) -> None:
        self.game = game
        self.coaching = coaching or coaching_for(game)
        self.hint_nodes = self.coaching.hint_nodes or self.coaching.most_nodes
        self._kernel = kernel

    def solve(self, state: Any, nodes: int, task: int = TIDY) -> Found:
        """Knowing every card. SOLVE gives the same verdict sooner, for a line that isn't shown."""
        found, end = self._line(task, state, [], nodes)
        if found.verdict == WINNABLE and self.game.status(end) != WON:
            raise RuntimeError("The kernel's line doesn't win")
        return found

    def glance(self, state: Any, nodes: int) -> str:
        """A verdict sooner than `solve`'s, as no win is replayed. So tell nobody of that win."""
        return self._ask(SOLVE, state, [], nodes)[0]

    def is_lost(self, state: Any, nodes: int) -> bool:
        return self.glance(state, nodes) == UNWINNABLE

    def plan(self, masked: Any, unseen: list[int]) -> Found:
        """The best moves up to the next card that will be shown, judged on samples. Maybe none."""
        nodes = self.coaching.plan_nodes or self.coaching.most_nodes
        return self._line(ADVISE, masked, unseen, nodes)[0]

    def tally(self, task: int, state: Any, unseen: list[int]) -> tuple[int, int, int]:
        """How many games were won and lost, out of how many."""
        answer = self._ask(task, state, unseen, self.coaching.most_nodes)[2] or [0] * 6
        won, lost, games = [256 * answer[place] + answer[place + 1] for place in (0, 2, 4)]
        return won, lost, games

    def omens(self, state: Any, unseen: list[int], round_number: int) -> list[float]:
        """Shares that foretell a win, such as of the samples that a quick player wins."""
        answer = self._ask(CHANCE, state, unseen, self.coaching.most_nodes, round_number)[2]
        return [(256 * answer[at] + answer[at + 1]) / 65535 for at in range(0, len(answer), 2)]

    def _ask(
        self, task: int, state: Any, more: list[int], nodes: int, round_number: int = 0
    ) -> tuple[str, int, list[int]]:
        request = [self.coaching.number, task] + ([round_number] if task == CHANCE else [])
        request += self.coaching.request(state, more)
        code, spent, answer = self._kernel(request, nodes)
        if code >= len(_VERDICTS):
            raise RuntimeError("The kernel could not read the position")
        return _VERDICTS[code], spent, answer

    def _line(self, task: int, state: Any, more: list[int], nodes: int) -> tuple[Found, Any]:
        verdict, spent, steps = self._ask(task, state, more, nodes)
        line = Line(self.game, state)
        try:
            if verdict == WINNABLE:
                self.coaching.spell_out(line, steps)
        except IllegalMove as refusal:
            raise RuntimeError(f"The kernel's line breaks the rules: {refusal}") from None
        return Found(verdict, spent, line.moves, line.states), line.state
