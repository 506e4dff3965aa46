"""Asks the kernel, and believes no win until the rules have replayed it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove
from ..game import WON
from .coaching import coaching_for

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Game

    # From a request and a budget of nodes, to a verdict, the nodes spent and an answer.
    Kernel = Callable[[list[int], int], tuple[int, int, list[int]]]

UNKNOWN = "unknown"
WINNABLE = "winnable"
UNWINNABLE = "unwinnable"

# As kernel/kernel.h and kernel/games.h number them.
_VERDICTS = (UNKNOWN, WINNABLE, UNWINNABLE)
_SOLVE = 0


class Found:
    def __init__(self, verdict: str, moves: list[str], nodes: int) -> None:
        self.verdict = verdict
        self.moves = moves
        self.nodes = nodes


class Solver:
    def __init__(self, game: Game[Any], kernel: Kernel) -> None:
        self.game = game
        self.coaching = coaching_for(game)
        self._kernel = kernel

    def solve(self, state: Any, nodes: int) -> Found:
        request = [self.coaching.number, _SOLVE] + self.coaching.position(state)
        code, spent, steps = self._kernel(request, nodes)
        if code >= len(_VERDICTS):
            raise RuntimeError("The kernel could not read the position")
        verdict = _VERDICTS[code]
        return Found(verdict, self._replayed(state, steps) if verdict == WINNABLE else [], spent)

    def _replayed(self, state: Any, steps: list[int]) -> list[str]:
        try:
            moves = self.coaching.spell_out(state, steps)
            for move in moves:
                state = self.game.play(state, move)
        except IllegalMove as refusal:
            raise RuntimeError(f"The kernel's line breaks the rules: {refusal}") from None
        if self.game.status(state) != WON:
            raise RuntimeError("The kernel's line doesn't win")
        return moves
