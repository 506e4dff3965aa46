import os
import random

import pytest
from coached import LOST, WON, request_for
from mahjongs import NAMES, dealt, faces_by_point, plainly_clears, remainder, stacked
from messages import worded

import solitaire
from solitaire import kernel
from solitaire.engine.coach import Coach, turning_point
from solitaire.engine.coach.solver import SOLVE, Solver
from solitaire.engine.games.mahjong import GAME
from solitaire.engine.games.mahjong.coach import COACHING
from solitaire.engine.words import say, sentences
from solitaire.english import english

EFFORT = int(os.environ.get("EFFORT", "1"))


def verdict(state):
    return kernel.search(request_for(GAME, state), COACHING.most_nodes)[0]


def test_verdicts_agree_with_a_search_of_every_order():
    solver, wins = Solver(GAME, kernel.search), []
    for seed in range(100 * EFFORT):
        state = remainder(seed, 8 + 2 * (seed % 7))
        wins.append(plainly_clears(faces_by_point(state)))
        assert solver.solve(state, 10_000).verdict == ("winnable" if wins[-1] else "unwinnable")
    assert 0.2 < sum(wins) / len(wins) < 0.8


@pytest.mark.parametrize("name", NAMES)
def test_every_deal_can_be_cleared_and_no_pair_leads_from_a_loss_to_a_win(name):
    solver, chance, losses = Solver(GAME, kernel.search), random.Random(1), 0
    for deal in range(1, 1 + 8 * EFFORT):
        state = dealt(deal, name)
        assert solver.solve(state, COACHING.most_nodes, SOLVE).verdict == "winnable"
        while GAME.status(state) == "playing" and verdict(state) == WON:
            state = GAME.play(state, chance.choice(GAME.moves(state)))
        if GAME.status(state) == "playing":
            assert {verdict(GAME.play(state, move)) for move in GAME.moves(state)} == {LOST}
            losses += 1
    assert losses


def test_a_fair_hint_does_not_depend_on_the_hidden_tiles():
    for deal in range(1, 4):
        state = dealt(deal)
        hidden = [place for place in range(144) if state.is_hidden(place)]
        tiles = list(state.tiles)
        for place, other in zip(hidden, hidden[::-1], strict=True):
            tiles[place] = state.tiles[other]
        games = [solitaire.new("mahjong", cards=" ".join(each)) for each in (state.tiles, tiles)]
        assert games[0].hint(peek=False) == games[1].hint(peek=False) is not None


def test_a_hint_says_which_of_three_to_keep_and_the_wrong_two_have_their_habit():
    state = stacked(b1="D1", m1="D1", e2="D1 D1")
    advice = Coach(GAME, kernel.search).adviser.advise(state, True)
    kept = {"b1+e2": "row 1, column 13", "e2+m1": "row 1, column 2"}[advice.moves[0]]
    assert advice.reason == say("mahjong-frees-none", uncovered=1)
    assert kept in english(advice.aside)
    assert COACHING.habit_of(state, "b1+m1", []) == "stacked-twins"
    assert english(COACHING.harm(state, "b1+m1", ["e2+m1", "b1+e2"])) == (
        "It left the other two of that kind in one stack. "
        "A win pairs the one of dots at row 2, column 5 and its twin at row 1, column 13."
    )
    crossed = {"b1": "D1", "m1": "D1", "e2": "B1 D1", "h2": "D1 B1"}
    assert COACHING.habit_of(stacked(**crossed), "b1+m1", []) == "wrong-two"
    assert COACHING.habit_of(stacked(**crossed | {"e2": "D1 B1"}), "b1+m1", []) == "hasty-pair"


def test_the_coach_says_what_a_pair_frees_for_the_next_and_when_a_win_had_to_wait():
    state = stacked(b1="D1", c1="B1", d1="C1", m8="D1", b8="B1", h6="C1", e2="D1 C2", h2="D1 C2")
    reason = worded(COACHING.explain(state, ["b1+m8", "b8+c1"]).text)
    assert reason == say("mahjong-frees-for-next", tile=say("mahjong-tile", tile="B1"))
    harm = worded(COACHING.harm(state, "b1+m8", ["e2+h2", "b1+e2", "h2+m8", "b8+c1", "d1+h6"]))
    assert harm == sentences(say("mahjong-win-waits"))
    assert COACHING.harm(state, "b1+m8", ["e2+h2"]) is None


def test_a_review_finds_the_first_loss_and_the_way_back_the_latest():
    games = (solitaire.new("mahjong", deal=deal) for deal in range(1, 99))
    for game in games:
        while game.moves() and not (game.status == "stuck" and "shuffle" in game.history):
            game.play(game.moves()[-1])
        if game.status == "stuck" and "shuffle" in game.history:
            break
    history, shuffled = game._history, game.history.index("shuffle")
    first = game.review()
    assert first.losing_move < shuffled
    assert "lost the game, but for a shuffle" in first.summary
    coach, known = Coach(GAME, kernel.search), turning_point.unexplored(history, latest=True)
    while coach.explore(history, known):
        pass
    assert known["winnable"] > shuffled
    assert [verdict(history.state_after(known[end])) for end in ("winnable", "lost")] == [WON, LOST]
    history.rewind(first.losing_move + 1)
    assert game.hint().reason.endswith("can no longer be won without a shuffle")
