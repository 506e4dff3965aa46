"""Duels between players of any match, on duplicate deals. No network was trained on them."""

import math
import time
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import Any

from bench.figures import percentile, report
from solitaire.engine.games import find_game
from solitaire.engine.match import Match, State
from solitaire.engine.shuffle import shuffled

# Gives a move with no seat's mark.
Player = Callable[[State], str]
# Budgets and doubts were tuned on deals from 1,000,001.
FIRST_DEAL = 1


class Level:
    """One of our opponents. It notes the CPU time of each choice, in seconds."""

    def __init__(self, name: str, level: str) -> None:
        self.game: Any = find_game(name)
        self.level = level
        self.times: list[float] = []

    def __call__(self, state: State) -> str:
        moves, start = state.hand.moves(), time.process_time()
        if len(moves) == 1:
            return moves[0]
        if self.level == "expert":
            move = self.game.expert.choose(state)
        else:
            sight = self.game.sight(state.hand, state.totals)
            move = getattr(self.game.opponent, self.level)(sight)
        self.times.append(time.process_time() - start)
        return str(move)

    def report_times(self) -> None:
        name = self.level.capitalize() + ": CPU time a choice"
        report(f"{name}, mean", 1000 * fmean(self.times), "ms", digits=1)
        report(f"{name}, 99th percentile", 1000 * percentile(self.times, 0.99), "ms", digits=1)


def dealt(game: Match, deal: int, number: int = 0, **rules: object) -> State:
    """As the hand with that number in a match, which says who leads and how cards are passed."""
    deck = shuffled(deal)
    return State(" ".join(deck), game.deal(tuple(deck), game.variants.read(rules), number), ())


def played(state: State, players: Sequence[Player]) -> State:
    while not state.hand.outcome:
        move = players[state.hand.turn](state)
        state = state.at(state.hand.play(move), move)
    return state


def winner_of_match(game: Match, deal: int, players: Sequence[Player]) -> int:
    state = played(dealt(game, deal), players)
    while (winner := game.winner(state)) is None:
        state = played(game.play(state, "next"), players)
    return winner


def report_mean(name: str, values: Sequence[float], unit: str, **target: Any) -> None:
    """Each value is one deal's, over all its seatings, and so one sample in the 95% interval."""
    mean, reach = fmean(values), 1.96 * stdev(values) / math.sqrt(len(values))
    digits = 1 if unit == "%" else 2
    interval = f"{name} ({mean - reach:.{digits}f} to {mean + reach:.{digits}f})"
    report(interval, mean, unit, digits=digits, **target)


def deals(count: int) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + count)


def duel_in_hands(
    name: str, ours: Level, theirs: Player, count: int, least: float | None = None, **rules: Any
) -> None:
    """One of ours among the others, in each seat in turn."""
    wins, leads, seats = [], [], rules.get("players", 2)
    for deal in deals(count):
        ends = []
        for seat in range(seats):
            players = [ours if each == seat else theirs for each in range(seats)]
            points = played(dealt(ours.game, deal, **rules), players).totals
            ends.append((points[seat] > 0, (seats * points[seat] - sum(points)) / (seats - 1)))
        wins.append(100 * fmean(won for won, _ in ends))
        leads.append(fmean(lead for _, lead in ends))
    report_mean(f"{name}: {count * seats:,} hands", wins, "%", at_least=least)
    report_mean("  Its lead a hand", leads, "pts")


def duel_in_matches(
    name: str, ours: Level, theirs: Player, count: int, least: float | None = None
) -> None:
    """A deal decides every hand of its match, so both seats play the same ones."""
    wins = [
        50 * (winner_of_match(ours.game, deal, (ours, theirs)) == 0)
        + 50 * (winner_of_match(ours.game, deal, (theirs, ours)) == 1)
        for deal in deals(count)
    ]
    report_mean(f"{name}: {2 * count:,} matches", wins, "%", at_least=least)
