"""Whether the chance of winning is borne out by fair hints, on deals that it wasn't fitted to."""

import random
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import solitaire
from bench.figures import percentile, report, report_share
from scripts.chances import games_of
from scripts.fair_games import STRIDE, positions, solver_for
from solitaire.engine.coach.chance import chance_of
from solitaire.engine.coach.chance_weights import WEIGHTS

BINS = 10
RESAMPLINGS = 200
FEWEST_POSITIONS = 50


class Forecasts:
    """The sums for one game. Its positions share an outcome, so games are what is resampled."""

    def __init__(self, chances: Sequence[float], won: bool) -> None:
        self.count, self.wins = len(chances), won * len(chances)
        self.squared_error = sum((won - chance) ** 2 for chance in chances)
        self.misses = [0.0] * BINS
        for chance in chances:
            self.misses[min(int(BINS * chance), BINS - 1)] += won - chance


def calibration_error(games: Sequence[Forecasts], signs: Sequence[int] | None = None) -> float:
    """The gap between chance and outcome in each bin, weighted by the positions there."""
    signed = list(zip(signs or [1] * len(games), games, strict=True))
    gaps = [abs(sum(sign * game.misses[at] for sign, game in signed)) for at in range(BINS)]
    return sum(gaps) / sum(game.count for game in games)


def brier_skill(games: Sequence[Forecasts]) -> float:
    """Over always giving the share of these positions that was won. 0 if all ended alike."""
    count, wins = sum(game.count for game in games), sum(game.wins for game in games)
    base_error = wins * (count - wins) / count
    return 1 - sum(game.squared_error for game in games) / base_error if base_error else 0


def report_forecasts(title: str, games: Sequence[Forecasts], has_targets: bool = False) -> None:
    luck = random.Random(1)
    # Even true chances miss in so few games, by about what these do with their signs at random.
    signs = (luck.choices((-1, 1), k=len(games)) for _ in range(RESAMPLINGS))
    noise = fmean(calibration_error(games, each) for each in signs)
    skills = [brier_skill(luck.choices(games, k=len(games))) for _ in range(RESAMPLINGS)]
    low, high = percentile(skills, 0.025), percentile(skills, 0.975)
    most, least = (0.04, 0.3) if has_targets else (None, None)
    error, skill = calibration_error(games), brier_skill(games)
    report(f"{title}: calibration error (noise gives {noise:.3f})", error, at_most=most, digits=3)
    if len({game.wins > 0 for game in games}) > 1:
        report(f"{title}: Brier skill ({low:.2f} to {high:.2f})", skill, at_least=least, digits=2)


def report_chances(title: str, games: Sequence[solitaire.Game], stride: int = STRIDE) -> None:
    """Of games of one name, which fair hints have played to the end."""
    solver = solver_for(games[0]._history.game.name)
    everywhere, unproved, times = [], [], []
    for game in games:
        chances, won = [], game.status == "won"
        for state in positions(game, stride):
            start = time.process_time()
            chances.append(chance_of(solver, state))
            times.append(time.process_time() - start)
        everywhere += [Forecasts(chances, won)] if chances else []
        doubts = [chance for chance in chances if 0 < chance < 1]
        unproved += [Forecasts(doubts, won)] if doubts else []
    report_share(f"{title}: won", sum(game.status == "won" for game in games), len(games))
    report_forecasts(f"  {len(times):,} positions", everywhere, solver.game.name == "klondike")
    doubtful = sum(game.count for game in unproved)
    if FEWEST_POSITIONS <= doubtful < len(times):
        report_forecasts(f"  {doubtful:,} with no proof", unproved)
    report("  CPU time, 99th percentile", 1000 * percentile(times, 0.99), "ms", at_most=100)


def run(names: Sequence[str], kept: Path | None = None, deals: int | None = None) -> None:
    for name in [name for name in names if name in WEIGHTS]:
        for rules, _, _ in WEIGHTS[name]:
            title = " ".join([name, *(f"{rule}={value}" for rule, value in rules.items())])
            report_chances(title, games_of(name, rules, 1, deals, kept))
