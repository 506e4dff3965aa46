import pytest
from positions import RULE_SETS, after, played, position

from solitaire import IllegalMove
from solitaire.engine.cards import NAME
from solitaire.engine.games.klondike import GAME

TABLE = position("2c | 9h 8c 7d", "8s", "9d", "", "Ad", stock="4c", waste="5c 6c", home="2h")


def picks(*names, state=TABLE):
    return [state.setup.ids.get(name, name) for name in names]


@pytest.mark.parametrize(
    ("touched", "move"),
    [
        (["s"], "draw"),
        (["4c"], "draw"),
        (["7d", "t2"], "t1-t2"),
        (["7d", "8s"], "t1-t2"),
        (["8c", "9d"], "t1-t3x2"),
        (["6c", "2c"], "w-t1"),
        (["Ad", "fs"], "t5-f"),
        (["Ad", "Ah"], "t5-f"),
        (["2h", "t4"], "fh-t4"),
    ],
)
def test_picks_mean_the_move_that_the_player_had_in_mind(touched, move):
    assert GAME.interpret(TABLE, picks(*touched)) == move


def test_a_tap_on_the_empty_stock_recycles():
    assert GAME.interpret(after(TABLE, "draw"), ["s"]) == "recycle"


@pytest.mark.parametrize(
    ("touched", "why"),
    [
        (["2c"], "Only face-up cards can move"),
        (["2c", "t2"], "Only face-up cards can move"),
        (["5c"], "Only the top card of the waste can move"),
        (["Ah", "t2"], "Only the top card of a foundation can move"),
        (["7d"], "Choose a place for the seven of diamonds"),
        (["7d", "w"], "Cards can't go to the stock or the waste"),
        (["7d", "4c"], "Cards can't go to the stock or the waste"),
        (["t1"], "Choose a card to move"),
        (["t4"], "Only a king can fill an empty column"),
        (["fc"], "A foundation starts with its ace"),
    ],
)
def test_picks_that_mean_no_move_are_told_why(touched, why):
    with pytest.raises(IllegalMove, match=why):
        GAME.interpret(TABLE, picks(*touched))


def test_a_card_buried_deeper_than_any_run_is_refused_in_plain_words():
    state = position("2c 3c 4c | Kh Qs Jh Ts 9h 8s 7h 6s 5h 4s 3h 2s")
    with pytest.raises(IllegalMove, match="Only face-up cards can move"):
        GAME.play(state, GAME.interpret(state, picks("2c", "t2")))


def test_the_picks_of_each_listed_move_mean_that_move():
    for state in played(3, RULE_SETS[2]):
        for listed in GAME.view(state)["moves"]:
            assert GAME.interpret(state, listed["picks"]) == listed["move"]


def test_a_double_tap_means_the_foundation():
    assert GAME.home_move(TABLE, *picks("Ad")) == "t5-f"


def test_a_single_tap_prefers_the_foundation():
    assert GAME.best_move(position("Ad", "2c"), *picks("Ad")) == "t1-f"


def test_more_taps_try_each_column_in_turn():
    state = position("9h", "", "9d", "3c | 8c")
    moves = []
    for _ in range(3):
        moves.append(GAME.best_move(state, *picks("8c")))
        state = after(state, moves[-1])
    assert moves == ["t4-t1", "t1-t3", "t3-t1"]


def test_a_tap_leaves_a_king_that_already_heads_a_column():
    assert GAME.best_move(position("2c | Kh Qs"), *picks("Kh")) == "t1-t2x2"
    with pytest.raises(IllegalMove, match="The king of hearts has nowhere to go"):
        GAME.best_move(position("Kh Qs"), *picks("Kh"))


def test_a_tap_on_a_card_of_the_stock_draws():
    assert GAME.best_move(TABLE, *picks("4c")) == "draw"


@pytest.mark.parametrize("tap", [GAME.best_move, GAME.home_move])
def test_no_refusal_names_a_face_down_card(tap):
    with pytest.raises(IllegalMove) as caught:
        GAME.play(TABLE, tap(TABLE, *picks("2c")))
    assert NAME["2c"] not in str(caught.value)
