"""The learned judge behind Klondike's fair hints and its chance of winning."""

import random
import shutil
import subprocess
from statistics import fmean

import pytest
from tables import with_unseen_shuffled

import solitaire
from scripts.fair_games import solver_for
from scripts.klondike import __main__ as training
from solitaire.engine.coach.chance import chance_of, estimate
from solitaire.engine.coach.solver import SOLVE
from solitaire.engine.games.klondike import GAME

SOLVER = solver_for("klondike")


def with_the_stock_seen(deal, draw):
    game = solitaire.new(deal=deal, draw=draw)
    for _ in range(24 // draw):
        game.play("draw")
    return game._history.state


def played_out(state, moves):
    for move in moves:
        state = GAME.play(state, move)
    return state


@pytest.mark.parametrize(("draw", "won_by_fair_hints"), [(1, 0.77), (3, 0.56)])
def test_the_first_chance_is_about_what_fair_hints_win_and_is_lower_in_lost_deals(
    draw, won_by_fair_hints
):
    chances = {"winnable": [], "unwinnable": [], "unknown": []}
    for deal in range(5001, 5081):
        state = with_the_stock_seen(deal, draw)
        chances[SOLVER.solve(state, 3000, SOLVE).verdict].append(chance_of(SOLVER, state))
    every = [chance for some in chances.values() for chance in some]
    assert fmean(every) == pytest.approx(won_by_fair_hints, abs=0.07)
    assert fmean(chances["unwinnable"]) < fmean(chances["winnable"]) - 0.03


@pytest.mark.parametrize("draw", [1, 3])
def test_following_a_fair_hint_keeps_the_chance_until_the_turned_card_is_looked_at(draw):
    changes = []
    for deal in range(5001, 5009):
        masked, unseen = SOLVER.coaching.masked(with_the_stock_seen(deal, draw))
        moves = SOLVER.plan(masked, unseen).moves
        twin = with_unseen_shuffled(masked, random.Random(deal))
        after = estimate(SOLVER, played_out(masked, moves), unseen)
        assert after == estimate(SOLVER, played_out(twin, moves), unseen, 1)
        changes.append(after - estimate(SOLVER, masked, unseen))
    assert fmean(map(abs, changes)) < 0.02


def test_fair_hints_give_up_only_where_no_order_of_the_hidden_cards_could_win():
    ends = 0
    for deal in range(5001, 5005):
        state = with_the_stock_seen(deal, 3)
        while (seen := SOLVER.coaching.masked(state))[1] and (moves := SOLVER.plan(*seen).moves):
            state = played_out(state, moves)
        if seen[1]:
            ends += 1
            assert SOLVER.solve(state, 100_000).verdict == "unwinnable"
            assert estimate(SOLVER, *seen) < 0.002
    assert ends


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs GCC")
def test_the_trainer_learns_and_makes_as_many_weights_as_the_kernel_has(tmp_path):
    program, weights = tmp_path / "train", tmp_path / "weights"
    training.build(program)

    def share_won(rate):
        command = [program, "3", "4000", rate, weights]
        lines = subprocess.check_output(command, text=True).splitlines()
        return fmean(float(line.split("lately ")[1].split("%")[0]) for line in lines[2:])

    assert share_won("0") + 3 < share_won("0.006")
    count = 2 * weights.stat().st_size // 4
    assert f"== {count} " in (training.FOLDER / "weights.c").read_text(encoding="utf-8")
