import random

import pytest

import solitaire
from solitaire.engine.cards import DECK, NAME
from solitaire.engine.games.hearts import GAME, opponent, picks, rules, speech, view
from solitaire.engine.games.hearts.sight import SURE, Sight
from solitaire.engine.games.hearts.state import Hearts, Trick, in_order
from solitaire.engine.history import begin

# Clubs for the player, diamonds for West, hearts for North and spades for East.
BY_SUIT = tuple(sorted(DECK, key=lambda card: card[1]))
PASSES = "2c+3c+4c 2d+3d+4d 2h+3h+4h 2s+3s+4s"
HOLD = 3


def played(hand, moves):
    for move in moves.split():
        hand = rules.play(hand, move)
    return hand


def position(own, trick="", gone="2c 3c 4c 5c", **fields):
    """The player is to move. East led the tricks that are `gone`, and the others hold the rest."""
    own, trick, gone = own.split(), tuple(trick.split()), tuple(gone.split())
    rest = [card for card in DECK if card not in (*own, *trick, *gone)]
    return Hearts(DECK, 4, HOLD).changed(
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
    return Hearts((*own.split(), *(card for card in DECK if card not in own)), 4, 0)


@pytest.mark.parametrize(("number", "received"), [(0, "s"), (1, "d"), (2, "h"), (4, "s")])
def test_three_cards_pass_left_then_right_then_across(number, received):
    after = played(Hearts(BY_SUIT, 4, number), PASSES)
    assert [card for card in after.held[0] if card[1] != "c"] == [n + received for n in "234"]
    assert "2c" in after.held[after.turn]
    assert rules.legal_moves(after) == ["2c"]


def test_the_fourth_hand_has_no_pass():
    hand = Hearts(BY_SUIT[::-1], 4, HOLD)
    assert (hand.turn, rules.legal_moves(hand)) == (3, ["2c"])


def test_any_three_cards_may_be_passed_in_any_order_and_are_recorded_in_one():
    game = solitaire.new("hearts", cards=" ".join(BY_SUIT))
    assert len(set(game.moves())) == 286
    game.play("Ac+2c+Tc")
    assert game.history == ["2c+Tc+Ac"]
    assert rules.as_listed("2h+Qs+Ad") == "Ad+Qs+2h"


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
    assert rules.legal_moves(hand) == legal.split()


def test_a_heart_breaks_hearts_and_the_queen_does_not():
    hand = position("3h Qs", "5d")
    assert [rules.play(hand, card).is_broken for card in ("3h", "Qs")] == [True, False]


@pytest.mark.parametrize(
    ("hand", "move", "why"),
    [
        (position("2d 3h", "5d"), "3h", "follow suit: play a diamond"),
        (position("2d 3h", "2c", gone=""), "3h", "No points may go on the first trick"),
        (position("2d 3h"), "3h", "aren't broken"),
        (position("2c 3c", gone=""), "3c", "two of clubs must lead"),
        (position("2d 3h"), "4d", "You don't hold the four of diamonds"),
        (position("2d 3d 4d"), "2d+3d+4d", "no passing now"),
        (position("2d"), "pass", "is not a move"),
        (Hearts(BY_SUIT, 4, 0), "2c", "Choose three cards"),
        (Hearts(BY_SUIT, 4, 0), "2c+2c+3c", "Choose three cards"),
        (Hearts(BY_SUIT, 4, 0), "2c+3c+4c+4c", "Choose three cards"),
        (Hearts(BY_SUIT, 4, 0), "2c+3c+", "is not a move"),
    ],
)
def test_a_refusal_says_why(hand, move, why):
    with pytest.raises(solitaire.IllegalMove, match=why):
        rules.play(hand, move)


def test_the_highest_card_of_the_suit_led_takes_the_trick_once_it_has_been_shown_whole():
    hand = position("Ah 2s", "5d Ad Qs")
    whole, after = rules.midway(hand, "Ah"), rules.play(hand, "Ah")
    assert (whole.trick, rules.legal_moves(whole)) == (("5d", "Ad", "Qs", "Ah"), [])
    assert (after.trick, after.turn, after.points) == ((), 2, (0, 0, 14, 0))
    assert speech.narrate(hand, "Ah", after) == (
        "You play the ace of hearts. Hearts are broken. North takes the trick, with 14 points."
    )
    with pytest.raises(solitaire.IllegalMove, match="Last trick: West, five of diamonds"):
        picks.interpret(after, ["last"])


@pytest.mark.parametrize(
    ("before", "scores"), [((0, 25, 0, 0), (26, 0, 26, 26)), ((1, 24, 0, 0), (1, 25, 0, 0))]
)
def test_all_twenty_six_points_shoot_the_moon(before, scores):
    last = position("2h", "Ad 2d 3d", gone="2c 3c 4c 5c " * 12, points=before)
    assert rules.play(last, "2h").outcome.points == scores


def test_the_player_learns_only_of_the_cards_that_come_to_them():
    def watch(passes, plays):
        hand, seen = Hearts(BY_SUIT, 4, 0), []
        for move in f"{passes} {plays}".split():
            before, partway, hand = hand, rules.midway(hand, move), rules.play(hand, move)
            seen += [view.table(partway or hand), view.text(hand), view.table(hand)]
            seen.append(speech.narrate(before, move, hand))
        return seen

    # North plays a diamond that West passed, whichever others came with it.
    seen = watch(PASSES, "2c 4d 5s")
    assert seen == watch("2c+3c+4c 4d+Kd+Ad 9h+Th+Jh 2s+3s+4s", "2c 4d 5s")
    assert seen[15].endswith(f"receive the {NAME['2s']}, the {NAME['3s']} and the {NAME['4s']}.")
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
    assert GAME.narrate(ended, "next", history.state).endswith("Pass three cards right, to East.")
    assert " ".join(history.state.hand.held[0]) == "Qc Ac 2d 4d 3s 5s 7s 8s Ts Qs 7h Jh Qh"


def test_a_seat_remembers_voids_and_the_cards_that_it_passed():
    sight = Sight(played(Hearts(BY_SUIT, 4, 0), PASSES + " 2c 4d 5s"), (0, 0, 0, 0))
    assert [sight.holds_none(seat, ["3c"]) for seat in (1, 2, 3)] == [0, SURE, SURE]
    assert 0 < sight.holds_none(2, ["Qs"]) < SURE


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        (position("Ad Qs Ah", "9c"), "Qs", "gives the queen"),
        (position("2s Qs 9d", "Ks"), "Qs", "drops the queen"),
        (position("2s Ks 9d", "5s"), "2s", "can't take the trick"),
        (position("2s Ks 2d", "5s 6s 7s"), "Ks", "a trick that has no points"),
        (position("2d 9d Ad", "Td Qs"), "9d", "highest card that can't"),
        (position("9c Js Kd Ah"), "Js", "drive out the queen"),
        (position("2h Ah 2d", "Kh 3h 4h", points=(0, 0, 7, 0)), "2h", "can't take the trick"),
        (position("2h Ah 2d", "3h Kh 4h", points=(0, 0, 22, 0)), "Ah", "North has them all"),
        (position("Ad Qh Kh Ah", "5h", points=(4, 0, 0, 0)), "Ah", "plays for the moon"),
    ],
)
def test_the_strong_player_makes_the_plain_plays_and_says_why(hand, move, reason):
    assert advice(hand).move == move
    assert reason in advice(hand).reason


def test_the_strong_player_passes_a_bare_queen_and_keeps_a_guarded_one():
    assert "Qs" in advice(to_pass("2c 5c 9c Kc 3d 6d Td Ad 3s Qs 2h 7h Jh")).move
    assert "s" not in advice(to_pass("9c Kc 3d Td Ad 2s 3s 5s 8s 9s Qs 2h Jh")).move


def test_the_strong_player_does_not_end_a_match_that_it_would_lose():
    hand = position("2s 3s 4s Qs Ah", "Ad 2d 3d")
    assert [advice(hand, (own, 90, 40, 50)).move for own in (30, 45)] == ["Qs", "Ah"]


def test_strong_beats_casual_and_casual_beats_random_play():
    chance = random.Random(1)

    def margin(better, worse):
        lead = 0
        for number in range(120):
            hand = Hearts(tuple(chance.sample(DECK, 52)), 4, number)
            while not hand.outcome:
                hand = rules.play(hand, (worse if hand.turn % 2 else better)(hand))
            lead += sum(hand.outcome.points[1::2]) - sum(hand.outcome.points[::2])
        return lead / 240

    def casual(hand):
        return opponent.casual(Sight(hand, (0, 0, 0, 0)))

    assert margin(lambda hand: advice(hand).move, casual) > 2
    assert margin(casual, lambda hand: chance.choice(rules.legal_moves(hand))) > 2
