"""Reviews, on games with a planted losing move."""

import pytest
from positions import position

import solitaire
from solitaire.engine.games.klondike.coach import COACHING


def verdict(game):
    return game.solve(None, nodes=5000).verdict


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
    assert habit is None or habit in dict(COACHING.habits)
