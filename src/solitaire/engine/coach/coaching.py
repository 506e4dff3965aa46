"""What a game gives the coach, and what it needn't."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..games import game_module
from ..words import as_sentence

if TYPE_CHECKING:
    from ..game import Game
    from ..words import Message


class Reason:
    """Why to begin a line as it does. It names no card that the player hasn't seen."""

    def __init__(self, text: Message, moves: int = 1, aside: Message | None = None) -> None:
        self.text = as_sentence(text)  # About "this" move.
        self.moves = moves  # How many moves it accounts for, as with a run of draws and its card.
        self.aside = aside  # A sentence about a tempting move that the line holds back.


class Coaching:
    # The game's place in the list in kernel/kernel.c.
    number: int
    # The budgets of nodes: a brief one, which decides most positions, and the most to spend.
    brief_nodes: int
    most_nodes: int
    # The habits that lose games: for each, a name that is stored, and a title that has a `.tip`.
    habits: tuple[tuple[str, Message], ...] = ()

    def position(self, state: Any) -> list[int]:
        """As bytes for the kernel."""
        raise NotImplementedError

    def spell_out(self, state: Any, steps: list[int]) -> list[str]:
        """The moves that the kernel's steps stand for."""
        raise NotImplementedError

    def masked(self, state: Any) -> tuple[Any, list[int]]:
        """The state with its unseen cards in a fixed order, and their bytes, if there are any."""
        return state, []

    def grade_bounds(self, state: Any) -> tuple[int, int]:
        """The grader wins at most the first percentage if it is hard, the second if easy."""
        return 0, 100

    def explain(self, state: Any, line: list[str]) -> Reason:
        raise NotImplementedError

    def habit_of(self, state: Any, move: str, better: list[str]) -> str | None:
        """Which habit fits a move that lost, given a line that would have won."""
        return None

    def harm(self, state: Any, move: str, better: list[str]) -> Message | None:
        """What such a move spoilt, where the better line's first move doesn't show it."""
        return None


class Assembled(Coaching):
    """Coaching that is given as separate functions."""

    def __init__(self, **parts: Any) -> None:
        for name, part in parts.items():
            setattr(self, name, part)


def coaching_for(game: Game) -> Coaching:
    game.require_solver()
    coaching: Coaching = game_module(game.name, ".coach").COACHING
    return coaching
