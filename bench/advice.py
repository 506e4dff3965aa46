"""Whether the lessons' advice wins more games. A deal gives one difference, in either way.

A habit is measured by a simple player, which plays each deal with it and without it.

For a choice, the ordinary hint plays each deal up to the first position that offers it. The
kernel's grader, a careless player who never peeks, then plays on many times from either move.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean, stdev

from bench.advice_choices import ADVICE, Advice, Rules
from bench.advice_players import PLAYERS, Player
from bench.figures import report
from solitaire import kernel
from solitaire.engine.coach.solver import GRADE, Solver
from solitaire.engine.games import find_game
from solitaire.engine.history import History, begin
from solitaire.engine.patience.position import Position

# The players were tuned, and the lessons were found, on lower deals.
FIRST_DEAL = 100_001
DEALS_FOR_HABITS = {"klondike": 1500, "freecell": 1200, "spider": 600}
DEALS_FOR_CHOICES = 1500


def report_gain(name: str, shares: Sequence[Sequence[float]]) -> None:
    """Each deal's share of wins with the advice, and without it."""
    gains = [100 * (advised - other) for advised, other in shares]
    gain, margin = fmean(gains), 1.96 * stdev(gains) / len(gains) ** 0.5
    advised = 100 * fmean(pair[0] for pair in shares)
    print(f"  {name}: {advised:.1f}% against {advised - gain:.1f}%, in {len(gains):,} deals")
    interval = f"  points gained ({gain:.1f} ± {margin:.1f}), at the least"
    report(interval, gain - margin, at_least=0, digits=1)


def measure_habits(player: Player) -> None:
    deals = range(FIRST_DEAL, FIRST_DEAL + DEALS_FOR_HABITS[player.game])
    advised = [player.wins(deal) for deal in deals]
    for lesson in player.advice:
        without = [player.wins(deal, lesson) for deal in deals]
        report_gain(f"{player.game} {lesson}", list(zip(advised, without, strict=True)))


def ordinary_play(game: str, rules: Rules, deal: int) -> Iterator[History]:
    history = begin(find_game(game), rules, deal, None)
    while hint := history.game.hint(history.state):
        yield history
        history.play(hint.move)


def share_won(solver: Solver, position: Position, move: str) -> float:
    won, _, games = solver.tally(GRADE, solver.game.play(position, move), [])
    return won / games


def measure_choices(pieces: Sequence[Advice]) -> None:
    """They are all for one game, under one set of rules."""
    game, rules = pieces[0].game, pieces[0].rules
    solver = Solver(find_game(game), kernel.search)
    shares: dict[str, list[list[float]]] = {each.words: [] for each in pieces}
    for deal in range(FIRST_DEAL, FIRST_DEAL + DEALS_FOR_CHOICES):
        wanted = list(pieces)
        for history in ordinary_play(game, rules, deal):
            for advice in list(wanted):
                if choice := next(advice.choices(history.state), None):
                    wanted.remove(advice)
                    won = [share_won(solver, history.state, move) for move in choice]
                    shares[advice.words].append(won)
            if not wanted:
                break
    for advice in pieces:
        report_gain(f"{game} {advice.lesson}, {advice.words}", shares[advice.words])


def run(games: Sequence[str]) -> None:
    for player in PLAYERS:
        if player.game in games:
            measure_habits(player)
    for (game, _), pieces in groupby(ADVICE, lambda each: (each.game, each.rules)):
        if game in games:
            measure_choices(list(pieces))
