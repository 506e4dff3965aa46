"""Whether the review tells good play from bad, and how often it blames the fair hints."""

import json
import random
from collections.abc import Callable
from statistics import mean
from typing import Any

import solitaire
from bench.figures import report
from bench.stage import ordinary_moves
from solitaire import kernel
from solitaire.engine.page import coaches, reviews
from solitaire.engine.page.attempt import Attempt

TABLES: tuple[tuple[str, dict[str, Any], int], ...] = (
    ("klondike", {"draw": 1}, 15),
    ("klondike", {"draw": 3}, 15),
    ("freecell", {}, 30),
    ("spider", {"suits": 2}, 5),
)
MOST_MOVES = 400
CARELESSNESS = 0.15


def fair(game: solitaire.Game, _: random.Random) -> list[str]:
    hint = game.hint(peek=False)
    return [hint.move] if hint else []


def ordinary(game: solitaire.Game, _: random.Random) -> list[str]:
    return ordinary_moves(game, 1)


def careless(game: solitaire.Game, chance: random.Random) -> list[str]:
    moves = ordinary_moves(game, 1)
    return [chance.choice(game.moves())] if moves and chance.random() < CARELESSNESS else moves


def judged(
    game: solitaire.Game, player: Callable[[solitaire.Game, random.Random], list[str]]
) -> Any:
    attempt, chance = Attempt(game._history.restarted(), "bench", None), random.Random(game.cards)
    while len(game.history) < MOST_MOVES and (moves := player(game, chance)):
        game.play(moves[0])
        attempt.play(moves[0], False)
    save = attempt.to_text()
    while not (findings := reviews.step(save)["findings"]):
        pass
    return findings


def run() -> None:
    def search(text: str) -> str:
        request, nodes = json.loads(text)
        return json.dumps(kernel.search(request, nodes, megabytes=kernel.AS_THE_PAGE))

    coaches.connect(search)
    for name, rules, games in TABLES:
        for player in (fair, ordinary, careless):
            deals = range(1, games + 1)
            found = [judged(solitaire.new(name, deal=deal, **rules), player) for deal in deals]
            title = " ".join([name, *map(str, rules.values())]) + f", {player.__name__}"
            marks = [each["noted"]["accuracy"] for each in found]
            report(f"{title}: accuracy", mean(each for each in marks if each is not None), "%")
            mistakes = [mistake for each in found for mistake in each["mistakes"]]
            report(f"{title}: mistakes a game, of {games}", len(mistakes) / games, digits=2)
            if mistakes:
                named = mean(mistake["habit"] is not None for mistake in mistakes)
                report(f"{title}: mistakes with a habit", 100 * named, "%")
