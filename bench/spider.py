"""Spider's solver and coach, on the numbered deals from 1."""

import time
from collections.abc import Callable
from functools import partial
from statistics import mean, median

import solitaire
from bench.chances import report_chances
from bench.figures import percentile, report, report_share
from bench.stage import ordinary_moves
from solitaire import kernel
from solitaire.engine.coach import deals
from solitaire.engine.coach.solver import Solver
from solitaire.engine.games.spider import GAME

# For each number of suits, the seconds allowed and the share of deals to win.
AIMS = {1: (1, 99), 2: (1, 85), 4: (5, 30)}
# And the deals for fair hints to play, and the share to win.
FAIR_AIMS = {1: (100, 94), 2: (100, 69), 4: (300, 35)}
MOVES_BETWEEN_CHANCES = 40
DEALS_TO_SOLVE, DEALS_TO_GRADE, DEALS_TO_CHOOSE = 500, 300, 30
GAMES_TO_REVIEW = 20
GRADES = (deals.EASY, deals.MEDIUM, deals.HARD)
SOLVER = Solver(GAME, partial(kernel.search, megabytes=kernel.AS_THE_PAGE))


def games(suits: int, count: int) -> list[solitaire.Game]:
    return [solitaire.new("spider", deal=deal, suits=suits) for deal in range(1, count + 1)]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def run_solver() -> None:
    kernel.warm_up()
    for suits, (seconds, aim) in AIMS.items():
        lines, times = [], []
        for game in games(suits, DEALS_TO_SOLVE):
            start = time.process_time()
            lines.append(game.solve(seconds, megabytes=kernel.AS_THE_PAGE).moves)
            times.append(1000 * (time.process_time() - start))
        lengths = [len(line) for line in lines if line]
        report_share(f"Suits {suits}: won in {seconds} s", len(lengths), len(lines), at_least=aim)
        report(f"Suits {suits}: median moves", median(lengths))
        for share in (0.5, 0.95):
            report(f"Suits {suits}: CPU time, {share:.0%} within", percentile(times, share), "ms")


def follow_fair_hints(game: solitaire.Game) -> list[float]:
    """The milliseconds that each hint took. Most only go on with a line, and search nothing."""
    times = []
    while True:
        start = time.process_time()
        hint = game.hint(peek=False)
        times.append(1000 * (time.process_time() - start))
        if hint is None:
            return times
        game.play(hint.move)


def run_fair_hints() -> None:
    kernel.warm_up()
    for suits, (count, aim) in FAIR_AIMS.items():
        played = games(suits, count)
        times = [taken for game in played for taken in follow_fair_hints(game)]
        wins = sum(game.status == "won" for game in played)
        report_share(f"Suits {suits}: deals won", wins, count, at_least=aim)
        report(f"Suits {suits}: CPU time a hint, 99% within", percentile(times, 0.99), "ms")
        report(f"Suits {suits}: CPU time a hint, at worst", max(times), "ms", at_most=300)
        report_chances(f"Suits {suits}", played, MOVES_BETWEEN_CHANCES)


def run_grades() -> None:
    """The grader is the kernel's. The player here is the rules' ordinary hint, written apart."""
    for suits in AIMS:
        graded: dict[str, list[solitaire.Game]] = {grade: [] for grade in GRADES}
        for game in games(suits, DEALS_TO_GRADE):
            graded[deals.grade(SOLVER, game._history.state)].append(game)
            for move in ordinary_moves(game, 10_000):
                game.play(move)
        for grade, played in graded.items():
            wins = sum(game.status == "won" for game in played)
            report_share(f"Suits {suits}, {grade}: ordinary play wins", wins, len(played))
            hidden = mean(sum(game._history.state.hidden.values()) for game in played)
            report(f"Suits {suits}, {grade}: cards that it leaves face down", hidden, digits=1)


def run_deals() -> None:
    kernel.warm_up()
    firsts = range(1000, 1000 * DEALS_TO_CHOOSE + 1, 1000)
    for suits in AIMS:
        for level in ("winnable", *GRADES):
            choose = partial(deals.find_deal, SOLVER, {"suits": suits}, level, tries=1000)
            times = [milliseconds(partial(choose, first)) for first in firsts]
            report(f"Suits {suits}, {level}: CPU time, 90% within", percentile(times, 0.9), "ms")


def run_review() -> None:
    """Of games that ordinary play lost."""
    kernel.warm_up()
    for suits in AIMS:
        times, blamed = [], 0
        for game in games(suits, DEALS_TO_GRADE):
            for move in ordinary_moves(game, 10_000):
                game.play(move)
            if game.status != "won":
                start = time.process_time()
                blamed += game.review().losing_move is not None
                times.append(time.process_time() - start)
            if len(times) == GAMES_TO_REVIEW:
                break
        report_share(f"Suits {suits}: losing move proved", blamed, len(times))
        slow = percentile(times, 0.9)
        report(f"Suits {suits}: CPU time, 90% within", slow, "s", at_most=3, digits=1)
