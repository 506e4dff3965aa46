"""Reasons and habits in the patiences that the general solver serves."""

import pytest
from described import GAMES
from tables import table

from solitaire.engine.coach.coaching import coaching_for
from solitaire.engine.games import find_game
from solitaire.english import english

KING_TO_ACE = "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s As"
BASE = {"home": "Ac"}


def position_in(name, columns, more):
    position = table(GAMES[name], *columns, **more)
    if "w" in position.layout.goal.names:
        position.ids["w"] = (60,)  # It is dealt after the table.
    return position


@pytest.mark.parametrize(
    ("name", "columns", "more", "line", "reason"),
    [
        ("golf", ["9d 5c 4c 3c"], {"waste": "2c"}, "3c 4c 5c", "starts a run of 3 cards"),
        ("golf", ["9d 3c"], {"waste": "2c"}, "3c draw", "uncovers the nine of diamonds"),
        ("golf", ["3c"], {"waste": "2c"}, "3c", "clears the table"),
        (
            "black-hole",
            ["5c 3c", "4d"],
            {"waste": "2c"},
            "3c 4d 5c",
            "uncovers the five of clubs, which goes in 2 moves",
        ),
        # The five is face down, so it is neither named nor counted.
        (
            "tripeaks",
            [],
            {"places": "5c -- -- / 4c", "waste": "3c"},
            "4c 5c",
            "turns a hidden card",
        ),
        (
            "canfield",
            ["9h", "8c"],
            {"reserve": "2d 3d", "rest": "Qd"} | BASE,
            "t2-t1",
            "brings a card into play from the reserve",
        ),
        ("canfield", ["9h", "8c"], {"rest": "Qd"} | BASE, "t2-t1", "empties a column"),
        (
            "forty-thieves",
            ["9h", "2c 7h"],
            {"waste": "8h"},
            "w-t1 t2-t1",
            "makes a place for the seven of hearts",
        ),
        # An empty column is no gain there.
        ("bakers-dozen", ["9h", "8c"], {}, "t2-t1", "prepares later moves"),
        # The king that rides along is no part of the run.
        ("scorpion", ["Td 9h", "2c 8h Kd"], {}, "t2-t1x2", "makes a run of 2 hearts"),
        (
            "scorpion",
            ["9h", KING_TO_ACE + " 8h"],
            {},
            "t2-t1",
            "completes a run of spades, from king to ace",
        ),
    ],
)
def test_each_reason_says_what_the_line_does(name, columns, more, line, reason):
    told = coaching_for(GAMES[name]).explain(position_in(name, columns, more), line.split())
    assert english(told.text) == f"This {reason}."


def test_a_run_that_has_begun_is_carried_on_and_a_card_that_is_passed_over_is_named():
    game, position = GAMES["golf"], position_in("golf", ["9d 5c 4c 3c"], {"waste": "2c"})
    told = coaching_for(game).explain(game.play(position, "3c"), ["4c", "5c"])
    assert english(told.text) == "This keeps the run going, with 1 more card to follow."
    position = position_in("golf", ["3c"], {"waste": "2c", "stock": "4d"})
    told = coaching_for(game).explain(position, ["draw", "3c"])
    assert english(told.aside) == "Leave the three of clubs for a later run."


@pytest.mark.parametrize(
    ("name", "columns", "more", "move", "better", "habit"),
    [
        ("golf", ["3c"], {"waste": "2c", "stock": "9d"}, "draw", "3c", "hasty-draw"),
        ("golf", ["3c", "9c 3d"], {"waste": "2c"}, "3c", "3d", "wrong-card"),
        ("golf", ["Ac", "5c 4c 3c"], {"waste": "2c"}, "Ac", "3c 4c 5c", "short-run"),
        ("golf", ["3c"], {"waste": "2c", "stock": "4d"}, "3c", "draw 3c", "spent-link"),
        ("yukon", ["9h", "2d 8c", "Kd | 8s"], {}, "t2-t1", "t3-t1", "wrong-card"),
        ("yukon", ["Ad 9h", "2d 8c", "Tc"], {}, "t2-t1", "t1-t3", "buried-card"),
        ("bakers-dozen", ["9h", "8c", "2d 7c"], {}, "t2-t1", "t3-t2", "emptied-column"),
        ("easthaven", ["9h", "8c"], {"stock": "2c"}, "deal", "t2-t1", "early-deal"),
        ("forty-thieves", ["9h"], {"waste": "8h", "stock": "2c"}, "draw", "w-t1", "hasty-draw"),
        ("forty-thieves", ["2c 9h"], {"waste": "Kh"}, "t1-t2", "w-t2", "wasted-column"),
        ("scorpion", ["9h", "2c 8h"], {"stock": "2d"}, "deal", "t2-t1", "early-deal"),
    ],
)
def test_a_losing_move_is_given_its_habit(name, columns, more, move, better, habit):
    coaching = coaching_for(GAMES[name])
    assert coaching.habit_of(position_in(name, columns, more), move, better.split()) == habit
    assert habit in dict(coaching.habits)


def test_the_ordinary_hint_takes_the_longest_run_in_sight():
    game = GAMES["golf"]
    assert game.hint(table(game, "Ac", "5c 4c 3c", waste="2c")).move == "3c"


@pytest.mark.parametrize(
    ("name", "columns", "more", "move", "better", "habit"),
    [
        ("klondike", ["2c | 8c", "3c 4c | 8s", "9h"], {}, "t1-t3", "t2-t3", "shallow-pile"),
        ("klondike", ["2c | 8c", "3c 4c | 8s", "9h"], {}, "t2-t3", "t1-t3", None),
        ("klondike", ["9h"], {"waste": "8s", "stock": "2c"}, "w-t1", "draw", "needless-card"),
        ("klondike", ["9h", "9d"], {"waste": "8s"}, "w-t1", "w-t2", None),
        ("klondike", ["9h"], {"waste": "Ks", "stock": "2c"}, "w-t2", "draw", "wrong-king"),
        ("freecell", ["Ac 5h", "Ad 9d 4c"], {}, "t2-c1", "t1-c1", "wrong-dig"),
        ("freecell", ["Ac 5h", "Ad 9d 4c"], {}, "t1-c1", "t2-c1", None),
    ],
)
def test_of_two_like_moves_only_the_worse_has_a_habit(name, columns, more, move, better, habit):
    game = find_game(name)
    assert coaching_for(game).habit_of(table(game, *columns, **more), move, [better]) == habit
