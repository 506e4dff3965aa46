"""Moves that cost the player a chance, or the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..patience.notation import DRAW, RECYCLE
from ..words import say
from .chance import estimate
from .choices import Weighing, until_news, weigh

if TYPE_CHECKING:
    from collections.abc import Generator

    from ..history import History
    from ..words import Message
    from .solver import Solver
    from .turns import Turn


class Slip:
    def __init__(
        self,
        history: History,
        count: int,
        state: Any,
        better: list[str],
        odds: Weighing,
        peeks: bool,
    ) -> None:
        self.history = history
        self.count = count  # Its index in the history.
        self.state = state  # The position before it, from which `better` can be played.
        self.move, self.better, self.odds = history.played[count], better, odds
        self.is_mistake = odds.is_clear and odds.other > odds.yours
        self.lost_the_game = peeks  # As proved, with the cards as they really lay.
        self._peeks = peeks  # Whether `better` is a win that knows every card, or a fair plan.
        self.length = 1  # How many of the player's moves were weighed.

    @property
    def share_lost(self) -> float:
        return 1 - self.odds.yours / self.odds.other if self.is_mistake else 0

    @property
    def cost(self) -> float:
        return self.share_lost * self.odds.other

    def habit(self, solver: Solver) -> str | None:
        return (
            solver.coaching.habit_of(self.state, self.move, self.better)
            if self.is_mistake
            else None
        )

    def harm(self, solver: Solver) -> Message | None:
        return solver.coaching.harm(self.state, self.move, self.better, self._peeks)

    def instead(self, solver: Solver) -> Message:
        """Draws are told by the move that they lead to."""
        state = self.state
        for count, move in enumerate(self.better):
            if move not in (DRAW, RECYCLE):
                said = solver.game.say_move(state, move)
                return say("review-instead", move=said, wins=self._peeks, draws=count > 0)
            state = solver.game.play(state, move)
        return say("review-draw-instead")

    def reason(self, solver: Solver) -> Message:
        """For the better move."""
        return solver.coaching.explain(self.state, self.better).text


def losing_slip(solver: Solver, history: History, count: int, win: list[str]) -> Slip:
    """A move that is proved to lose. It is a mistake only if the player could have known."""
    state = history.state_after(count)
    masked, unseen = solver.coaching.masked(state)
    odds = Weighing(0, 1, True)
    if unseen:
        yours = solver.game.play(masked, history.played[count])
        odds = weigh(solver, yours, until_news(solver, masked, unseen, win)[0], unseen)
    return Slip(history, count, state, win, odds, True)


def slip_in(solver: Solver, turn: Turn) -> Generator[None, None, Slip | None]:
    """Finds where a turn's chance fell, and sets the rest of it against the fair hint from there.

    It pauses between searches.
    """
    good, bad = 0, len(turn.moves)
    while bad - good > 1:
        middle = (good + bad) // 2
        if estimate(solver, turn.masked_after(middle), turn.unseen) * 2 > turn.before + turn.after:
            good = middle
        else:
            bad = middle
    yield
    plan = solver.plan(turn.masked_after(good), turn.unseen).moves
    while plan and plan[:1] == turn.moves[good : good + 1]:
        plan, good = plan[1:], good + 1
    if not plan or good == len(turn.moves):
        return None
    yield
    state = turn.masked_after(good)
    theirs, length = until_news(solver, state, turn.unseen, plan)
    odds = weigh(solver, turn.masked_after(len(turn.moves)), theirs, turn.unseen)
    slip = Slip(turn.history, turn.first + good, state, plan[:length], odds, False)
    slip.length = len(turn.moves) - good
    return slip if slip.is_mistake else None
