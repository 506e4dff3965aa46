"""How a move compares with the hint."""

import json
import random
import re

import pytest
from coached import planted_games
from positions import position
from tables import cards_named, unseen_cards, with_unseen_shuffled
from test_table import linked, play

import solitaire
from solitaire import kernel
from solitaire.engine.coach import Coach
from solitaire.engine.coach.comparing import Comparer
from solitaire.engine.coach.hints import Advice
from solitaire.engine.errors import Refusal
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.page import advising, coaches
from solitaire.engine.page.table import Table
from solitaire.english import english

KLONDIKE = find_game("klondike")


@pytest.fixture(autouse=True)
def connected():
    coaches.connect(lambda text: json.dumps(kernel.search(*json.loads(text))))


def answer(game):
    return english(advising.compare(game.save(), True, False, [])["answer"])


def told(state, move, line, basis="winnable", search=kernel.search):
    advice = Advice(basis, line.split(), {})
    return english(Comparer(Coach(KLONDIKE, search), state, advice).answer(move).words)


@pytest.mark.parametrize("name", ["klondike", "freecell", "pyramid", "mahjong", "peg", "golf"])
def test_a_losing_move_is_called_so_and_the_next_is_not_blamed(name):
    game, index = next(planted_games(name, {}))
    while len(game.history) > index + 1:
        game.undo()
    found = advising.compare(game.save(), True, False, [])
    assert found["answer"]["all"][0]["$"] == "compare-loses"
    assert (found["count"], found["isWorse"]) == (index, True)
    if game.status == "playing":
        game.play(game.moves()[-1])
        assert answer(game).startswith(("Neither move wins", "This is the hint's move"))


@pytest.mark.parametrize("name", [name for name in NAMES if find_game(name).has_solver])
def test_in_every_game_the_hints_own_move_is_known_whether_held_or_played(name):
    game = solitaire.new(name, deal=2)
    move = advising.hint(game.save(), True, False)["moves"][0]
    first = next(each["picks"][0] for each in game.view()["moves"] if each["move"] == move)
    if first != "s":
        held = advising.compare(game.save(), True, False, [first])
        assert english(held["answer"]) == "This is the hint's move."
    game.play(move)
    assert answer(game) == "This is the hint's move."


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("klondike", r"It needs a (red|black) \w+ to go on"),
        ("spider", r"It needs an? \w+ to go on"),
        ("bakers-dozen", r"It needs an? \w+ to go on"),
        ("russian", r"It needs the \w+ of \w+ to go on"),
        ("pyramid", r"needs an? \w+ to make 13"),
        ("mahjong", "No free tile matches"),
        ("peg", "That peg has no"),
    ],
)
def test_a_piece_with_no_move_is_told_what_it_lacks(name, why):
    game = solitaire.new(name, deal=2)
    view = game.view()
    picked = {pick for each in view["moves"] for pick in each["picks"]}
    tops = [
        pile["pieces"][-1]
        for pile in view["piles"]
        if pile["free"] or (name == "peg" and pile["pieces"])
    ]
    idle = next(top for top in tops if top["id"] not in picked and top.get("card", "-")[0] != "K")
    found = advising.compare(game.save(), True, False, [idle["id"]])
    assert re.search(why, english(found["answer"]))
    assert found["yours"] is None


def test_a_move_that_only_comes_sooner_or_takes_longer_still_wins():
    state = position("Kc Qh", "Ks", "Kh Qc", "Kd Qs", "Qd", home="Jc Jd Jh Js")
    line = "t1-f t3-f t4-f t5-f t1-f t2-f t3-f t4-f"
    assert told(state, "t4-f", line) == "This is as good: hints would play it soon anyway."
    assert told(state, "t1-t2", line).endswith("the same position 1 move sooner.")


def test_what_the_solver_cannot_tell_is_not_guessed():
    state = position("Kc Qh", "Ks", "Kh Qc", "Kd Qs", "Qd", home="Jc Jd Jh Js")

    def blind(_, nodes):
        return 0, nodes, []

    assert told(state, "t1-t2", "t1-f", search=blind).startswith("Not sure. The hint wins")
    assert told(state, "t1-t2", "t1-f", "unknown", blind).endswith("if either move wins.")
    assert told(state, "t1-t2", "t1-f", "unknown").startswith("This wins.")


def test_a_fair_comparison_gives_both_chances_and_never_rests_on_an_unseen_card():
    game = solitaire.new(deal=264, recycles=0)
    game.play("draw")
    state, answers = game._history.state, []
    for each in (state, with_unseen_shuffled(state, random.Random(1))):
        teacher = Coach(KLONDIKE, kernel.search)
        advice = teacher.adviser.advise(each, peek=False)
        answers.append(Comparer(teacher, each, advice).answer("draw").words)
    assert answers[0] == answers[1]
    verdict = answers[0]["all"][0]
    assert (verdict["$"], verdict["yours"] < verdict["other"]) == ("compare-worse", True)
    assert not cards_named(answers[0]) & set(unseen_cards(state))


def test_another_empty_cell_is_the_same_move():
    game = solitaire.new("freecell", deal=5)
    while "-c" not in (move := advising.hint(game.save(), True, False)["moves"][0]):
        game.play(move)
    game.play([each for each in game.moves() if each.startswith(move[:4])][-1])
    assert game.history[-1] != move
    assert answer(game) == "This is the hint's move."


def test_the_last_move_is_the_players_own_and_there_must_be_one():
    table = Table()
    table.deal("first", "klondike", {"recycles": 0}, 264)
    with pytest.raises(Refusal, match="Make a move"):
        advising.compare(table.save(), True, True, [])
    assert play(table, ["draw"], tidy=True)["moves"] > 1
    assert advising.compare(table.save(), True, True, [])["count"] == 0


def test_a_hint_that_speaks_of_a_column_has_it_numbered():
    game = solitaire.new("spider", deal=2, suits=4)
    while "column " not in english((advice := advising.hint(game.save(), True, False))["reason"]):
        game.play(advice["moves"][0])
    number = re.search(r"column (\d+)", english(advice["reason"]))[1]
    assert advice["tags"] == {f"t{number}": number}


def test_a_hint_is_counted_once_however_often_it_is_shown():
    table = linked([])
    table.hint(), table.hint()
    assert table.attempt.hints == 1
    table.count_hint()
    table.hint(None, True)
    play(table, ["draw"])
    assert (table.attempt.hints, table.attempt.hinted) == (2, [0])
