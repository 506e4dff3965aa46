"""The protocol: what a game gives the coach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..games import game_module

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Game

State = TypeVar("State")


class Reason:
    """Why to begin a line as it does. It names no card that the player hasn't seen."""

    def __init__(self, text: str, moves: int = 1, aside: str = "") -> None:
        self.text = text  # Completes "This …".
        self.moves = moves  # How many moves it accounts for, as with a run of draws and its card.
        self.aside = aside  # A sentence about a tempting move that the line holds back.


class Coaching(Generic[State]):
    def __init__(
        self,
        *,
        # The game's place in the list in kernel/kernel.c.
        number: int,
        # The same position with the unseen cards in a fixed order, and those cards as bytes for
        # the kernel. No bytes means that nothing is hidden.
        masked: Callable[[State], tuple[State, list[int]]],
        # A position as bytes for the kernel, and the moves that the kernel's steps stand for.
        position: Callable[[State], list[int]],
        spell_out: Callable[[State, list[int]], list[str]],
        explain: Callable[[State, list[str]], Reason],
        # The habits that lose games: for each, a name that is stored, a title and a tip.
        habits: tuple[tuple[str, str, str], ...],
        # Which of them fits a move that lost, given a line that would have won.
        habit_of: Callable[[State, str, list[str]], str | None],
        # The budgets of nodes: a brief one, which decides most positions, and the most to spend.
        brief_nodes: int,
        most_nodes: int,
        # Percentages of the grader's games: a hard deal wins at most the first, an easy one at
        # least the second. Left out where deals don't differ.
        grade_bounds: Callable[[State], tuple[int, int]] = lambda _: (0, 100),
        # A sentence on what such a move spoilt, where the better line's first move doesn't show it.
        harm: Callable[[State, str, list[str]], str] | None = None,
    ) -> None:
        self.number = number
        self.masked = masked
        self.position = position
        self.spell_out = spell_out
        self.explain = explain
        self.habits = habits
        self.habit_of = habit_of
        self.brief_nodes = brief_nodes
        self.most_nodes = most_nodes
        self.grade_bounds = grade_bounds
        self.harm = harm


def coaching_for(game: Game[Any]) -> Coaching[Any]:
    game.require_solver()
    coaching: Coaching[Any] = game_module(game.name, ".coach").COACHING
    return coaching
