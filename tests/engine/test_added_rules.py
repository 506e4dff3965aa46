"""A rule that a released game gains leaves that game's saves, links and statistics as they were."""

import json

import pytest

import solitaire
from solitaire.engine.games import find_game
from solitaire.engine.options import Option


@pytest.fixture
def add_rule(monkeypatch):
    variants = find_game("spider").variants
    rule = Option("jokers", "Jokers", (0, 2), 0, added=True)
    return lambda: monkeypatch.setattr(variants, "options", (*variants.options, rule))


def written(game):
    variants, rules = find_game("spider").variants, game.view()["rules"]
    return json.loads(game.save())["rules"], variants.write(rules)


def test_at_its_default_it_is_never_written(add_rule):
    released = solitaire.new("spider", deal=7, suits=2)
    save, as_released = released.save(), written(released)
    add_rule()
    game = solitaire.load(save)
    assert game.view()["rules"] == {"suits": 2, "jokers": 0}
    assert (game.save(), written(game)) == (save, as_released)


def test_at_any_other_value_it_is_kept(add_rule):
    add_rule()
    game = solitaire.load(solitaire.new("spider", deal=7, suits=2, jokers=2).save())
    assert written(game) == ({"suits": 2, "jokers": 2}, "suits=2&jokers=2")
