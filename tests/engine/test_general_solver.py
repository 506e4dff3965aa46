"""The solver that is told the rules as data. The rules replay each win, so losses need checking."""

import csv
import os
import random
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from described import GAMES
from made_up_patiences import can_be_won, made_up
from tables import cards_named, unseen_cards, with_unseen_shuffled

from scripts.grades import rule_sets
from solitaire import kernel
from solitaire.engine.coach.deals import grade
from solitaire.engine.coach.hints import Adviser
from solitaire.engine.coach.solver import GRADE, SOLVE, TIDY, Solver
from solitaire.engine.games import find_game
from solitaire.engine.patience.general import GeneralCoaching
from solitaire.english import english

EFFORT = int(os.environ.get("EFFORT", "1"))
with (Path(__file__).parents[2] / "bench/deals/patiences.tsv").open() as file:
    KNOWN = list(csv.DictReader(file, delimiter="\t"))
every_game = pytest.mark.parametrize("name", GAMES)


def solver_for(game, most_nodes=20_000, megabytes=kernel.LEAST_MEGABYTES):
    def search(request, nodes):
        return kernel.search(request, min(nodes, most_nodes), megabytes=megabytes)

    return Solver(game, search, GeneralCoaching(game))


def verdict(game, position, nodes=3000):
    return solver_for(game).solve(position, nodes, SOLVE).verdict


def dealt(game, deal, **rules):
    return game.start(game.shuffle(deal, rules), rules)


def winnable(game):
    starts = (dealt(game, deal) for deal in range(1, 99))
    return next(start for start in starts if verdict(game, start, 10_000) == "winnable")


def test_under_any_description_a_search_of_every_move_finds_no_win_in_a_proved_loss():
    found = Counter()
    # Each of the first four has a win that a careless rule for safe cards would lose.
    for seed in [616, 1866, 13139, 26124, *range(400 * EFFORT)]:
        game, position = made_up(seed)
        said = verdict(game, position)
        found[can_be_won(game, position, 200 * EFFORT) if said == "unwinnable" else said] += 1
        assert True not in found, seed
    assert min(found[False], found["winnable"]) > 150


@every_game
def test_no_move_leads_from_a_proved_loss_to_a_win(name):
    game, chance, checked = GAMES[name], random.Random(name), 0
    for deal in range(1, 1 + 40 * EFFORT):
        position = dealt(game, deal)
        while (moves := game.moves(position)) and chance.random() < 0.97:
            position = game.play(position, chance.choice(moves))
        if checked < 6 * EFFORT and verdict(game, position, 500) == "unwinnable":
            checked += 1
            assert "winnable" not in [
                verdict(game, game.play(position, move), 500) for move in moves
            ]
    assert checked


@pytest.mark.parametrize("name", sorted({row["game"] for row in KNOWN} - {"forty-thieves"}))
def test_no_deal_that_solvitaire_wins_is_called_lost_and_most_are_decided(name):
    game, rows = GAMES[name], [row for row in KNOWN if row["game"] == name][: 12 * EFFORT]
    found = [verdict(game, game.start(row["cards"], {}), 20_000) for row in rows]
    assert ("winnable", "unwinnable") not in zip(
        (row["verdict"] for row in rows), found, strict=True
    )
    assert found.count("unknown") < len(rows) / 3


@pytest.mark.parametrize(("name", "rules"), [("klondike", {"draw": 3}), ("freecell", {"cells": 1})])
def test_it_agrees_with_the_tuned_solvers(name, rules):
    game, pairs = find_game(name), Counter()
    for start in (dealt(game, deal, **rules) for deal in range(1, 1 + 40 * EFFORT)):
        pairs[
            verdict(game, start), Solver(game, kernel.search).solve(start, 50_000, SOLVE).verdict
        ] += 1
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0
    assert min(pairs["winnable", "winnable"], pairs["unwinnable", "unwinnable"]) > 1


def test_running_out_of_memory_gives_no_verdict():
    game = GAMES["forty-thieves"]
    solver = solver_for(game, most_nodes=10**9)
    found = [solver.solve(dealt(game, deal), 10**9, SOLVE) for deal in (1, 2, 3)]
    assert any(each.verdict == "unknown" and each.nodes < 10**6 for each in found)


@every_game
def test_following_hints_wins_and_no_reason_names_an_unseen_card(name):
    game = GAMES[name]
    position, adviser = winnable(game), Adviser(solver_for(game))
    while advice := adviser.advise(position, peek=True):
        assert english(advice.reason).startswith("This ")
        if name != "forty-thieves":  # There an unseen card's twin may be in sight.
            assert not cards_named([advice.reason, advice.aside]) & set(unseen_cards(position))
        position = game.play(position, advice.moves[0])
    assert game.status(position) == "won"


def test_under_any_description_a_tidied_line_wins_and_is_no_longer():
    saved = 0
    for game, position in map(made_up, range(200 * EFFORT)):
        rough, tidy = (solver_for(game).solve(position, 3000, task) for task in (SOLVE, TIDY))
        assert rough.verdict == tidy.verdict
        assert len(tidy.moves) <= len(rough.moves)
        saved += len(rough.moves) - len(tidy.moves)
    assert saved > 0


@pytest.mark.parametrize("name", ["yukon", "forty-thieves", "bakers-game", "bakers-dozen"])
def test_a_tidied_line_moves_the_same_cards_twice_running_only_to_turn_one_up(name):
    game = GAMES[name]

    def moved(position, move):
        made = position.layout.read(position, move)
        return position.ids[made.source][-made.count], position.hidden

    for deal in range(1, 9):
        found = solver_for(game).solve(dealt(game, deal), 5000)
        for one, other in pairwise(zip(found.states, found.moves, strict=True)):
            assert "draw" in (one[1], other[1]) or moved(*one) != moved(*other)


def test_trying_plans_on_samples_wins_more_than_taking_the_one_that_looks_best():
    game = GAMES["canfield"]

    def wins(nodes, deal):
        position, adviser = dealt(game, deal), Adviser(solver_for(game, nodes))
        while (advice := adviser.advise(position, peek=False)) and position.unseen():
            for move in advice.moves:
                position = game.play(position, move)
        return not position.unseen() and verdict(game, position) == "winnable"

    plain, sampled = (sum(wins(nodes, deal) for deal in range(1, 31)) for nodes in (1, 6000))
    assert sampled > plain > 0


def test_every_set_of_rules_has_its_grades():
    for game in GAMES.values():
        for rules in rule_sets(game):
            hard, easy = GeneralCoaching(game).grade_bounds(dealt(game, 1, **rules))
            assert 0 <= hard < easy <= 100


@pytest.mark.parametrize("name", ["tripeaks", "yukon", "eight-off"])
def test_each_grade_has_about_a_third_of_the_winnable_deals(name):
    game = GAMES[name]
    starts = [dealt(game, deal) for deal in range(1, 76)]
    found = Counter(
        grade(solver_for(game), start) for start in starts if verdict(game, start) == "winnable"
    )
    assert min(found[level] for level in ("easy", "medium", "hard")) > found.total() / 6


@pytest.mark.parametrize("name", [name for name in GAMES if dealt(GAMES[name], 1).unseen()])
def test_fair_hints_come_to_an_end_and_never_depend_on_an_unseen_card(name):
    game, chance = GAMES[name], random.Random(name)
    position, adviser = dealt(game, 3), Adviser(solver_for(game, 2000))
    for count in range(1000):
        if count % 20 == 0:
            twins = position, with_unseen_shuffled(position, chance)
            one, other = (Adviser(solver_for(game, 2000)).advise(each, False) for each in twins)
            assert (one and vars(one)) == (other and vars(other))
        if not (advice := adviser.advise(position, peek=False)):
            return
        position = game.play(position, advice.moves[0])
    pytest.fail("The hints go round in circles")


@pytest.mark.parametrize("name", ["yukon", "canfield", "tripeaks"])
def test_grading_plays_the_real_cards(name):
    game = GAMES[name]
    solver = solver_for(game, most_nodes=10**6)
    assert len({solver.tally(GRADE, dealt(game, deal), [])[0] for deal in range(1, 9)}) > 2
