import pytest
from positions import RULE_SETS, after, label, made_up, position
from tables import in_short, where

from solitaire.engine.games.klondike import GAME
from solitaire.engine.history import begin

FILLERS = ("4c | 5h", "6c | 5d", "7c | 3h", "9c | 3d")


def test_hints_prefer_turning_a_card_then_a_safe_card_home_then_freeing_a_column_then_the_stock():
    state = position("Qs", "Kd", "2h As", "3s | 8c", "9d", *FILLERS[:2], stock="7h")
    moves = []
    for _ in range(4):
        moves.append(GAME.hint(state).move)
        state = after(state, moves[-1])
    assert moves == ["t4-t5", "t3-f", "t1-t2", "draw"]


def test_the_hint_turns_a_card_in_the_column_that_hides_most():
    assert GAME.hint(position("2c | 8c", "3c 4c | 8s", "9h")).move == "t2-t3"


def test_the_hint_frees_a_column_for_a_waiting_king():
    state = position("8c 7d", "2c | 9h", "3c | Kd", *FILLERS, stock="Jh")
    hint = GAME.hint(state)
    assert (hint.move, in_short(hint.reason)) == ("t1-t2x2", "klondike-frees")
    assert GAME.hint(after(state, hint.move)).move == "t3-t1"


def test_the_hint_draws_rather_than_send_home_a_card_that_may_be_needed():
    assert GAME.hint(position("6c 5h", stock="Jh", home="4h")).move == "draw"


def test_the_hint_plays_the_waste_before_drawing_again():
    assert GAME.hint(position("9h", waste="8c", stock="Jh")).move == "w-t1"


@pytest.mark.parametrize("rules", RULE_SETS, ids=label)
def test_following_hints_never_loops_and_ends_only_in_won_or_stuck(rules):
    first = 1000 * RULE_SETS.index(rules) + 1
    starts = [begin(GAME, rules, deal, None).state for deal in range(first, first + 8)]
    endings = set()
    for state in starts + [made_up(seed, rules) for seed in range(first, first + 25)]:
        seen = set()
        while hint := GAME.hint(state):
            # The first pass may be repeated once: it is what shows the player the stock.
            place = where(state), state.recycled > 0
            assert place not in seen
            assert GAME.status(state) == "playing"
            seen.add(place)
            state = GAME.play(state, hint.move)
        endings.add(GAME.status(state))
    assert endings == {"won", "stuck"}
