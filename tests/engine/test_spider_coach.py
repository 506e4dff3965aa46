"""Spider's solver, and what the coach makes of it."""

import itertools
import os
import random
from statistics import fmean

import pytest
from coached import LOST, WON, bare_verdict, follow, request_for
from spiders import can_be_won, late_position, table
from tables import with_unseen_shuffled

import solitaire
from scripts import spider_network
from solitaire import kernel
from solitaire.engine.cards import RANKS
from solitaire.engine.coach import Coach, deals
from solitaire.engine.coach.chance import estimate
from solitaire.engine.coach.choices import until_news, weigh
from solitaire.engine.coach.solver import SOLVE, Solver
from solitaire.engine.games.spider import GAME
from solitaire.engine.games.spider.coach import COACHING
from solitaire.english import english

EFFORT = int(os.environ.get("EFFORT", "1"))
SOLVER = Solver(GAME, kernel.search)
EVERY_LEVEL = pytest.mark.parametrize("suits", [1, 2, 4])


def verdict(state, nodes=2500):
    return kernel.search(request_for(GAME, state), nodes)[0]


def spades(highest, lowest):
    ranks = RANKS[RANKS.index(lowest) : RANKS.index(highest) + 1]
    return " ".join(rank + "s" for rank in reversed(ranks))


@EVERY_LEVEL
def test_the_solver_wins_ordinary_deals_by_lines_that_the_rules_replay(suits):
    for deal in range(1, 1 + 6 * EFFORT):
        start = solitaire.new("spider", deal=deal, suits=suits)._history.state
        assert SOLVER.solve(start, COACHING.most_nodes, SOLVE).verdict == "winnable"


def test_each_loss_that_the_solver_reports_is_borne_out_by_a_plain_search():
    states = [late_position(seed) for seed in range(400 * EFFORT)]
    lost = [state for state in states if verdict(state, nodes=600) == LOST]
    plain = [can_be_won(state, most=200 * EFFORT) for state in lost]
    assert True not in plain
    assert plain.count(False) >= 10
    assert any(state.cards["s"] for state in lost)
    for state in lost[::2]:
        assert WON not in [verdict(GAME.play(state, move)) for move in GAME.moves(state)]


def test_the_solver_fills_the_columns_before_a_deal_and_keeps_enough_cards_to_do_so():
    """Finishing the run at once would leave three cards for ten columns."""
    state = table(spades("K", "2"), "As", spades("K", "J"), stock=spades("T", "A"))
    assert GAME.status(GAME.play(state, "t2-t1")) == "stuck"
    assert verdict(GAME.play(state, "t2-t1")) == LOST
    assert SOLVER.solve(state, 50_000).moves.index("deal") >= 7


@EVERY_LEVEL
def test_hints_win_with_no_idle_move(suits):
    game = solitaire.new("spider", deal=2, suits=suits)
    told = list(follow(game, most=200))
    assert game.status == "won"
    for state, hint in told:
        if hint.reason == "turns a hidden card":
            assert GAME.play(state, hint.move).hidden != state.hidden
    # No position is a single move from one that came two moves before it.
    for (state, _), (later, _) in zip(told, told[2:], strict=False):
        assert later.columns() not in [
            GAME.play(state, move).columns() for move in GAME.moves(state)
        ]


@EVERY_LEVEL
def test_fair_hints_end_the_game_and_shuffling_the_unseen_cards_never_changes_one(suits):
    game, chance = solitaire.new("spider", deal=1, suits=suits), random.Random(2)
    states = [state for state, _ in follow(game, peek=False)]
    assert game.status == "won" or (suits > 1 and not states[-1].cards["s"])
    for state in states[::10]:
        # A new coach each time, which has no line to remember.
        told = [
            vars(Coach(GAME, kernel.search).adviser.advise(each, peek=False))
            for each in (state, with_unseen_shuffled(state, chance))
        ]
        assert told[0] == told[1]


def test_samples_deal_again_the_cards_that_a_move_has_just_shown():
    """The masked stock begins with kings and queens, which are far worse than a random deal."""
    masked, unseen = COACHING.masked(solitaire.new("spider", deal=1, suits=2)._history.state)
    after = GAME.play(masked, "deal")
    assert estimate(SOLVER, after, unseen) > estimate(SOLVER, *COACHING.masked(after))


def start_of(deal, suits):
    return COACHING.masked(solitaire.new("spider", deal=deal, suits=suits)._history.state)


def test_more_suits_make_for_a_worse_chance():
    one, two, four = (
        fmean(estimate(SOLVER, *start_of(d, n)) for d in (1, 2, 3)) for n in (1, 2, 4)
    )
    assert one > 0.9 > two > 0.6 > four > 0.15


def test_dealing_with_cards_still_to_turn_is_told_from_noise_as_the_worse_choice():
    weighings = []
    for deal in range(1, 5):
        masked, unseen = start_of(deal, 4)
        hinted = until_news(SOLVER, masked, unseen, SOLVER.plan(masked, unseen).moves)[0]
        weighings.append(weigh(SOLVER, GAME.play(masked, "deal"), hinted, unseen))
    assert all(each.yours < each.other for each in weighings)
    assert sum(each.is_clear for each in weighings) >= 3


@pytest.mark.parametrize("nodes", [30, 3000, 20_000])
def test_a_plan_ends_as_the_first_card_shows_however_soon_its_budget_runs_out(nodes, monkeypatch):
    monkeypatch.setattr(COACHING, "plan_nodes", nodes)
    for deal in range(1, 4):
        masked, unseen = start_of(deal, 2)
        line = SOLVER.plan(masked, unseen).moves
        end, count = until_news(SOLVER, masked, unseen, line)
        assert count == len(line)
        assert COACHING.masked(end)[1] != unseen


def test_with_no_stock_and_no_way_to_a_hidden_card_the_chance_is_next_to_nothing():
    columns = ["2s 4s | As", "6s 8s | 3s", "Ts Qs | 5s", "2h 4h | 7s", "6h 8h | 9s", "Th Qh | Js"]
    state = table(*columns, "Ah 3h | Ks", "5h | Kh", "7h | 9h", "Jh")
    assert estimate(SOLVER, *COACHING.masked(state)) < 0.01


@pytest.mark.skipif(EFFORT == 1, reason="compiles the whole kernel with the system's compiler")
def test_the_trainer_takes_up_the_network_as_it_is_shipped():
    rows = spider_network.trained(games=1, seed=1, afresh=False)
    assert spider_network.as_source(rows) == spider_network.NETWORK.read_text(encoding="utf-8")


def test_a_last_deal_made_too_soon_is_found_by_the_review():
    def planted(deal):
        game = solitaire.new("spider", deal=deal, suits=4)
        line = game.solve(None, nodes=20_000).moves
        for move, following in itertools.pairwise(line):
            game.play(move)
            if following != "deal" and "deal" in game.moves():
                game.play("deal")
                if not game._history.state.cards["s"] and bare_verdict(game, 500) == LOST:
                    return game
                game.undo()
        return None

    game = next(filter(None, map(planted, range(1, 99))))
    index, review = len(game.history) - 1, game.review()
    assert review.losing_move == index
    assert (review.cause, review.habit) in [("mistake", "early-deal"), ("bad luck", None)]
    game.undo()
    for move in review.better:
        game.play(move)
    assert game.status == "won"


@pytest.mark.parametrize("suits", [2, 4])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_proved_deal_of_each_grade_is_among_the_first_few(suits, level):
    assert deals.find_deal(SOLVER, {"suits": suits}, level, 1, 12)


@pytest.mark.parametrize(
    ("state", "line", "reason"),
    [
        (table("2c | 9h", "Ts"), "t1-t2", "turns a hidden card"),
        (table("9h", "Ts"), "t1-t2", "empties a column"),
        (table("2c 9h 8h", "Jh Th"), "t1-t2x2", "makes a run of 4 hearts"),
        (table(spades("K", "2"), "5h As"), "t2-t1", "completes a run of spades, from king to ace"),
        (
            table("2c 4d 9h", "Ts", "5c"),
            "t1-t2 t1-t3",
            "frees the four of diamonds, which will go on the five of clubs",
        ),
        (
            table("4d 9h", "Ts", "Kc 3d"),
            "t1-t2 t3-t1",
            "uncovers the four of diamonds: the three of diamonds will go on it",
        ),
        (
            table("2c | 5d 4d 9h", "Ts", "6c"),
            "t1-t2 t1-t3x2",
            "digs towards a hidden card in column 1",
        ),
        (
            table("4d 9h", *["Kc"] * 8, stock=spades("T", "A")),
            "t1-t10 deal",
            "fills an empty column, as you must before a deal",
        ),
        (
            table(*["Kc"] * 10, stock=spades("T", "A")),
            "deal",
            "brings the last cards into play",
        ),
    ],
)
def test_each_reason_says_what_the_line_does(state, line, reason):
    assert english(COACHING.explain(state, line.split()).text) == f"This {reason}."


@pytest.mark.parametrize(
    ("state", "move", "better", "habit"),
    [
        (table("2c | 9h", "Ts"), "deal", "t1-t2", "early-deal"),
        (table("2c | Kh", "Ts", "9s"), "t1-t4", "t3-t2", "wasted-column"),
        (table("Th 9h", "Ts", "2c | 9s"), "t1-t2", "t3-t2", "broken-run"),
        (table("2c | 9h", "Ts", "Th"), "t1-t2", "t1-t3", "off-suit"),
        (table("2c | Kh", "3c | Ks"), "t1-t4", "t2-t4", None),
        (table("2c | 9h", "Ts", "Tc"), "t1-t2", "t1-t3", None),
    ],
)
def test_a_habit_is_named_where_one_fits(state, move, better, habit):
    assert COACHING.habit_of(state, move, better.split()) == habit
    assert habit is None or habit in dict(COACHING.habits)
