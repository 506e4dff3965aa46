"""The chance of winning: what it may depend on, what it promises, and how it is fitted."""

import json
import math
import random
from statistics import fmean

import mahjongs
import pyramids
import pytest
from described import GAMES
from interpreters import in_micropython
from tables import table, with_unseen_shuffled

import solitaire
from bench.chances import Forecasts, brier_skill, calibration_error
from scripts import fair_games, logistic
from scripts.fair_games import solver_for
from solitaire import kernel
from solitaire.engine.coach.chance import chance_of, estimate, row_for
from solitaire.engine.coach.chance_weights import WEIGHTS
from solitaire.engine.coach.solver import Solver
from solitaire.engine.games import NAMES, find_game

SOLVED = [name for name in NAMES if find_game(name).has_solver]


def midway(name, moves, deal=1, **rules):
    """After so many of the rules' ordinary hints, or as many as leave it in play."""
    game = solitaire.new(name, deal=deal, **rules)
    history = game._history
    while len(history.played) < moves and game.status == "playing":
        game.play(history.game.hint(history.state).move)
    if game.status != "playing":
        game.undo()
    return game


def masked_start(name, deal=1, **rules):
    return solver_for(name).coaching.masked(midway(name, 0, deal, **rules)._history.state)


HIDING = [name for name in SOLVED if masked_start(name)[1]]


def with_other_unseen(name, state, chance):
    if name != "mahjong":
        return with_unseen_shuffled(state, chance)
    tiles, places = list(state.tiles), [place for place in range(144) if state.is_hidden(place)]
    for place, other in zip(places, chance.sample(places, len(places)), strict=True):
        tiles[place] = state.tiles[other]
    return state.rearranged(tiles, state.shuffles)


@pytest.mark.parametrize("name", HIDING)
def test_shuffling_the_unseen_cards_never_changes_the_chance(name):
    solver, luck = solver_for(name), random.Random(name)
    for moves in (0, 12):
        state = midway(name, moves)._history.state
        twin = with_other_unseen(name, state, luck)
        assert solver.coaching.key(twin) != solver.coaching.key(state)
        assert 0 < chance_of(solver, state) == chance_of(solver, twin) < 1


@pytest.mark.parametrize("name", ["klondike", "freecell", "yukon", "bakers-dozen"])
def test_hints_and_searches_that_came_before_never_change_the_chance(name):
    game = midway(name, 0)
    first = game.chance()
    game.hint(), game.hint(peek=False), game.solve(None, nodes=50_000)
    assert game.chance() == first == chance_of(solver_for(name), game._history.state)


def test_micropython_asks_the_same_questions_and_gives_the_same_chance():
    script = """
from solitaire.engine import record
from solitaire.engine.coach.chance import chance_of
from solitaire.engine.coach.solver import Solver

def run(case):
    def kernel(request, nodes):
        assert [request, nodes] == case["asked"]
        return case["answer"]

    history = record.from_data(case["save"])
    return chance_of(Solver(history.game, kernel), history.state)
"""
    cases, chances = [], []

    def noting(request, nodes):
        cases[-1].update(asked=[request, nodes], answer=kernel.search(request, nodes))
        return cases[-1]["answer"]

    for game in [*(midway(name, 5) for name in SOLVED), midway("klondike", 5, draw=3, recycles=1)]:
        cases.append({"save": json.loads(game.save())})
        chances.append(chance_of(Solver(game._history.game, noting), game._history.state))
    assert in_micropython(script, cases) == chances


@pytest.mark.parametrize("name", sorted(set(NAMES) - set(SOLVED)))
def test_a_game_with_no_solver_has_no_chance(name):
    with pytest.raises(ValueError, match="solver"):
        solitaire.new(name, deal=1).chance()


def test_with_nothing_unseen_the_chance_is_the_verdict_and_doubt_is_neither_end():
    found = set()
    for deal in range(1, 13):
        game = solitaire.new("beleaguered-castle", deal=deal)
        verdict = game.solve(None, nodes=solver_for("beleaguered-castle").coaching.brief_nodes)
        found.add((verdict.verdict, game.chance()))
    undecided = WEIGHTS["beleaguered-castle"][0][1]
    assert found == {("winnable", 1), ("unwinnable", 0), ("unknown", undecided)}
    assert all(0 < row[1] < 1 for rows in WEIGHTS.values() for row in rows)


@pytest.mark.parametrize("name", HIDING)
def test_the_unseen_cards_may_be_those_of_any_earlier_move(name):
    """From the deal to a win, and to a dead end."""
    solver, game = solver_for(name), find_game(name)
    for deal in range(1, 60):
        masked, unseen = masked_start(name, deal)
        # Any deal will do that is won with its cards in this order.
        start = masked if name != "mahjong" else midway(name, 0, deal)._history.state
        if (found := solver.solve(start, solver.coaching.brief_nodes)).moves:
            break
    for state in found.states[1 :: len(found.states) // 3]:
        assert 0 < estimate(solver, state, unseen) < 1
    assert estimate(solver, game.play(found.states[-1], found.moves[-1]), unseen) == 1
    for _ in range(40):
        if hint := game.status(masked) == "playing" and game.hint(masked):
            masked = game.play(masked, hint.move)
    assert 0 < estimate(solver, masked, unseen) <= 1


@pytest.mark.parametrize("name", ["golf", "canfield", "forty-thieves", "pyramid"])
def test_a_card_that_was_just_drawn_can_still_count_as_unseen(name):
    solver, (masked, unseen) = solver_for(name), masked_start(name)
    starts = masked, with_unseen_shuffled(masked, random.Random(3))
    drawn = [solver.game.play(start, "draw") for start in starts]
    shown = "s" if name == "pyramid" else "w"
    assert drawn[0].top(shown) != drawn[1].top(shown)
    one, other = (fmean(estimate(solver, each, unseen, n) for n in range(6)) for each in drawn)
    assert one == pytest.approx(other, abs=0.06)


@pytest.mark.parametrize("name", ["tripeaks", "easthaven", "mahjong"])
def test_each_round_is_on_other_samples(name):
    assert len({estimate(solver_for(name), *masked_start(name), n) for n in range(3)}) > 1


@pytest.mark.parametrize(
    ("name", "state"),
    [
        # The ace needs a two, and none is left.
        ("golf", table(GAMES["golf"], "Ac", "5c", waste="4c", stock="6d 9d 4d")),
        # The queen's only ace lies under it.
        ("pyramid", pyramids.position("Ac / Qc --", stock="2c Jc 3c Tc", recycles=2)),
        # Both of the twos are in one stack.
        ("mahjong", mahjongs.stacked(g4="B2 C3 B2 C3", b1="D1", c1="D1", b8="D1", c8="D1")),
    ],
)
def test_a_position_that_is_lost_on_every_deal_is_given_next_to_nothing(name, state):
    solver = solver_for(name)
    assert 0 < estimate(solver, *solver.coaching.masked(state)) < 0.01


def test_a_dead_end_that_no_unseen_card_could_mend_is_given_next_to_nothing():
    game = solitaire.new("scorpion", deal=3)
    solver, luck = solver_for("scorpion"), random.Random(1)
    while game.status == "playing":
        game.play(luck.choice(game.moves()))
    game.undo()
    twins = [with_unseen_shuffled(game._history.state, luck) for _ in range(50)]
    assert {solver.solve(twin, 5000).verdict for twin in twins} == {"unwinnable"}
    assert 0 < game.chance() < 0.01


def test_every_game_has_rows_with_a_weight_for_each_omen():
    assert list(WEIGHTS) == SOLVED
    for name, rows in WEIGHTS.items():
        for row in rows:
            solver = solver_for(name)
            starts = [masked_start(name, deal, **row[0]) for deal in range(1, 4)]
            assert row_for(name, starts[0][0]) is row
            counts = [1 + len(solver.omens(*start, 0)) if start[1] else 0 for start in starts]
            assert len(row[2]) == max(counts)


def test_other_rules_take_the_row_that_agrees_best(monkeypatch):
    keys = [{"draw": 1}, {"draw": 3}, {"draw": 1, "recycles": 0}]
    monkeypatch.setitem(WEIGHTS, "klondike", [(key, 0.5, ()) for key in keys])
    for draw, recycles, place in ((1, 7, 0), (3, 0, 1), (1, 0, 2)):
        masked = masked_start("klondike", draw=draw, recycles=recycles)[0]
        assert row_for("klondike", masked)[0] == keys[place]


def test_the_chance_foretells_what_fair_hints_win():
    solver, games = solver_for("tripeaks"), []
    for game in fair_games.played("tripeaks", {}, range(1, 11)):
        chances = [chance_of(solver, state) for state in fair_games.positions(game)]
        games.append(Forecasts(chances, game.status == "won"))
    assert brier_skill(games) > 0.1


def test_kept_games_are_not_played_again(tmp_path, monkeypatch):
    kept = tmp_path / "games.jsonl"
    first = fair_games.played("golf", {"wrap": "yes"}, range(1, 3), kept)
    monkeypatch.delattr(solitaire.Game, "hint")
    again = fair_games.played("golf", {"wrap": "yes"}, range(1, 3), kept)
    assert [game.history for game in again] == [game.history for game in first]
    assert fair_games.deals_kept("golf", {"wrap": "yes"}, 1, kept) == range(1, 3)
    assert not fair_games.deals_kept("golf", {}, 1, kept)


def test_a_fit_finds_the_weights_that_made_its_cases_and_with_none_keeps_to_its_prior():
    cases = []
    for term in range(-3, 4):
        chance = 1 / (1 + math.exp(-0.5 - 2 * term))
        cases += [([1, term], True, 1000 * chance), ([1, term], False, 1000 * (1 - chance))]
    assert logistic.fit(cases, [0, 0], [10, 10]) == pytest.approx([0.5, 2], abs=0.001)
    assert logistic.fit([], [1, -1], [1, 1]) == [1, -1]


def test_the_benchmark_scores_forecasts_as_they_are_defined():
    games = [Forecasts([0.75, 0.95], True), Forecasts([0.75], False), Forecasts([0.15], False)]
    assert calibration_error(games) == pytest.approx((2 * 0.25 + 0.05 + 0.15) / 4)
    squares = 0.25**2 + 0.05**2 + 0.75**2 + 0.15**2
    assert brier_skill(games) == pytest.approx(1 - squares / 4 / 0.25)
