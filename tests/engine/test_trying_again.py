"""Going back to a position of the game, though it has been played over."""

import pytest
from test_table import LINE, linked, play

from solitaire.engine.errors import Refusal


def test_trying_again_returns_to_a_line_that_was_undone_and_played_over():
    table = linked([])
    play(table, LINE[:6])
    table.go_back(2)
    play(table, [next(m for m in table.frame(2)["moves"] if m["move"] != LINE[2])["move"]])
    scene = table.try_again(LINE[:5])
    assert table.attempt.history.played == LINE[:5]
    assert (scene["moves"], table.attempt.undos) == (5, 2)


def test_trying_again_on_the_line_that_stands_can_be_redone():
    table = linked(LINE[:6])
    assert table.try_again(LINE[:3])["canRedo"]


def test_moves_that_break_the_rules_leave_the_game_as_it_is():
    table = linked(LINE[:6])
    with pytest.raises(Refusal):
        table.try_again([*LINE[:2], "t1-t1"])
    assert (table.attempt.history.played, table.attempt.undos) == (LINE[:6], 0)
