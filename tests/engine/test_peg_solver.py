"""Peg Solitaire's solver against a plain search, and what its coach says."""

import os
import random

import pytest
from any_moves import reachable
from coached import LOST, WON, follow, request_for
from messages import worded
from pegs import HOLES, ends, late, names, pegs_of, problem

import solitaire
from solitaire import kernel
from solitaire.engine.games.peg import GAME
from solitaire.engine.games.peg.coach import COACHING
from solitaire.engine.words import say

EFFORT = int(os.environ.get("EFFORT", "1"))
SQUARE_BOARDS = ["english", "european"]


def verdict(state):
    return kernel.search(request_for(GAME, state), 200_000, megabytes=16)[0]


@pytest.mark.parametrize("board", HOLES)
def test_hints_win_from_each_usual_start(board):
    game = solitaire.new("peg", board=board)
    assert game.solve(None, nodes=20_000).verdict == "winnable"
    list(follow(game))
    assert game.status == "won"
    assert board != "english" or pegs_of(game) == ["d4"]


def test_the_european_board_is_lost_with_its_centre_empty():
    cards = " ".join(hole for hole in names("european") if hole != "d4")
    assert problem(cards, "european").solve(None, nodes=10).verdict == "unwinnable"


def test_every_position_of_the_triangle_has_the_plain_searchs_verdict():
    start = solitaire.new("peg", board="triangle")._history.state
    states = list(reachable(GAME, start, lambda state: frozenset(state.pegs)))
    assert len(states) == 3016
    for state in states:
        assert verdict(state) == (WON if ends("triangle", state.pegs) else LOST), state.pegs


@pytest.mark.parametrize("board", SQUARE_BOARDS)
def test_late_positions_have_the_plain_searchs_verdict_and_end_in_the_centre_if_they_can(board):
    chance, seen = random.Random(board), set()
    for turn in range(66 * EFFORT):
        pegs = late(board, 3 + turn % 11, chance)
        game, possible = problem(" ".join(pegs), board), ends(board, pegs)
        found = game.solve(None, nodes=200_000)
        assert found.verdict == ("winnable" if possible else "unwinnable"), pegs
        assert "d4" not in possible or found.moves[-1].endswith("d4"), pegs
        seen.add((found.verdict, "d4" in possible))
    assert len(seen) == 3


@pytest.mark.parametrize("board", SQUARE_BOARDS)
def test_a_larger_position_is_won_just_when_some_jump_leads_to_a_win(board):
    """These are too large for the plain search, and large enough for pagodas to do the work."""
    chance, seen = random.Random(board), set()
    for _ in range(12 * EFFORT):
        state = problem(" ".join(late(board, 18, chance)), board)._history.state
        after = {verdict(GAME.play(state, move)) for move in GAME.moves(state)}
        assert verdict(state) == (WON if WON in after else LOST), state.pegs
        seen |= after
    assert seen == {WON, LOST}


@pytest.mark.parametrize(
    ("cards", "line", "reason"),
    [
        ("d2 d3", "d2-d4", say("peg-wins", jumps=1, centre=True)),
        ("c2 c3 d4", "c2-c4 c4-e4", say("peg-wins", jumps=2, centre=False)),
        ("c1 c2 d3 e4", "c1-c3 e4-e2", say("peg-frees-corner")),
        ("d2 d3 d5", "d2-d4 d5-d3", say("peg-joins-lone-peg", hole="d5")),
        ("d2 d3 d5 d6", "d2-d4 d5-d3", say("peg-sets-up-jump", hole="d5", there=True)),
        ("d2 d3 b3 c3", "d2-d4 b3-d3", say("peg-clears-hole", to="d3", hole="b3", there=True)),
        ("d2 d3 e4 f4 c5 c6", "d2-d4 c6-c4 d4-b4", say("peg-lines-up", to="b4")),
        ("c2 c3 d4 e5 a3 b3", "c2-c4 c4-e4 e4-e6 a3-c3", say("peg-begins-run", jumps=3)),
    ],
)
def test_a_reason_tells_what_the_line_does(cards, line, reason):
    assert worded(COACHING.explain(problem(cards)._history.state, line.split()).text) == reason


def test_in_a_lost_game_the_hint_says_so_and_leaves_as_few_pegs_as_it_can():
    game = problem("d2 d3 d5 a3")
    assert game.hint() == solitaire.Hint(
        move="d2-d4",
        reason="can leave 2 pegs, the fewest possible, though the game can no longer be won",
    )


@pytest.mark.parametrize(
    ("cards", "move", "better", "habit"),
    [
        ("d2 d3 d5", "d3-d1", "d2-d4", "stranded-peg"),
        ("c2 c3 d1 e1 c5", "c3-c1", "c2-c4", "into-corner"),
        ("d2 d3 e1 e2 d5 d6", "d3-d1", "d2-d4", "outward-jump"),
        ("c4 d4 e5 e6 d1 d2 c3", "c4-e4", "d1-d3", "stranded-peg"),
        ("c4 d4 e5 e6 d1 d2 e3 f3", "c4-e4", "d1-d3", "edge-left-late"),
        ("d2 d3 d5 d6", "d2-d4", "d6-d4", None),
    ],
)
def test_a_losing_jump_is_given_the_habit_that_fits(cards, move, better, habit):
    assert COACHING.habit_of(problem(cards)._history.state, move, [better]) == habit
