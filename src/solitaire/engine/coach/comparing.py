"""How a move compares with the hint. A fair hint's comparison sees no more than the hint does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove
from ..game import PLAYING, WON
from ..words import say, sentences
from .chance import estimate
from .choices import percent, until_news, weigh
from .coaching import Line
from .hints import FAIR, FARTHEST, SOON
from .solver import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from ..words import Message
    from . import Coach
    from .hints import Advice

# A fair hint may be one safe move, with the real plan after it.
MOST_PLANS = 6


class Answer:
    def __init__(
        self, verdict: Message, is_worse: bool = False, cost: Message | None = None
    ) -> None:
        self.words = sentences(verdict, cost)
        self.is_worse = is_worse
        self.tells_the_cost = cost is not None


class Comparer:
    """For one position, and the advice that was given in it."""

    def __init__(self, coach: Coach, state: Any, advice: Advice) -> None:
        self._coach, self._solver, self._advice = coach, coach.solver, advice
        self._game, self._coaching = coach.solver.game, coach.solver.coaching
        self._masked, self._unseen = self._coaching.masked(state)
        self._is_fair = advice.basis == FAIR
        self._state = self._masked if self._is_fair else state

    def best_of(self, moves: list[str]) -> str:
        """The one to speak of, from a card's moves with the likeliest first."""
        if len(moves) == 1:
            return moves[0]
        afters = [self._game.play(self._state, move) for move in moves]
        if self._is_fair:
            chances = [estimate(self._solver, after, self._unseen) for after in afters]
            return moves[chances.index(max(chances))]
        unsure = []
        for move, after in zip(moves, afters):
            verdict = self._coach.adviser.verdict(after, self._coach.budgets[0])
            if verdict == WINNABLE:
                return move
            unsure += [move] if verdict == UNKNOWN else []
        return (unsure + moves)[0]

    def answer(self, move: str) -> Answer:
        line = self._advice.line
        if move == line[0]:
            return Answer(say("compare-same"))
        if self._advice.basis == UNWINNABLE:
            return Answer(say("compare-already-lost", rescue=self._game.rescue))
        if self._is_fair:
            line = line[: until_news(self._solver, self._masked, self._unseen, line)[1]]
        if self._comes_anyway(move, line):
            return Answer(say("compare-comes-anyway"))
        if self._is_fair:
            return self._by_sight(move, FAIR) or Answer(say("compare-alike"))
        return self._by_proof(move, line)

    def _comes_anyway(self, move: str, line: list[str]) -> bool:
        """Whether the line makes this move soon, and loses nothing by making it first."""
        if move not in line[: SOON + 1]:
            return False
        place = line.index(move)
        try:
            sooner = self._keys(self._state, [move] + line[:place])
        except IllegalMove:
            return False
        return sooner[-1] == self._keys(self._state, line[: place + 1])[-1]

    def _by_proof(self, move: str, line: list[str]) -> Answer:
        adviser, hint_wins = self._coach.adviser, self._advice.basis == WINNABLE
        after = self._game.play(self._state, move)
        rest: list[str] = []
        status = self._game.status(after)
        verdict = WINNABLE if status == WON else UNWINNABLE
        if status == PLAYING:
            verdict, rest = adviser.winning_line(after, self._solver.hint_nodes)
        if verdict == UNWINNABLE:
            said = say("compare-loses", sure=hint_wins, rescue=self._game.rescue)
            harm = self._coaching.harm(self._state, move, line) if hint_wins else None
            return Answer(said, True, harm)
        if verdict == UNKNOWN:
            seen = self._by_sight(move, verdict) if self._unseen else None
            return seen or Answer(say("compare-unsure", wins=hint_wins))
        if not hint_wins:
            return Answer(say("compare-only-it-is-proved"))
        extra = self._detour([move] + rest, line)
        if extra > 0:
            return Answer(say("compare-slower", moves=extra), True)
        seen = self._by_sight(move, verdict) if self._unseen else None
        return seen or Answer(say("compare-wins-too"))

    def _detour(self, yours: list[str], line: list[str]) -> int:
        """How many more moves it takes to where the two lines meet, if they soon do.

        The lengths of two whole lines would differ by chance, as neither is the shortest.
        """
        theirs = self._keys(self._state, line[: 2 * SOON])
        for count, key in enumerate(self._keys(self._state, yours[:FARTHEST])):
            if count and key in theirs:
                return count - theirs.index(key)
        return 0

    def _by_sight(self, move: str, verdict: str) -> Answer | None:
        """None unless the chances clearly differ."""
        hinted = self._advice.line[: None if self._is_fair else 1]
        yours, other = self._planned([move]), self._planned(hinted)
        if self._coaching.key(yours.state) == self._coaching.key(other.state):
            return None
        found = weigh(self._solver, yours.state, other.state, self._unseen)
        chances = {"yours": percent(found.yours), "other": percent(found.other)}
        if not found.is_clear or chances["yours"] == chances["other"]:
            return None
        if verdict == WINNABLE:
            is_worse = found.yours < found.other
            return Answer(say("compare-safer", hint=is_worse, **chances), is_worse)
        if found.yours > found.other:
            # Not beside a hint that has seen the cards.
            return Answer(say("compare-better", **chances)) if self._is_fair else None
        harm = self._coaching.harm(self._masked, move, other.moves)
        return Answer(say("compare-worse", **chances), True, harm)

    def _planned(self, moves: list[str]) -> Line:
        """And then fair hints until a card is shown, so that neither side has the longer plan."""
        line = Line(self._game, self._masked)
        for _ in range(MOST_PLANS):
            for move in moves[: until_news(self._solver, line.state, self._unseen, moves)[1]]:
                line.play(move)
            is_news = self._coaching.masked(line.state)[1] != self._unseen
            advice = None if is_news else self._coach.adviser.advise(line.state, False)
            if advice is None:
                break
            moves = advice.line
        return line

    def _keys(self, state: Any, moves: list[str]) -> list[object]:
        """Of this position, and of each that follows."""
        line = Line(self._game, state)
        for move in moves:
            line.play(move)
        return [self._coaching.key(each) for each in line.states + [line.state]]
