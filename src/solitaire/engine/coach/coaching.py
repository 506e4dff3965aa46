"""What a game gives the coach, and what it needn't."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..games import fetched_module, game_module

if TYPE_CHECKING:
    from ..game import Game
    from ..options import Rules
    from ..words import Message


class Reason:
    """Why to begin a line as it does. It names no card that the player hasn't seen."""

    def __init__(self, text: Message, moves: int = 1, aside: Message | None = None) -> None:
        self.text = text  # About "this" move.
        self.moves = moves  # How many moves it accounts for, as with a run of draws and its card.
        self.aside = aside  # A sentence about a tempting move that the line holds back.


class Line:
    """Moves that the rules have allowed, one after another."""

    def __init__(self, game: Game, state: Any) -> None:
        self._game = game
        self.state = state
        self.moves: list[str] = []
        self.states: list[Any] = []  # The position before each move.

    def play(self, move: str) -> None:
        self.moves.append(move)
        self.states.append(self.state)
        self.state = self._game.play(self.state, move)


class Coaching:
    # The game's place in the list in kernel/kernel.c.
    number: int
    # The budgets of nodes: a brief one, which decides most positions, and the most to spend.
    brief_nodes: int
    most_nodes: int
    # Less for a hint, in a game whose searches so often run out that the wait would be usual.
    hint_nodes: int | None = None
    # And for a fair hint, in a game that spends whatever it is given.
    plan_nodes: int | None = None
    # Whether the kernel's fair plans include the moves that are safe.
    plans_safe_moves = False
    # The habits that lose games: for each, a name that is stored, and a title that has a `.tip`.
    habits: tuple[tuple[str, Message], ...] = ()

    def position(self, state: Any) -> list[int]:
        """As bytes for the kernel."""
        raise NotImplementedError

    def request(self, state: Any, unseen: list[int]) -> list[int]:
        """The same, with what `masked` said of the unseen cards, here or some moves earlier."""
        return self.position(state) + unseen

    def key(self, state: Any) -> object:
        """Equal for two positions only if the same lines win from both."""
        return bytes(self.position(state))

    def spell_out(self, line: Line, steps: list[int]) -> None:
        """Play the moves that the kernel's steps stand for."""
        raise NotImplementedError

    def masked(self, state: Any) -> tuple[Any, list[int]]:
        """The state with its unseen cards in a fixed order, and their bytes, if there are any."""
        return state, []

    def grade_bounds(self, state: Any) -> tuple[float, float]:
        """The grader wins at most the first percentage if it is hard, the second if easy."""
        return 0, 100

    def is_seldom_winnable(self, rules: Rules) -> bool:
        """Whether it takes many deals to find one that can be won."""
        return False

    def explain(self, state: Any, line: list[str]) -> Reason:
        raise NotImplementedError

    def habit_of(self, state: Any, move: str, better: list[str]) -> str | None:
        """Which habit fits a move, given a better line. The better move must be free of it."""
        return None

    def harm(
        self, state: Any, move: str, better: list[str], hindsight: bool = False
    ) -> Message | None:
        """What such a move spoilt. Its value `moves`, if any, is where the line shows it.

        Only with `hindsight` may it name a card that was then unseen.
        """
        return None


def coaching_for(game: Game) -> Coaching:
    game.require_solver()
    coaching: Coaching = (
        game_module(game.name, ".coach").COACHING
        if game.has_own_coach
        else fetched_module("general", "patience.general").GeneralCoaching(game)
    )
    return coaching
