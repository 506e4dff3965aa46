"""The matches' house rules, and what the table shows on request."""

import json

import pytest
from matches import HOUSE_RULES, MATCHES, hinted, states_of
from messages import refusal, worded
from test_crazy_eights import hand as eights
from test_hearts import BY_SUIT, HOLD, advice, played, position

import solitaire
from solitaire.engine.cards import DECK
from solitaire.engine.games import find_game
from solitaire.engine.games.crazy_eights import GAME as EIGHTS
from solitaire.engine.games.gin_rummy.rules import GinHand
from solitaire.engine.games.hearts import opponent
from solitaire.engine.games.hearts.rules import HeartsHand
from solitaire.engine.games.hearts.sight import Sight
from solitaire.engine.links import read_link
from solitaire.engine.words import say
from solitaire.english import english

JACK, ACTIONS, CHOICE = {"jack": "yes"}, {"actions": "yes"}, {"drawing": "choice"}


@pytest.mark.parametrize("name", MATCHES)
def test_a_house_rule_is_written_only_when_it_is_chosen(name):
    usual = json.loads(solitaire.new(name, deal=1).save())["rules"]
    assert set(usual) <= {"level", "players"}
    game = solitaire.load(hinted(name, 9, **HOUSE_RULES[name]).save())
    assert json.loads(game.save())["rules"] == usual | HOUSE_RULES[name]


def test_a_link_has_a_house_rule_only_in_a_game_that_has_it_and_an_apps_field_still_opens():
    assert read_link("?game=hearts&deal=2&goal=50", 1).rules["goal"] == 50
    assert read_link("?deal=24&goal=signup&action=open&actions=1", 1).deal == 24
    assert read_link("?goal=signup", 1) is None


@pytest.mark.parametrize(("name", "goal"), [("hearts", 50), ("gin-rummy", 50), ("gin-rummy", 150)])
def test_a_match_ends_at_its_own_goal(name, goal):
    sheet = hinted(name, 10_000, goal=goal).view()["sheet"]
    assert max(sheet["totals"]) >= goal > max(map(int.__sub__, sheet["totals"], sheet["rows"][-1]))
    assert f"ends at {goal}," in sheet["goal"]


def test_whoever_takes_the_jack_of_diamonds_scores_ten_less():
    for deal in range(1, 9):
        last = list(states_of("hearts", JACK, deal))[-1].hand
        end = last.play(last.moves()[0])
        plain = last.changed(rules={}, jack_taker=None).play(last.moves()[0]).outcome.points
        taker = next(trick.taker for trick in end.tricks if "Jd" in trick.cards)
        assert end.outcome.points == tuple(own - 10 * (at == taker) for at, own in enumerate(plain))


def test_a_moon_needs_no_jack_and_a_shooter_who_has_it_scores_for_it():
    hand = HeartsHand(BY_SUIT, JACK, HOLD)
    while not hand.outcome:
        hand = hand.play(hand.moves()[0])
    assert hand.outcome.points == (-10, 26, 26, 26)
    assert english(hand.outcome.words).endswith("The jack of diamonds goes to you.")


@pytest.mark.parametrize(("rules", "is_broken"), [({}, False), ({"queen": "yes"}, True)])
def test_the_queen_breaks_hearts_only_by_the_house_rule(rules, is_broken):
    assert played(position("Qs 2h 6c", rules=rules), "Qs").is_broken is is_broken


def test_opponents_take_a_jack_that_counts_and_do_not_throw_it_away():
    def casual(hand):
        return opponent.casual(Sight(hand, (0, 0, 0, 0)))

    for choose in (advice, casual):
        assert choose(position("Kd 2d 9c", "4d Jd 5d", rules=JACK)) == "Kd"
        assert choose(position("Jd 3d 2h", "9s Ts 4s", rules=JACK)) != "Jd"
    assert casual(position("Kd 2d 9c", "4d Jd 5d")) == "2d"


def oklahoma(upcard):
    own = ["Ac", "2c", "3c", "4d", "5d", "6d", "9h", "9s", "9c", "4h"]
    rest = [card for card in DECK[::-1] if card not in (*own, upcard)]
    hand = GinHand((*own, *rest[:10], upcard, *rest[10:]), {"oklahoma": "yes"}, 0)
    return played(hand, "pass pass draw")


@pytest.mark.parametrize(("upcard", "most"), [("4c", 4), ("3h", 3), ("Th", 10), ("Ah", 0)])
def test_in_oklahoma_the_first_upcard_limits_the_knock(upcard, most):
    hand = oklahoma(upcard)
    knock = "knock-" + hand.drawn
    assert (knock in hand.moves()) is (most >= 4)
    if most < 4:
        assert refusal(hand.play, knock) == say("gin-too-much", deadwood=4, most=most)


def test_in_oklahoma_a_spade_doubles_the_hand():
    plain, doubled = (each.play("knock-" + each.drawn) for each in map(oklahoma, ("5h", "5s")))
    assert doubled.outcome.points == tuple(2 * each for each in plain.outcome.points) != (0, 0)


def test_drawing_by_choice_needs_a_stock_and_the_turn_goes_on():
    hand = eights("5c 9d | Ks 3d", "5h", "Ac").changed(rules=CHOICE)
    assert hand.moves() == ["5c", "draw"]
    drawn = hand.play("draw")
    assert (drawn.turn, drawn.moves()) == (0, ["5c"])
    assert refusal(drawn.play, "draw") == say("eights-no-stock")


def test_a_two_is_paid_or_passed_on_and_not_even_an_eight_answers_it():
    hand = eights("2h 9d | 2s 8c 3d | 8d Kc 7c", "5h", "Ac Ad 4s 6s 7s").changed(rules=ACTIONS)
    owing = hand.play("2h")
    assert owing.moves() == ["2s", "draw"]
    assert refusal(owing.play, "8c-c") == say("eights-two-or-draw", count=2, may=True)
    paid = played(owing, "2s draw")
    assert (len(paid.held[2]), paid.turn, paid.owed, paid.suit) == (7, 0, 0, 3)


def test_a_debt_is_drawn_through_a_new_stock_and_no_further_than_the_cards_go():
    hand = eights("2h 9d 9c | Ks 3d", "5h", "Ac").changed(rules=ACTIONS)
    assert set(played(hand, "2h draw").held[1]) == {"Ks", "3d", "Ac", "5h"}
    assert len(played(hand.changed(shuffles=5), "2h draw").held[1]) == 3


@pytest.mark.parametrize(
    ("hands", "moves", "turn", "said"),
    [
        ("Qh 9h | Ks | 3d", "Qh", 2, "West misses a turn."),
        ("Qh 9h | Ks", "Qh", 0, "North misses a turn."),
        ("Ah 9h | Ks | 3d", "Ah", 2, "The play reverses."),
        ("Ah 9h | Kh 2c | 3h 3d", "Ah 3h", 1, "One card left."),
    ],
)
def test_a_queen_skips_and_an_ace_reverses(hands, moves, turn, said):
    *before, last = moves.split()
    hand = played(eights(hands, "5h", "Ac 4c").changed(rules=ACTIONS), " ".join(before))
    assert hand.play(last).turn == turn
    assert said in english(EIGHTS.narrate_move(hand, last, hand.play(last)))


@pytest.mark.parametrize("name", MATCHES)
def test_each_order_of_the_hand_has_every_card_that_is_in_no_meld(name):
    pile = next(each for each in hinted(name, 7).view()["piles"] if each["name"] == "hand")
    cards = {each["id"]: each["card"] for each in pile["pieces"][sum(pile.get("groups", ())) :]}
    by_suit, by_rank = ([cards[each] for each in pile["orders"][way]] for way in ("suit", "rank"))
    ranks = "23456789TJQKA" if name == "hearts" else "A23456789TJQK"
    assert by_suit == sorted(cards.values(), key=lambda c: ("cdsh".index(c[1]), ranks.index(c[0])))
    assert by_rank == sorted(by_suit, key=lambda card: ranks.index(card[0]))


def test_the_last_trick_and_the_discards_can_be_recalled():
    hearts, gin = hinted("hearts", 4), hinted("gin-rummy", 8, deal=3)
    rows = hearts.view()["recall"]["rows"]
    assert [row["cards"][0] for row in rows] == list(hearts._history.state.hand.tricks[-1].cards)
    assert sum(row["label"].startswith("Taken by") for row in rows) == 1
    discards = list(gin._history.state.hand.discards)
    assert gin.view()["recall"]["rows"][0]["cards"] == discards[::-1]


def test_a_strong_player_stops_a_moon_that_can_plainly_be_stopped():
    game = solitaire.new("hearts", deal=86)
    for move in ["8d+Ad+Jh", "Ac", "5c", "Js", "3c", "Tc", "3s", "6h", "9h"]:
        game.play(move)
    assert game._history.state.hand.points[2] > 0


def test_a_strong_player_names_no_suit_that_has_no_cards_left():
    spades = " ".join(card for card in DECK if card[1] == "s" and card[0] != "8")
    hand = eights("8s 3h 5c 7d | Ks 3d", spades + " 9c", "Ac").changed(suit=3, lacks=(None, 3))
    sight = find_game("crazy-eights").sight(hand, ())
    move = find_game("crazy-eights").opponent.strong(sight)
    assert move in ("8s-c", "8s-d", "8s-h")
    assert worded(EIGHTS.opponent.reason(sight, move))["$"] == "eights-keeps-suit"
