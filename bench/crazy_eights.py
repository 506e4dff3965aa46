"""Crazy Eights' opponents, each level against the one below it."""

from bench.matches import Level, duel_in_hands

GAME = "crazy-eights"
HOUSE = {"drawing": "choice", "actions": "yes"}


def run() -> None:
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel_in_hands("Strong against casual", strong, casual, 2000)
    duel_in_hands("Expert against strong", expert, strong, 1000, 56)
    expert.report_times()


def run_house_rules() -> None:
    casual, strong, expert = (Level(GAME, each) for each in ("casual", "strong", "expert"))
    duel_in_hands("Strong against casual", strong, casual, 1000, 50, **HOUSE)
    duel_in_hands("Expert against strong", expert, strong, 150, 50, **HOUSE)
    duel_in_hands("Expert against three strong", expert, strong, 100, 25, players=4, **HOUSE)
