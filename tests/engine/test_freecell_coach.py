"""The coach's words in FreeCell. test_coaching.py has what it promises in every game."""

import pytest
from coached import follow, planted_games
from freecell_positions import position
from tables import name_of

import solitaire
from solitaire import kernel
from solitaire.engine.coach.deals import find_deal
from solitaire.engine.coach.solver import Solver
from solitaire.engine.games.freecell import GAME
from solitaire.engine.games.freecell.coach import COACHING
from solitaire.english import english


def test_following_hints_wins_and_whatever_they_foretell_comes_true():
    for deal in range(1, 9):
        game = solitaire.new("freecell", deal=deal)
        told = list(follow(game))
        assert game.status == "won"
        for place, (state, hint) in enumerate(told):
            events = COACHING.events(state, game.history[place:])
            if hint.reason.endswith("will go home"):
                assert any(name_of(each.card) in hint.reason for each in events if each.goes_home)
            if " will go on " in hint.reason:
                pairs = [
                    (name_of(each.card), name_of(top))
                    for each in events
                    if (top := each.before.top(each.target))
                ]
                assert any(card in hint.reason and onto in hint.reason for card, onto in pairs)


@pytest.mark.parametrize("cells", [0, 1, 2, 3, 5, 6])
def test_with_any_number_of_cells_each_grade_has_deals_and_hints_win_them(cells):
    solver, rules = Solver(GAME, kernel.search), {"cells": cells}
    for grade in ("easy", "medium", "hard"):
        game = solitaire.new("freecell", deal=find_deal(solver, rules, grade, 1, 9000), **rules)
    list(follow(game))
    assert game.status == "won"


def test_a_fair_hint_is_the_usual_one_as_nothing_is_hidden():
    game = solitaire.new("freecell", deal=617)
    assert game.hint(peek=False) == game.hint()


def test_a_lost_deal_is_called_lost_and_no_move_is_blamed():
    game = solitaire.new("freecell", deal=11982)
    assert game.hint().reason.endswith("can no longer be won")
    game.play(game.hint().move)
    assert "never have been won" in game.review().summary


def test_a_losing_move_is_never_bad_luck():
    game, _ = next(planted_games("freecell", {}))
    assert game.review().cause == "mistake"


@pytest.mark.parametrize(
    ("state", "line", "reason"),
    [
        (position("9c Ah"), "t1-f", "is safe, as no card needs to build on it"),
        (position("9c 5h", home="4h"), "t1-f", "gets another card home"),
        (position("9c 5h", "6h", home="4h"), "t1-f t2-f", "lets the six of hearts follow it home"),
        (position("9c 5h"), "t1-c1", "uncovers the nine of clubs"),
        (position("Ac 5h"), "t1-c1 t1-f", "uncovers the ace of clubs, which will go home"),
        (
            position("Ac 8h 5h", "9c"),
            "t1-c1 t1-t2 t1-f",
            "digs for the ace of clubs, which will go home",
        ),
        (
            position("Kc 8h 5h", "9c"),
            "t1-c1 t1-t2",
            "uncovers the eight of hearts, which will go on the nine of clubs",
        ),
        (
            position("9c 2d 5h", "8h"),
            "t1-c1 t1-c2 t2-t1",
            "digs for the nine of clubs: the eight of hearts will go on it",
        ),
        (position("8h 5h", "9c"), "t1-c1 t1-t2", "helps to empty a column"),
        (position("8h", "9c"), "t1-t2", "empties a column"),
        (
            position("8h", "9c", cells="Ks"),
            "t1-t2 c1-t1",
            "empties a column for the king of spades",
        ),
        (position("9c", cells="8h"), "c1-t1", "frees a cell"),
        (
            position("9c", "7s", cells="8h"),
            "c1-t1 t2-t1",
            "frees a cell, and makes a place for the seven of spades",
        ),
    ],
)
def test_each_reason_says_what_the_line_does(state, line, reason):
    assert english(COACHING.explain(state, line.split()).text) == f"This {reason}."


def test_a_card_that_could_go_home_but_is_needed_is_pointed_out():
    state = position("5h", "9d 4s", home="4h")
    aside = COACHING.explain(state, ["t2-t1"]).aside
    assert english(aside) == "Keep the five of hearts: the four of spades will go on it."


@pytest.mark.parametrize(
    ("state", "move", "better", "habit"),
    [
        (position("5h", "9d 4s", home="4h"), "t1-f", "t2-t1", "early-home"),
        (position("5h", "9d 4s", cells="Kc Kd"), "t2-c3", "t2-t1", "full-cells"),
        (position("5h", "9d 4s", cells="Kc Kd"), "t2-c3", "t1-c3", None),
        (position("5h", "9d 4s", "9c Ah", cells="Kc Kd"), "t2-c3", "t3-f t1-c3", None),
        (position("5h", "9d 5s", home="4h 4s"), "t1-f", "t2-f", None),
        (position("5h", "9d 4s"), "t2-c3", "t2-t1", None),
        (position("", "9d 4s", cells="Kc"), "t2-t1", "c1-t1", "wasted-column"),
        (position("", "9d 4s", cells="Kc"), "t2-t1", "t2-t3", None),
        (position("Ac 5h", "9d 4s"), "t2-t1", "t1-c1", "buried-card"),
        (position("Kc 5h", "9d 4s"), "t2-t1", "t1-c1", None),
    ],
)
def test_a_habit_is_named_where_one_fits(state, move, better, habit):
    assert COACHING.habit_of(state, move, better.split()) == habit
    assert habit is None or habit in dict(COACHING.habits)
