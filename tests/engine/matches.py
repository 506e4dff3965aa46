"""Matches to test with. The strong level plays them, as the expert's hints would take long."""

import random

import solitaire
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin

MATCHES = [name for name in NAMES if find_game(name).has_opponents]
HOUSE_RULES = {
    "hearts": {"jack": "yes", "queen": "yes", "goal": 50},
    "gin-rummy": {"oklahoma": "yes", "goal": 50},
    "crazy-eights": {"drawing": "choice", "actions": "yes", "players": 3},
}
EVERY_WAY = [
    *[(name, {}) for name in MATCHES],
    *HOUSE_RULES.items(),
    ("crazy-eights", {"actions": "yes"}),
    ("crazy-eights", {"players": 4}),
]


def strong_move(game):
    hint = game._history.game.hint(game._history.state)
    return hint and hint.move


def hinted(name, moves, deal=5, **rules):
    game = solitaire.new(name, deal=deal, **rules)
    while len(game.history) < moves and game.status == "playing":
        game.play(strong_move(game))
    return game


def states_of(name, rules, deal, hands=1, careless=0.2):
    """Each position of some hands in which every seat plays well, but for a share of its moves."""
    history, chance = begin(find_game(name), rules, deal, None), random.Random(deal)
    game = history.game
    while len(history.state.rows) < hands and history.status == "playing":
        state = history.state
        if not state.hand.outcome:
            yield state
        move = game.reply(state) if history.is_waiting else game.hint(state).move
        history.play(chance.choice(game.moves(state)) if chance.random() < careless else move)


def requests():
    """For the kernel's own tests."""
    for name, rules in EVERY_WAY:
        expert = find_game(name).expert
        for state in list(states_of(name, rules, 1, 2))[::9]:
            moves = state.hand.moves()
            yield 3000, 16, [7, 3, *expert.request(state, moves)]
            yield 1000, 16, [7, 4, 1, *expert.request(state, moves[:2])]
