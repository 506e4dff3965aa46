import random

import pytest
from messages import refusal, worded

import solitaire
from solitaire.engine.cards import DECK
from solitaire.engine.errors import quote
from solitaire.engine.games.gin_rummy import GAME, melds, opponent, rules
from solitaire.engine.games.gin_rummy.sight import Sight
from solitaire.engine.history import begin
from solitaire.engine.words import say
from solitaire.english import english

SEVEN = "2c 3c 4c 9d 9h 9s Jh Qh Kh 7d"
RAGGED = "Ac 3d 5h 7s 9c Jd Ks 2s 4h 6d"


def dealt(ours, theirs=RAGGED, upcard="Td", stock="", number=0):
    known = f"{ours} {theirs} {upcard} {stock}".split()
    deck = (*known, *(card for card in DECK if card not in known))
    assert sorted(deck) == sorted(DECK)
    return rules.GinHand(deck, {}, number)


def after(hand, moves):
    for move in moves.split():
        hand = hand.play(move)
    return hand


def hint(hand):
    sight = Sight(hand, ())
    move = opponent.strong(sight)
    return move, worded(opponent.reason(sight, move))


def test_each_has_ten_cards_and_the_deal_alternates():
    piles = solitaire.new("gin-rummy", deal=1).view()["piles"]
    assert [len(pile["pieces"]) for pile in piles] == [31, 1, 10, 10]
    assert [dealt(SEVEN, number=number).turn for number in range(4)] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("moves", "turn", "legal"),
    [
        ("", 0, "take pass"),
        ("pass", 1, "take pass"),
        ("pass pass", 0, "draw"),
        ("pass take Ks", 0, "draw take"),
        ("take 7d", 1, "draw take"),
    ],
)
def test_the_first_upcard_is_offered_to_each_in_turn(moves, turn, legal):
    hand = after(dealt(SEVEN), moves)
    assert (hand.turn, hand.moves()) == (turn, legal.split())


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("draw", say("gin-take-or-pass")),
        ("pass pass take", say("gin-both-passed")),
        ("take 7d pass", say("gin-draw-or-take")),
        ("take 7d Ks", say("gin-draw-or-take")),
        ("take draw", say("gin-drawn-already")),
        ("take Td", say("gin-straight-back")),
        ("take knock-Td", say("gin-straight-back")),
        ("take Ks", say("match-not-held", card="Ks")),
        ("take knock-2c", say("gin-too-much", deadwood=24, most=10)),
        ("take knock-", say("gin-not-a-move", move=quote("knock-"))),
    ],
)
def test_a_refusal_says_why(moves, why):
    assert refusal(after, dealt(SEVEN), moves) == why


def test_a_card_from_the_stock_may_go_at_once_and_a_taken_one_a_turn_later():
    assert after(dealt(SEVEN, stock="8c"), "pass pass draw 8c").discards == ("Td", "8c")
    assert after(dealt(SEVEN), "take 7d draw Ks draw Td").discards[-1] == "Td"


def test_a_knock_needs_ten_or_less():
    def knocks(upcard):
        hand = after(dealt("2c 3c 4c 5c 9d 9h 9s Ad 6h Kh", upcard=upcard), "take")
        return [move for move in hand.moves() if "-" in move]

    assert (knocks("3s"), knocks("4s")) == (["knock-Kh"], [])


@pytest.mark.parametrize(
    ("upcard", "theirs", "points", "words"),
    [
        ("5d", RAGGED, (42, 0), "You knock with 5 against 47, for 42."),
        ("5d", "As 2s 3s 4s Tc Td Ts 5c 6c 6d", (1, 0), "You knock with 5 against 6, for 1."),
        ("5d", "As 2s 3s 4s Tc Td Ts 5c 6c 5h", (0, 25), "North undercuts with 5, for 25."),
        ("5d", "As 2s 3s 4s Tc Td Ts 5c 6c 9c", (0, 30), "North undercuts with 0, for 30."),
        ("Th", RAGGED, (82, 0), "You go gin, for 25 and 57 in deadwood."),
        ("Th", "As 2s 3s 4s Tc Td Ts 6d 6h 6s", (25, 0), "You go gin, for 25 and 0 in deadwood."),
    ],
)
def test_knocks_undercuts_ties_and_gin_are_scored_with_lay_offs_but_on_gin(
    upcard, theirs, points, words
):
    outcome = after(dealt(SEVEN, theirs, upcard), "take knock-7d").outcome
    assert (outcome.points, english(outcome.words)[-len(words) :]) == (points, words)
    swapped = after(dealt(theirs, SEVEN, upcard, number=1), "take knock-7d")
    assert swapped.outcome.points == points[::-1]


def test_two_cards_left_in_the_stock_is_a_draw_unless_that_turn_ends_in_a_knock():
    hand = after(dealt(SEVEN), "pass pass draw")
    while len(hand.stock) > 2:
        hand = after(hand, hand.drawn + " draw")
    assert say("gin-last-turn") in worded(GAME.hand_view(hand)["prompt"])["all"]
    drawn = after(hand, hand.drawn).outcome
    assert (drawn.points, worded(drawn.words)) == ((0, 0), say("gin-drawn-hand"))
    assert after(hand, "knock-" + hand.drawn).outcome.points == (40, 0)


def test_the_hand_shows_and_speaks_its_melds_and_the_card_just_drawn():
    before = dealt(SEVEN, upcard="5c")
    hand = after(before, "take")
    own = english(GAME.hand_view(hand)["piles"][2])
    assert " ".join(each["card"] for each in own["pieces"]) == "2c 3c 4c 5c 9d 9h 9s Jh Qh Kh 7d"
    assert own["groups"] == [4, 3, 3]
    assert GAME.seat_note(hand, 0) == say("gin-seat-deadwood", deadwood=7)
    roles = [each["role"] for each in own["pieces"][3::3]]
    assert roles == ["in two to five of clubs", "in three nines", "in jack to king of hearts"]
    assert [each["card"] for each in own["pieces"] if "note" in each] == ["5c"]
    assert english(GAME.narrate_move(before, "take", hand)) == (
        "You take the five of clubs, making two to five of clubs. Gin! Choose your discard."
    )
    assert [GAME.quick_move(hand, hand.ids[card]) for card in ("7d", "2c")] == ["knock-7d", "2c"]


def test_an_upcard_that_north_takes_shows_until_its_next_turn():
    def shown(moves):
        pieces = GAME.hand_view(after(dealt(SEVEN), moves))["piles"][3]["pieces"]
        return [each["card"] for each in pieces if "card" in each]

    assert (shown("pass take Ks draw 7d"), shown("pass take Ks draw 7d draw")) == (["Td"], [])


def test_both_hands_are_laid_out_at_the_end():
    before = after(dealt(SEVEN, "As 2s 3s 4s Tc Td Ts 5c 6c 6d", "5d"), "take")
    hand = after(before, "knock-7d")
    assert english(GAME.hand_text(hand)).splitlines()[0] == (
        "North: deadwood 6. Run: As 2s 3s 4s. Set: Tc Td Ts. Laid off: 5c 6c. Deadwood: 6d."
    )
    assert english(GAME.narrate_move(before, "knock-7d", hand)).endswith(
        "North shows ace to four of spades and three tens. "
        "North lays off the five of clubs and the six of clubs."
    )


RUN = say("gin-run", low=2, high="5c")


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        (dealt(SEVEN, upcard="5c"), "take", say("gin-makes-meld", meld=RUN, ending="gin")),
        (dealt(SEVEN, upcard="5d"), "take", say("gin-allows", ending="knock")),
        (dealt(RAGGED, SEVEN, "Ts"), "pass", say("gin-leaves", card="Ts", melds=False)),
        (after(dealt(SEVEN), "pass pass"), "draw", say("gin-must-draw")),
        (after(dealt(SEVEN, upcard="5d"), "take"), "knock-7d", say("gin-ends-hand", deadwood=5)),
        (after(dealt(SEVEN, upcard="5c"), "take"), "knock-7d", say("gin-earns-bonus", bonus=25)),
    ],
)
def test_hints_give_their_reasons(hand, move, reason):
    assert hint(hand) == (move, reason)


def test_the_strong_player_waits_for_live_outs_and_not_for_dead_ones():
    hand = dealt("2c 3c 4c Qh Qs Ad 2d 8d 7c Ah", stock="6s")
    hand = after(hand, "pass pass draw")
    move, reason = hint(hand)
    assert move in ("8d", "7c", "6s")
    assert reason == say("gin-keeps", card="Qh", outs=2)
    assert opponent.casual(Sight(hand, ()))[0] == "Q"
    assert hint(hand.changed(discards=("Qc", "Qd")))[0][0] == "Q"


@pytest.mark.parametrize(("upcard", "thrown"), [("Kd", "Qc"), ("Qd", "Kh"), ("Jh", "Qc")])
def test_the_strong_player_holds_back_what_is_near_a_card_that_the_other_took(upcard, thrown):
    hand = dealt("2c 3c 4c 5d 5s 7h Ad 2d Kh Qc", upcard=upcard, stock="Ah")
    assert hint(after(hand, "pass take Ks draw"))[0] == thrown


@pytest.mark.parametrize("policy", [opponent.casual, opponent.strong])
def test_a_turn_that_takes_the_discard_lowers_the_deadwood_so_no_hand_loops(policy):
    chance, takes = random.Random(1), 0
    for number in range(15):
        hand = rules.GinHand(tuple(chance.sample(DECK, 52)), {}, number)
        while not hand.outcome:
            seat, move = hand.turn, policy(Sight(hand, ()))
            before, hand = melds.least_deadwood(hand.held[seat]), hand.play(move)
            if move == "take":
                hand = hand.play(policy(Sight(hand, ())))
                assert melds.least_deadwood(hand.held[seat]) < before
                takes += 1
    assert takes > 15


def test_a_released_match_replays_to_the_same_sheet():
    history = begin(GAME, {}, 113, None)
    moves = (
        "take Kd n:draw n:4s take Js n:take n:Th take Tc n:draw n:knock-8s next n:take n:4s "
        "draw Tc n:take n:6c take knock-Jd "
    )
    history.play_all(moves.split())
    assert history.view()["sheet"]["rows"] == [[0, 16], [29, 0]]
