"""Games for the coach's tests: winnable ones, and ones with a planted losing move."""

import random

import solitaire
from solitaire import kernel
from solitaire.engine.coach.coaching import coaching_for
from solitaire.engine.coach.solver import ADVISE, CHANCE, GRADE, SOLVE, TIDY

WON, LOST = 1, 2
# Each as it begins a request. The chance is told its round.
TASKS = [(SOLVE,), (TIDY,), (GRADE,), (ADVISE,), (CHANCE, 1)]


def request_for(game, state, task=SOLVE):
    coaching = coaching_for(game)
    return [coaching.number, task, *coaching.position(state)]


def bare_verdict(game, nodes):
    """The kernel's own, which is quicker than having a line tidied and replayed."""
    return kernel.search(request_for(game._history.game, game._history.state), nodes)[0]


def winnable(name, rules, count):
    games = (solitaire.new(name, deal=deal, **rules) for deal in range(1, 200))
    found = (game for game in games if bare_verdict(game, 20_000) == WON)
    return [next(found) for _ in range(count)]


def follow(game, most=400, **how):
    """Each hint, and the position that it was given in."""
    while hint := game.hint(**how):
        assert len(game.history) < most
        yield game._history.state, hint
        game.play(hint.move)


def planted(name, rules, deal):
    """A winning line, left by one move that loses, and then played on. With that move's index."""
    game, chance = solitaire.new(name, deal=deal, **rules), random.Random(deal)
    for index, good in enumerate(game.solve(None, nodes=5000).moves[:60]):
        for move in game.moves() if index >= deal % 20 else ():
            game.play(move)
            if bare_verdict(game, 2000) == LOST:
                while game.moves() and len(game.history) < index + 40:
                    game.play(chance.choice(game.moves()))
                return game, index
            game.undo()
        game.play(good)
    return None


def planted_games(name, rules):
    return filter(None, (planted(name, rules, deal) for deal in range(1, 99)))
