"""Klondike's coach: what following its hints wins, and whether its grades mean anything."""

import time
from statistics import fmean, median
from typing import Any

import solitaire
from bench.chances import report_chances
from bench.figures import report, report_share
from bench.stage import ordinary_moves
from solitaire import kernel
from solitaire.engine.coach import deals
from solitaire.engine.coach.solver import Solver
from solitaire.engine.game import Game
from solitaire.engine.games.klondike import GAME

DEALS = range(1, 1001)
FAIR_DEALS = range(1, 2001)
CHANCE_STRIDE = 40


def follow_hints(game: solitaire.Game, peek: bool) -> solitaire.Game:
    while hint := game.hint(peek):
        game.play(hint.move)
    return game


def run_hints() -> None:
    for draw, most_moves in ((1, 150), (3, 135)):
        games = [solitaire.new(deal=deal, draw=draw) for deal in DEALS]
        winnable = [game for game in games if game.solve(1).verdict == "winnable"]
        wins = sum(follow_hints(game, peek=True).status == "won" for game in winnable)
        report_share(f"Draw {draw}: winnable deals won", wins, len(winnable), at_least=100)
        lengths = [len(game.history) for game in winnable]
        report(f"Draw {draw}: median moves", median(lengths), at_most=most_moves)


def run_fair_hints() -> None:
    """The judge was trained on none of the numbered deals."""
    for draw, aim in ((3, 55), (1, 80)):
        games, times = [solitaire.new(deal=deal, draw=draw) for deal in FAIR_DEALS], []
        for game in games:
            start = time.process_time()
            while hint := game.hint(peek=False):
                times.append(1000 * (time.process_time() - start))
                game.play(hint.move)
                start = time.process_time()
        wins = sum(game.status == "won" for game in games)
        report_share(f"Draw {draw}: deals won", wins, len(games), at_least=aim)
        report(f"Draw {draw}: CPU time a hint, mean", fmean(times), "ms", digits=1)
        report(f"Draw {draw}: CPU time a hint, worst", max(times), "ms", at_most=300)
        report_chances(f"Draw {draw}, the chance", games, CHANCE_STRIDE)


def report_grades(title: str, graded: Game, rules: dict[str, Any]) -> None:
    """The grader is the kernel's. The player here is the rules' ordinary hint, written apart."""
    solver = Solver(graded, kernel.search)
    outcomes: dict[str, list[bool]] = {deals.EASY: [], deals.MEDIUM: [], deals.HARD: []}
    for deal in DEALS:
        game = solitaire.new(graded.name, deal=deal, **rules)
        if game.solve(1).verdict == "winnable":
            grade = deals.grade(solver, game._history.state)
            for move in ordinary_moves(game, 10_000):
                game.play(move)
            outcomes[grade].append(game.status == "won")
    for grade, wins in outcomes.items():
        report_share(f"{title}, {grade}: won by ordinary play", sum(wins), len(wins))


def run_grades() -> None:
    for draw in (1, 3):
        report_grades(f"Draw {draw}", GAME, {"draw": draw})
