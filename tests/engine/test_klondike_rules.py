import pytest
from positions import DEAL_24, after, layout, position, winning_lines

import solitaire
from solitaire import IllegalMove
from solitaire.engine.cards import DECK
from solitaire.engine.games.klondike import GAME
from solitaire.engine.shuffle import LAST_DEAL, shuffled


def refusal(state, move):
    assert move not in GAME.moves(state)
    with pytest.raises(IllegalMove) as caught:
        GAME.play(state, move)
    return str(caught.value)


def pile(state, name):
    return next(each for each in GAME.view(state)["piles"] if each["name"] == name)


def test_seven_columns_of_one_to_seven_show_only_their_top_card_and_24_are_the_stock():
    piles = solitaire.new("klondike", cards=DEAL_24).view()["piles"]
    faces = {each["name"]: [piece.get("card") for piece in each["pieces"]] for each in piles}
    tops = ["5c", "9h", "Ac", "8c", "7d", "6s", "Kh"]
    columns = {f"t{down + 1}": [None] * down + [top] for down, top in enumerate(tops)}
    assert faces == {"s": [None] * 24, "w": [], "fc": [], "fd": [], "fh": [], "fs": [], **columns}


def test_deal_24_is_pysols():
    assert solitaire.new("klondike", deal=24).cards == DEAL_24


def test_the_shuffle_is_microsofts():
    assert " ".join(shuffled(1)[:8]) == "Jd 2d 9h Jc 5d 7h 7c 5h"


@pytest.mark.parametrize("deal", [1, 32000, LAST_DEAL])
def test_a_numbered_deal_is_a_whole_deck_whatever_the_rules(deal):
    cards = solitaire.new("klondike", deal=deal).cards
    assert sorted(cards.split()) == sorted(DECK)
    assert solitaire.new("klondike", deal=deal, draw=3, scoring="vegas").cards == cards


@pytest.mark.parametrize("card", ["8c", "8s"])
def test_columns_build_down_in_alternating_colours(card):
    assert after(position("9h", card), "t2-t1").columns[:2] == (("9h", card), ())


@pytest.mark.parametrize("card", ["8d", "8h", "7c", "9c", "Tc"])
def test_no_other_card_builds(card):
    assert refusal(position("9h", card), "t2-t1") == "Only a black eight goes on the nine of hearts"


def test_a_king_does_not_build_on_an_ace():
    assert refusal(position("Ah", "Kc"), "t2-t1") == "Nothing goes on an ace"


def test_a_face_up_run_moves_as_a_unit():
    assert after(position("9h", "8c 7d 6s"), "t2-t1x3").columns[0] == ("9h", "8c", "7d", "6s")


def test_the_lower_part_of_a_run_moves_as_a_unit():
    state = after(position("8s", "8c 7d 6s"), "t2-t1x2")
    assert state.columns[:2] == (("8s", "7d", "6s"), ("8c",))


def test_a_face_down_card_never_moves_even_if_it_continues_the_run():
    assert refusal(position("9h", "8c | 7d"), "t2-t1x2") == "Only face-up cards can move"


def test_only_a_king_or_a_kings_run_fills_an_empty_column():
    state = position("", "2c | Kh Qs", "Qd", waste="Kc")
    assert after(state, "t2-t1x2").columns[0] == ("Kh", "Qs")
    assert after(state, "w-t1").columns[0] == ("Kc",)
    assert refusal(state, "t3-t1") == "Only a king can fill an empty column"


def test_pointless_moves_are_listed_too():
    assert GAME.moves(position("Kh")) == [f"t1-t{number}" for number in range(2, 8)]


def test_an_uncovered_card_turns_up_by_itself():
    state = after(position("9h", "2c 3c | 8c"), "t2-t1")
    assert [piece.get("card") for piece in pile(state, "t2")["pieces"]] == [None, "3c"]


def test_no_card_turns_while_part_of_the_run_stays():
    assert after(position("8s", "2c | 8c 7d"), "t2-t1").face_down[1] == 1


def test_foundations_build_by_suit_from_the_ace():
    state = position("Ah", "2h", "2d", waste="3h")
    assert refusal(state, "t2-f") == "The ace of hearts must go home first"
    assert refusal(after(state, "t1-f"), "t3-f") == "The ace of diamonds must go home first"
    assert refusal(after(state, "t1-f"), "w-f") == "The two of hearts must go home first"
    assert after(state, "t1-f t2-f w-f").homes == (0, 0, 3, 0)


def test_cards_go_home_one_at_a_time():
    state = position("2h As", home="Ah")
    assert refusal(state, "t1-fx2") == "Cards go to a foundation one at a time"


def test_only_a_foundations_top_card_comes_back_and_only_where_it_builds():
    state = position("6c", "5s", home="5h")
    back = after(state, "fh-t1")
    assert (back.columns[0], back.homes) == (("6c", "5h"), (0, 0, 4, 0))
    assert refusal(state, "fh-t2") == "Only a red four goes on the five of spades"
    assert refusal(state, "fh-t1x2") == "Only the top card of a foundation can move"
    assert refusal(state, "fd-t1") == "That pile is empty"


def test_all_52_home_wins_and_ends_the_game():
    state = position("Ks", home="Kc Kd Kh Qs")
    won = after(state, "t1-f")
    assert (GAME.status(state), GAME.status(won), GAME.moves(won)) == ("playing", "won", [])
    assert refusal(won, "fs-t1") == "The game is already won"


@pytest.mark.parametrize(("draw", "waste"), [(1, ("2c",)), (3, ("2c", "3c", "4c"))])
def test_a_draw_turns_one_card_or_three(draw, waste):
    assert after(position(stock="2c 3c 4c 5c", draw=draw), "draw").waste == waste


def test_only_the_top_waste_card_plays():
    state = position("9h", waste="Ah 8c 4d", draw=3)
    assert GAME.moves(state) == ["recycle"]
    assert refusal(state, "w-t1x2") == "Only the top card of the waste can move"


def test_a_short_last_draw_shows_the_right_cards_before_and_after_one_is_played():
    drawn = after(position(stock="2c 3c 4c 5c Ah", draw=3), "draw draw")
    assert "Waste: 4c 5c Ah " in GAME.text(drawn)
    assert "Waste: 3c 4c 5c " in GAME.text(after(drawn, "w-f"))


def test_recycling_keeps_the_order():
    state = position(stock="2c 3c 4c 5c", draw=3)
    assert layout(after(state, "draw draw recycle")) == layout(state)


def test_the_card_that_is_drawn_is_the_top_piece_of_the_stock():
    state = GAME.start(GAME.shuffle(24, {}), GAME.variants.complete({}))
    top = pile(state, "s")["pieces"][-1]
    assert pile(GAME.play(state, "draw"), "w")["pieces"][-1]["id"] == top["id"]


def test_the_waste_is_recycled_only_when_the_stock_is_empty():
    assert refusal(position(stock="2c", waste="3c"), "recycle").startswith("The stock still has")
    assert refusal(position(waste="3c"), "draw") == "The stock is empty"
    assert refusal(position("2c"), "recycle") == "There are no cards left to draw"


@pytest.mark.parametrize(
    ("rules", "passes"),
    [
        ({"recycles": 0}, 1),
        ({"recycles": 3}, 4),
        ({"scoring": "vegas"}, 1),
        ({"scoring": "vegas", "draw": 3}, 3),
        ({"scoring": "vegas", "recycles": 1}, 2),
    ],
)
def test_limited_recycles_allow_one_pass_more_than_their_number(rules, passes):
    state = after(position(stock="2c", **rules), "draw" + " recycle draw" * (passes - 1))
    assert refusal(state, "recycle") == "There are no recycles left"


def test_the_default_is_draw_one_with_unlimited_recycles():
    assert GAME.variants.read({}) == {"draw": 1, "recycles": None, "scoring": "standard"}
    assert "recycle" in GAME.moves(position(waste="2c", recycled=10_000))


def test_the_stock_shows_a_recycle_mark_while_one_remains_and_is_spent_after():
    def shown(moves):
        state = after(position(stock="Ac", recycles=1), moves)
        counters, stock = GAME.view(state)["counters"], pile(state, "s")
        return counters["stock"], counters["recycles"], stock["mark"], stock["note"]

    assert shown("") == (1, 1, "", "1 card, 1 recycle left")
    assert shown("draw") == (0, 1, "recycle", "empty, 1 recycle left")
    assert shown("draw recycle draw") == (0, 0, "spent", "spent")
    assert shown("draw w-f") == (0, 1, "spent", "spent")


@pytest.mark.parametrize("move", ["", "t1-t2x1", "t1-t2x", "t8-t1", "t1-w", "t1-fh", "f-t1", "s-w"])
def test_an_unreadable_move_is_told_from_an_illegal_one(move):
    assert "is not a move" in refusal(position("8c", "9h"), move)


@pytest.mark.parametrize("line", winning_lines(), ids=lambda line: line[0][:5])
def test_a_known_winning_line_wins_and_is_never_called_stuck(line):
    cards, rules, moves = line
    game = solitaire.new("klondike", cards=cards, **rules)
    for move in moves:
        assert game.status == "playing"
        assert game.hint() is not None
        game.play(move)
    assert game.status == "won"
