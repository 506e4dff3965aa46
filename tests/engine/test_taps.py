"""Which moves one tap makes."""

import pytest

from solitaire.engine.page.table import Table


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider", "pyramid", "peg"])
def test_a_plain_move_is_legal_and_a_double_tap_is_refused_only_with_no_move(name):
    table = Table()
    view = table.deal("game", name, {}, 5)["view"]
    for _ in range(60):
        for picks in view["plainMoves"]:
            table.play([picks], False)
            table.undo()
        for piece in {each["picks"][0] for each in view["moves"]} - {"s"}:
            assert table.play_best(piece, False)["moves"] == table.undo()["moves"] + 1
        if view["status"] != "playing":
            break
        view = table.play([table.hint()["hint"]["picks"]], False)["view"]
