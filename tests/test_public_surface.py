"""What has been released must keep working. A line here may be added, but never changed."""

import dataclasses
import inspect
import pickle

import pytest
import typer

import solitaire
from solitaire.cli import app
from solitaire.engine.games import NAMES, find_game

CALLS = {
    "new": "(game='klondike', *, deal=None, cards=None, **rules)",
    "load": "(save)",
    "games": "()",
    "Game.moves": "(self)",
    "Game.play": "(self, move)",
    "Game.undo": "(self)",
    "Game.redo": "(self)",
    "Game.solve": "(self, seconds=10, *, nodes=None, megabytes=256)",
    "Game.hint": "(self, peek=True)",
    "Game.chance": "(self)",
    "Game.review": "(self)",
    "Game.view": "(self)",
    "Game.save": "(self)",
}
PROPERTIES = ["cards", "history", "status"]
FIELDS = {
    "Hint": ["move", "reason"],
    "Solution": ["verdict", "moves", "nodes", "seconds"],
    "Review": ["losing_move", "better", "cause", "habit", "summary"],
}

SEARCH = "--game --draw --recycles --scoring --suits --cells --gaps --lift --wrap --faces"
SEARCH += " --board --layout --seconds --nodes --memory"
COMMANDS = {
    "play": "--host --port --no-browser",
    "export": "--url",
    "solve": f"--deal {SEARCH} --json",
    "survey": f"--deals {SEARCH} --jobs --scheduler --out --json",
    "review": "--json",
}

# The first value of each rule is its default. Recycles may be any other count too.
LEVEL = {"level": ["strong", "casual", "expert"]}
NO_OR_YES = ["no", "yes"]
RULES = {
    "klondike": {
        "draw": [1, 3],
        "recycles": [None, 0, 1, 2, 3],
        "scoring": ["standard", "none", "vegas"],
    },
    "freecell": {"cells": [4, 0, 1, 2, 3, 5, 6]},
    "spider": {"suits": [1, 2, 4]},
    "pyramid": {},
    "mahjong": {"layout": ["turtle", "pagoda", "fortress"]},
    "peg": {"board": ["english", "european", "triangle"]},
    "high-low": {},
    "hearts": {**LEVEL, "goal": [100, 50, 150], "jack": NO_OR_YES, "queen": NO_OR_YES},
    "gin-rummy": {**LEVEL, "goal": [100, 50, 150, 250], "oklahoma": NO_OR_YES},
    "crazy-eights": {
        "players": [2, 3, 4],
        **LEVEL,
        "drawing": ["need", "choice"],
        "actions": NO_OR_YES,
    },
    "tripeaks": {"faces": ["down", "up"]},
    "golf": {"wrap": ["no", "yes"]},
    "black-hole": {},
    "yukon": {"gaps": ["kings", "any"]},
    "russian": {},
    "easthaven": {"gaps": ["any", "kings"]},
    "canfield": {"draw": [3, 1], "scoring": ["none", "vegas"]},
    "forty-thieves": {"lift": ["card", "run"]},
    "bakers-game": {"gaps": ["any", "kings"]},
    "eight-off": {},
    "seahaven-towers": {},
    "beleaguered-castle": {},
    "bakers-dozen": {},
    "spiderette": {"suits": [4, 1, 2]},
    "simple-simon": {},
    "scorpion": {"gaps": ["kings", "any"]},
}


def unannotated(function):
    given = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in given]))


def test_the_packages_names_signatures_and_fields():
    assert (
        dir(solitaire)
        == solitaire.__all__
        == sorted([*FIELDS, "Game", "IllegalMove", "games", "load", "new"])
    )
    members = {name: each for name, each in vars(solitaire.Game).items() if name[0] != "_"}
    calls = {f"Game.{name}": each for name, each in members.items() if callable(each)}
    calls |= {"new": solitaire.new, "load": solitaire.load, "games": solitaire.games}
    assert {name: unannotated(each) for name, each in calls.items()} == CALLS
    assert [name for name, each in members.items() if not callable(each)] == PROPERTIES
    for name, fields in FIELDS.items():
        assert [each.name for each in dataclasses.fields(getattr(solitaire, name))] == fields
    assert issubclass(solitaire.IllegalMove, ValueError)
    with pytest.raises(TypeError, match=r"with solitaire\.new"):
        solitaire.Game("klondike", deal=24)


def test_games_lists_every_name_in_a_list_of_the_callers_own():
    solitaire.games().clear()
    assert solitaire.games() == list(RULES)


def test_a_pickle_names_nothing_private():
    game = solitaire.new("high-low", deal=1)
    pickled = pickle.dumps([game, game.hint(), solitaire.IllegalMove("No")])
    assert b"solitaire." not in pickled
    assert pickle.loads(pickled)[1] == game.hint()


def test_the_commands_and_their_options():
    found = {
        name: " ".join(opt for each in command.params for opt in each.opts if opt.startswith("-"))
        for name, command in typer.main.get_command(app).commands.items()
    }
    assert found == COMMANDS
    solved = [name for name in NAMES if find_game(name).has_solver]
    assert {f"--{rule}" for name in solved for rule in RULES[name]} <= set(SEARCH.split())


@pytest.mark.parametrize("name", sorted({*RULES, *NAMES}))
def test_each_games_rules_and_the_fields_of_its_view(name):
    offered = {rule.name: set(rule.values) for rule in find_game(name).variants.options}
    assert offered == {rule: set(values) for rule, values in RULES[name].items()}
    game = solitaire.new(name, deal=1)
    view = game.view()
    assert view["rules"] == {rule: values[0] for rule, values in RULES[name].items()}
    assert (view["game"], view["status"], "score" in view["counters"]) == (name, "playing", True)
    assert all({"name", "pieces", "free"} <= set(pile) for pile in view["piles"])
    assert [each["move"] for each in view["moves"] if each["say"]] == game.moves()
