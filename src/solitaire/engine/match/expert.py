"""The expert: it has the kernel deal the unseen cards many times, and play each move out.

kernel/match/match.c reads these requests. They hold only what the seat to move has seen.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..cards import DECK, RANK, SUIT
from ..coach.solver import ADVISE, CHANCE, GRADE
from ..game import Hint
from ..searching import search
from ..words import say
from .review import HandReview

if TYPE_CHECKING:
    from ..history import History
    from ..words import Message
    from . import Match, State

# As kernel/kernel.c, kernel/kernel.h and kernel/match/ number them.
MATCHES = 7
ANSWERED = 1
UNSEEN, DRAW, TAKE, PASS = 63, 128, 129, 130
ACES_LOW = {card: 16 * SUIT[card] + RANK[card] - 1 for card in DECK}
_MIDDLE, _WHOLE_SHARE, _WHOLE_POINT = 32768, 30000, 32
_EVENTS = 8
_FIGURES = 5 + _EVENTS

# How much likelier a move must make it that the match ends well, to be its reason.
DECISIVE = 0.08


class Weighed:
    """How a move turns out for its seat, on average. `error` is of its `worth` beside the best."""

    def __init__(self, move: str, figures: list[int], events: tuple[str, ...]) -> None:
        self.move = move
        self.worth = 2 * figures[0] / _WHOLE_SHARE  # The chance, and a little of the lead.
        self.error = figures[1] / _WHOLE_SHARE
        self.chance = figures[2] / _WHOLE_SHARE  # Of winning the match.
        self.lead = figures[3] / _WHOLE_POINT  # Over the others, in this hand's points.
        shares = [figure / _WHOLE_SHARE for figure in figures[4:]]
        self.events = dict(zip(events, shares))
        self.events.update(wins=shares[-2], loses=shares[-1])


class Expert:
    """Each game's is the `EXPERT` of its `coach` module."""

    number: int
    # Network scores for one choice. The slowest take about a tenth of a second on a laptop.
    nodes: int
    codes: dict[str, int] = ACES_LOW
    # The rules that the kernel is told, in the order of its bits, each with its unusual value.
    rules: tuple[tuple[str, str], ...]
    # In the kernel's order, and then those that a seat would wish for.
    events: tuple[str, ...]
    welcome: tuple[str, ...]
    # In this hand's points, the least that a review calls a mistake.
    least_cost: float

    def __init__(self, game: Match) -> None:
        self.game = game

    def opening(self, dealt: Any) -> int:
        return self.codes[dealt.discards[0]]

    def steps(self, move: str) -> list[int]:
        raise NotImplementedError

    def steps_seen(self, hand: Any, seat: int, move: str) -> list[int]:
        """Of an earlier move by any seat, as the seat to move saw it."""
        return self.steps(move)

    def is_seasoned(self, state: State, seat: int) -> bool:
        """Whether a seat has shown, in earlier hands, that it has no beginner's habits."""
        return False

    def reason(self, sight: Any, best: Weighed, others: list[Weighed]) -> Message:
        """Unless the samples show a better one, it is the reason that the cards themselves give."""
        reason: Message = self.game.opponent.reason(sight, best.move)
        return reason

    def say_odds(self, event: str, better: int, yours: int) -> Message:
        """How often an event follows each of two moves, in hundredths."""
        raise NotImplementedError

    def choose(self, state: State) -> str:
        moves = state.hand.moves()
        return moves[0] if len(moves) == 1 else self.race(state)[0].move

    def hint(self, state: State) -> Hint:
        best, *others = self.race(state)
        return Hint(best.move, self.explain(state, best, others))

    def explain(self, state: State, best: Weighed, others: list[Weighed]) -> Message:
        for other in others[:1]:
            if other.events["loses"] - best.events["loses"] > DECISIVE:
                return say("match-stays-alive")
            if best.events["wins"] - other.events["wins"] > DECISIVE:
                return say("match-may-win")
        return self.reason(self.game.sight(state.hand, state.totals), best, others)

    def review(self, history: History, hand: int | None) -> HandReview:
        return HandReview(self, history, hand)

    def race(self, state: State) -> list[Weighed]:
        """The moves that are worth a thought, the best first. Only its figures are well sampled."""
        return self._weigh(state, state.hand.moves(), [ADVISE], self.nodes)

    def duel(self, state: State, moves: list[str], share: float = 1) -> list[Weighed]:
        """These moves in order, all on the same samples. They aren't those that a race takes."""
        return self._weigh(state, moves, [CHANCE, 1], int(share * self.nodes))

    def chance_at(self, totals: tuple[int, ...], goal: int) -> float:
        """The player's, from the score alone."""
        return _ask([MATCHES, GRADE, self.number] + _score(totals, goal), 1)[0] / _WHOLE_SHARE

    def request(self, state: State, moves: list[str]) -> list[int]:
        """Seats are counted from the one to move."""
        hand, totals, me = state.hand, state.totals, state.hand.turn
        rules = sum([hand.has_rule(*rule) << place for place, rule in enumerate(self.rules)])
        seen: list[int] = []
        for seat, move in state.moves:
            for step in self.steps_seen(hand, seat, move):
                seen += [(seat - me) % len(totals), step]
        own = sorted([self.codes[card] for card in hand.held[me]])
        request = [self.number] + _score(totals[me:] + totals[:me], hand.goal)
        seats = range(len(totals))
        seasoned = sum([self.is_seasoned(state, (me + at) % len(seats)) << at for at in seats])
        request += [rules, seasoned, self.opening(state.dealt)] + _figure(len(seen) // 2) + seen
        request += [len(own)] + own + _figure(len(moves)) + [len(self.steps(moves[0]))]
        for move in moves:
            request += self.steps(move)
        return request

    def _weigh(self, state: State, moves: list[str], task: list[int], nodes: int) -> list[Weighed]:
        figures = _ask([MATCHES] + task + self.request(state, moves), nodes)
        rows = [figures[at : at + _FIGURES] for at in range(0, len(figures), _FIGURES)]
        for row in rows[1:]:  # These are given beside the first.
            for place in [1] + list(range(3, _FIGURES)):
                row[place] += rows[0][place]
        return [Weighed(moves[row[0]], row[1:], self.events) for row in rows]


def _figure(number: int) -> list[int]:
    return list(divmod(number + _MIDDLE, 256))


def _score(totals: tuple[int, ...], goal: int) -> list[int]:
    return [len(totals)] + [byte for each in (goal,) + totals for byte in _figure(each)]


def _ask(request: list[int], nodes: int) -> list[int]:
    verdict, _, answer = search(request, nodes)
    if verdict != ANSWERED:
        raise RuntimeError("The kernel could not read the hand")
    return [256 * answer[at] + answer[at + 1] - _MIDDLE for at in range(0, len(answer), 2)]
