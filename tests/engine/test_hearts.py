import random

import pytest
from messages import refusal, worded

import solitaire
from solitaire.engine.cards import DECK
from solitaire.engine.errors import quote
from solitaire.engine.games.hearts import GAME, opponent
from solitaire.engine.games.hearts.rules import HeartsHand, Trick, in_order
from solitaire.engine.games.hearts.sight import SURE, Sight
from solitaire.engine.history import begin
from solitaire.engine.words import say
from solitaire.english import english

# Clubs for the player, diamonds for West, hearts for North and spades for East.
BY_SUIT = tuple(sorted(DECK, key=lambda card: card[1]))
PASSES = "2c+3c+4c 2d+3d+4d 2h+3h+4h 2s+3s+4s"
HOLD = 3


def played(hand, moves):
    for move in moves.split():
        hand = hand.play(move)
    return hand


def position(own, trick="", gone="2c 3c 4c 5c", **fields):
    """The player is to move. East led the tricks that are `gone`, and the others hold the rest."""
    own, trick, gone = own.split(), tuple(trick.split()), tuple(gone.split())
    rest = [card for card in DECK if card not in (*own, *trick, *gone)]
    return HeartsHand(DECK, {}, HOLD).changed(
        held=(in_order(own), *(in_order(rest[seat::3]) for seat in range(3))),
        turn=0,
        leader=-len(trick) % 4,
        trick=trick,
        tricks=tuple(Trick(3, gone[first : first + 4]) for first in range(0, len(gone), 4)),
        **fields,
    )


def advice(hand, totals=(0, 0, 0, 0)):
    return opponent.strong(Sight(hand, totals))


def to_pass(own):
    return HeartsHand((*own.split(), *(card for card in DECK if card not in own)), {}, 0)


@pytest.mark.parametrize(("number", "received"), [(0, "s"), (1, "d"), (2, "h"), (4, "s")])
def test_three_cards_pass_left_then_right_then_across(number, received):
    after = played(HeartsHand(BY_SUIT, {}, number), PASSES)
    assert [card for card in after.held[0] if card[1] != "c"] == [n + received for n in "234"]
    assert "2c" in after.held[after.turn]
    assert after.moves() == ["2c"]


def test_the_fourth_hand_has_no_pass():
    hand = HeartsHand(BY_SUIT[::-1], {}, HOLD)
    assert (hand.turn, hand.moves()) == (3, ["2c"])
    prompt = GAME.hand_view(HeartsHand(BY_SUIT, {}, HOLD))["prompt"]
    assert english(prompt) == "No passing this hand. Lead the two of clubs"


def test_any_three_cards_may_be_passed_in_any_order_and_are_recorded_in_one():
    game = solitaire.new("hearts", cards=" ".join(BY_SUIT))
    assert len(set(game.moves())) == 286
    game.play("Ac+2c+Tc")
    assert game.history == ["2c+Tc+Ac"]
    assert GAME.as_listed("2h+Qs+Ad") == "Ad+Qs+2h"


@pytest.mark.parametrize(
    ("hand", "legal"),
    [
        (position("2d Kd 3h Qs", "5d"), "2d Kd"),
        (position("9c 3h Qs", "5d"), "9c Qs 3h"),
        (position("2d Ks Qs 3h", "2c", gone=""), "2d Ks"),
        (position("Qs 3h Ah", "2c", gone=""), "Qs 3h Ah"),
        (position("2d Qs 3h"), "2d Qs"),
        (position("Qs 3h"), "Qs"),
        (position("3h Ah"), "3h Ah"),
        (position("2d 3h", is_broken=True), "2d 3h"),
    ],
    ids=[
        "follow suit",
        "any card when void",
        "no points on the first trick",
        "unless forced",
        "no heart is led until broken",
        "even if the queen must lead",
        "unless there is nothing else",
        "broken hearts may be led",
    ],
)
def test_what_may_be_played(hand, legal):
    assert hand.moves() == legal.split()


def test_a_heart_breaks_hearts_and_the_queen_does_not():
    hand = position("3h Qs", "5d")
    assert [hand.play(card).is_broken for card in ("3h", "Qs")] == [True, False]


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        (position("2d 3h", "5d"), "3h", say("hearts-follow", suit="d")),
        (position("2d 3h", "2c", gone=""), "3h", say("hearts-no-points")),
        (position("2d 3h"), "3h", say("hearts-not-broken")),
        (position("2c 3c", gone=""), "3c", say("hearts-two-must-lead")),
        (position("2d 3h"), "4d", say("match-not-held", card="4d")),
        (position("2d 3d 4d"), "2d+3d+4d", say("hearts-no-passing-now")),
        (position("2d"), "pass", say("hearts-not-a-move", move=quote("pass"), passing=False)),
        (HeartsHand(BY_SUIT, {}, 0), "2c", say("hearts-pass-three")),
        (HeartsHand(BY_SUIT, {}, 0), "2c+2c+3c", say("hearts-pass-three")),
        (HeartsHand(BY_SUIT, {}, 0), "2c+3c+4c+4c", say("hearts-pass-three")),
        (
            HeartsHand(BY_SUIT, {}, 0),
            "2c+",
            say("hearts-not-a-move", move=quote("2c+"), passing=True),
        ),
    ],
)
def test_a_refusal_says_why(hand, move, why):
    assert refusal(hand.play, move) == why


def test_the_highest_card_of_the_suit_led_takes_the_trick_once_it_has_been_shown_whole():
    hand = position("Ah 2s", "5d Ad Qs")
    whole, after = hand.midway("Ah"), hand.play("Ah")
    assert (whole.trick, whole.moves()) == (("5d", "Ad", "Qs", "Ah"), [])
    [winner] = GAME.hand_view(whole)["piles"][6]["pieces"]
    assert (winner["card"], worded(winner["note"])) == ("Ad", say("hearts-winning-card"))
    assert (after.trick, after.turn, after.points) == ((), 2, (0, 0, 14, 0))
    assert english(GAME.narrate_move(hand, "Ah", after)) == (
        "You play the ace of hearts. Hearts are broken. North takes the trick, with 14 points."
    )
    why = refusal(GAME.read_picks, after, ["last"])
    assert english(why).startswith("Last trick: West, five of diamonds. North, ace of diamonds.")


@pytest.mark.parametrize(
    ("before", "scores"), [((0, 25, 0, 0), (26, 0, 26, 26)), ((1, 24, 0, 0), (1, 25, 0, 0))]
)
def test_all_twenty_six_points_shoot_the_moon(before, scores):
    last = position("2h", "Ad 2d 3d", gone="2c 3c 4c 5c " * 12, points=before)
    outcome = last.play("2h").outcome
    assert outcome.points == scores
    assert worded(outcome.words)["$"] == ("hearts-moon" if 26 in scores else "hearts-points-taken")


def test_the_player_learns_only_of_the_cards_that_come_to_them():
    def watch(passes, plays):
        hand, seen = HeartsHand(BY_SUIT, {}, 0), []
        for move in f"{passes} {plays}".split():
            before, partway, hand = hand, hand.midway(move), hand.play(move)
            seen += [GAME.hand_view(partway or hand), GAME.hand_text(hand), GAME.hand_view(hand)]
            seen.append(GAME.narrate_move(before, move, hand))
        return seen

    # North plays a diamond that West passed, whichever others came with it.
    seen = watch(PASSES, "2c 4d 5s")
    assert seen == watch("2c+3c+4c 4d+Kd+Ad 9h+Th+Jh 2s+3s+4s", "2c 4d 5s")
    assert say("hearts-you-receive", cards=["2s", "3s", "4s"]) in seen[15]["all"]
    noted = [piece["card"] for piece in seen[-2]["piles"][0]["pieces"] if "note" in piece]
    assert noted == ["2s", "3s", "4s"]


def test_numbered_deals_and_the_hands_after_them_never_change():
    history = begin(GAME, {}, 1, None)
    assert " ".join(history.state.hand.held[0]) == "7c Jc Kc 2d 5d Jd Kd Ad 5s 9s 5h 7h 9h"
    while not history.state.hand.outcome:
        history.play(GAME.moves(history.state)[0])
    assert (history.played[1], history.state.totals) == ("w:3c+4c+5c", (0, 22, 4, 0))
    ended = history.state
    history.play("next")
    assert english(GAME.narrate(ended, "next", history.state)) == (
        "Hand 2. Your turn. Pass three cards right, to East."
    )
    assert " ".join(history.state.hand.held[0]) == "Qc Ac 2d 4d 3s 5s 7s 8s Ts Qs 7h Jh Qh"


def test_a_seat_remembers_voids_and_the_cards_that_it_passed():
    sight = Sight(played(HeartsHand(BY_SUIT, {}, 0), PASSES + " 2c 4d 5s"), (0, 0, 0, 0))
    assert [sight.holds_none(seat, ["3c"]) for seat in (1, 2, 3)] == [0, SURE, SURE]
    assert 0 < sight.holds_none(2, ["Qs"]) < SURE


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        (position("Ad Qs Ah", "9c"), "Qs", say("hearts-throws-queen")),
        (position("2s Qs 9d", "Ks"), "Qs", say("hearts-drops-queen")),
        (position("2s Ks 9d", "5s"), "2s", say("hearts-ducks", highest=True)),
        (position("2s Ks 2d", "5s 6s 7s"), "Ks", say("hearts-high-on-clean-trick")),
        (position("2d 9d Ad", "Td Qs"), "9d", say("hearts-ducks", highest=True)),
        (position("9c Js Kd Ah"), "Js", say("hearts-drives-out-queen")),
        (
            position("2h Ah 2d", "Kh 3h 4h", points=(0, 0, 7, 0)),
            "2h",
            say("hearts-ducks", highest=True),
        ),
        (
            position("2h Ah 2d", "3h Kh 4h", points=(0, 0, 22, 0)),
            "Ah",
            say("hearts-stops-moon", seat="north"),
        ),
        (position("Ad Qh Kh Ah", "5h", points=(4, 0, 0, 0)), "Ah", say("hearts-shoots")),
    ],
)
def test_the_strong_player_makes_the_plain_plays_and_says_why(hand, move, reason):
    assert advice(hand) == move
    assert worded(opponent.reason(Sight(hand, (0, 0, 0, 0)), move)) == reason


def test_the_strong_player_passes_a_bare_queen_and_keeps_a_guarded_one():
    assert "Qs" in advice(to_pass("2c 5c 9c Kc 3d 6d Td Ad 3s Qs 2h 7h Jh"))
    assert "s" not in advice(to_pass("9c Kc 3d Td Ad 2s 3s 5s 8s 9s Qs 2h Jh"))


def test_the_strong_player_keeps_a_hand_of_winners_for_the_moon():
    sight = Sight(to_pass("2c 3d 4d As Ks Qs Js Ah Kh Qh Jh Th 9h"), (0, 0, 0, 0))
    assert opponent.strong(sight) == "2c+3d+4d"
    assert worded(opponent.reason(sight, "2c+3d+4d")) == say("hearts-passes-for-moon")


def test_the_strong_player_does_not_end_a_match_that_it_would_lose():
    hand = position("2s 3s 4s Qs Ah", "Ad 2d 3d")
    assert [advice(hand, (own, 90, 40, 50)) for own in (30, 45)] == ["Qs", "Ah"]


def test_strong_beats_casual_and_casual_beats_random_play():
    chance = random.Random(1)

    def margin(better, worse):
        lead = 0
        for number in range(60):
            hand = HeartsHand(tuple(chance.sample(DECK, 52)), {}, number)
            while not hand.outcome:
                hand = hand.play((worse if hand.turn % 2 else better)(hand))
            lead += sum(hand.outcome.points[1::2]) - sum(hand.outcome.points[::2])
        return lead / 120

    def casual(hand):
        return opponent.casual(Sight(hand, (0, 0, 0, 0)))

    assert margin(advice, casual) > 2
    assert margin(casual, lambda hand: chance.choice(hand.moves())) > 2
