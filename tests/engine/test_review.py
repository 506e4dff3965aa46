"""Reviews, on games with a planted losing move."""

import random

import pytest
from positions import RULE_SETS, label, position

import solitaire
from solitaire import kernel
from solitaire.engine.coach import Coach
from solitaire.engine.games.klondike import GAME
from solitaire.engine.games.klondike.coach import COACHING


def verdict(game):
    return game.solve(None, nodes=5000).verdict


def planted(deal, rules):
    """A winning line, left by one move that loses, and then played on. With that move's index."""
    game, chance = solitaire.new(deal=deal, **rules), random.Random(deal)
    for index, good in enumerate(game.solve(None, nodes=5000).moves[:60]):
        for move in game.moves() if index >= deal % 20 else ():
            game.play(move)
            if kernel.search([0, 0, *COACHING.position(game._history.state)], 2000)[0] == 2:
                while game.moves() and len(game.history) < index + 40:
                    game.play(chance.choice(game.moves()))
                return game, index
            game.undo()
        game.play(good)
    return None


@pytest.mark.parametrize("rules", RULE_SETS[:5], ids=label)
def test_the_planted_move_is_found_and_the_better_line_wins(rules):
    games = filter(None, (planted(deal, rules) for deal in range(1, 99)))
    for game, index in [next(games) for _ in range(3)]:
        history, review = game.history, game.review()
        assert (review.losing_move, game.history) == (index, history)
        assert review.summary.startswith(f"Move {index + 1} lost the game")
        assert review.cause in ("mistake", "bad luck")
        while len(game.history) > index:
            game.undo()
        for move in review.better:
            game.play(move)
        assert game.status == "won"


def test_no_move_is_blamed_in_a_game_that_is_won_or_open_or_never_winnable():
    game = solitaire.new(deal=24)
    game.play("draw")
    assert "can still be won" in game.review().summary
    for move in game.solve().moves:
        game.play(move)
    hopeless = solitaire.new(deal=12)
    hopeless.play("draw")
    assert "never let the win slip" in game.review().summary
    assert "never have been won" in hopeless.review().summary
    for review in (game.review(), hopeless.review()):
        assert (review.losing_move, review.better, review.cause) == (None, [], None)


def test_where_the_solver_cannot_tell_the_review_claims_only_what_was_proved():
    game, index = next(filter(None, (planted(deal, {"draw": 3}) for deal in range(10, 99))))
    doubtful = COACHING.position(game._history.state_after(index + 1))

    def with_a_blind_spot(request, nodes):
        return (0, nodes, []) if request[2:] == doubtful else kernel.search(request, nodes)

    found = Coach(GAME, with_a_blind_spot).review(game._history)
    assert (found["losingMove"], found["cause"]) == (None, None)
    assert f"could be won after move {index}, and was lost by move" in found["summary"][0]
    blind = Coach(GAME, lambda _, nodes: (0, nodes, [])).review(solitaire.new(deal=1)._history)
    assert blind["summary"] == ["The solver can't tell whether this game could be won."]


def test_drawing_past_an_ace_that_never_comes_back_is_a_mistake():
    game = solitaire.new(deal=264, recycles=0)
    assert game.cards.split()[28][0] == "A"
    for _ in range(3):
        game.play("draw")
    review = game.review()
    assert (review.losing_move, review.cause, review.habit) == (1, "mistake", "overlooked-waste")
    assert "A waste card overlooked" in review.summary


def test_a_choice_between_twins_that_only_a_hidden_card_decides_is_bad_luck():
    """Either five can go on the six, and nothing that shows tells them apart."""
    causes = []
    for deal in range(1, 3000):
        game = solitaire.new(deal=deal, draw=3)
        rivals = [move for move in game.moves() if move[-2:] == game.moves()[0][-2:] != "-f"]
        depths = sorted(int(move[1]) for move in rivals if move != "draw")
        if len(depths) == 2 and depths[0] > 3 and depths[1] - depths[0] == 1:
            game.play(rivals[1])
            if verdict(game) == "unwinnable" and (review := game.review()).losing_move == 0:
                causes.append((review.cause, review.habit))
    assert causes.count(("bad luck", None)) > len(causes) / 2


@pytest.mark.parametrize(
    ("state", "move", "better", "habit"),
    [
        (position("5h", "2c | 4s", home="4h"), "t1-f", "t2-t1", "early-home"),
        (position("", "2c | Kh", waste="Ks"), "w-t1", "t2-t1", "wrong-king"),
        (position("6c", waste="5h", stock="9d", draw=3), "draw", "w-t1", "overlooked-waste"),
        (position("6c", "2c | 5h", waste="9d", recycles=1), "recycle", "t2-t1", "wasted-recycle"),
        (position("6c", "2c | 5h", "5d"), "t3-t1", "t2-t1", "idle-run"),
        (position("6c", "2c | 5h", "3c | 5d"), "t3-t1", "t2-t1", None),
    ],
)
def test_a_habit_is_named_where_one_fits(state, move, better, habit):
    assert COACHING.habit_of(state, move, better.split()) == habit
    assert habit is None or habit in [name for name, _, _ in COACHING.habits]
