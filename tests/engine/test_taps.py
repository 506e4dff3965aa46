"""Which moves one tap makes."""

import pytest

import solitaire
from solitaire.engine.page.hints import advice_of
from solitaire.engine.page.table import Table
from solitaire.engine.words import say


def pile(name, *cards):
    pieces = [{"id": card, "card": card} for card in cards]
    return {"name": name, "pieces": pieces, "free": len(cards)}


def plain(source, *places):
    card = source["pieces"][-1]["id"]
    view = {
        "piles": [source, *places],
        "moves": [{"picks": [card, each["name"]]} for each in places],
    }
    moves = solitaire.new()._history.game.plain_moves(view)
    return moves[0][1] if moves else None


@pytest.mark.parametrize(
    ("places", "chosen"),
    [
        ([pile("t2", "8h"), pile("fs", "6s")], "fs"),
        ([pile("t2", "8h"), pile("t3", "8d")], None),
        ([pile("t2", "8h"), pile("t3", "8s")], "t3"),
        ([pile("t2", "8s"), pile("t3", "9s", "8s")], "t3"),
        ([pile("t2"), pile("c1"), pile("t3", "8d")], "t3"),
        ([pile("t2"), pile("c1"), pile("c2")], "c1"),
        ([pile("t2"), pile("t3")], "t2"),
    ],
)
def test_a_tap_takes_the_best_kind_of_place_unless_that_leaves_a_choice(places, chosen):
    assert plain(pile("t1", "Kd", "7s"), *places) == chosen


def test_a_tap_neither_takes_a_card_from_home_nor_swaps_one_empty_place_for_another():
    assert plain(pile("fs", "7s"), pile("t2", "8h")) is None
    assert plain(pile("t1", "Ks"), pile("t2")) is None
    assert plain(pile("c1", "Ks"), pile("c2")) is None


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


def test_a_hint_that_speaks_of_a_column_has_it_numbered():
    table = Table()
    move = table.deal("game", "spider", {}, 1)["view"]["moves"][0]["move"]
    advice = advice_of([move], say("spider-helps-to-empty", column=10))
    assert table.hint(advice)["hint"]["tags"] == {"t10": "10"}
