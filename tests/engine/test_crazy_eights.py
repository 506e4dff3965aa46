import random

import pytest
from messages import refusal, worded

import solitaire
from solitaire.engine.cards import DECK
from solitaire.engine.errors import quote
from solitaire.engine.games.crazy_eights import GAME, opponent, rules
from solitaire.engine.links import read_link
from solitaire.engine.page.table import Table
from solitaire.engine.words import say
from solitaire.english import english


def hand(held, discards, stock=""):
    """Each seat's cards, with "|" between. The first is to move."""
    seats = tuple(tuple(cards.split()) for cards in held.split("|"))
    top = discards.split()[-1]
    return rules.EightsHand(DECK, {"players": len(seats)}, 0).changed(
        held=seats,
        discards=tuple(discards.split()),
        stock=tuple(stock.split()),
        suit="cdhs".index(top[1]),
    )


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 5), (4, 5)])
def test_two_players_get_seven_cards_and_more_get_five(players, size):
    piles = solitaire.new("crazy-eights", deal=1, players=players).view()["piles"]
    assert [len(pile["pieces"]) for pile in piles] == [51 - players * size, 1] + [size] * players


def test_an_eight_never_starts_the_discards():
    dealt = rules.EightsHand(DECK[:14] + DECK[28:32] + DECK[14:28] + DECK[32:], {}, 0)
    assert (dealt.discards, dealt.stock[-4:]) == (("4h",), DECK[28:32])


def test_a_card_matches_suit_or_rank_and_an_eight_names_any_suit():
    start = hand("2h 5c 9s 8d | Ks 3d Jh", "5h", "Ac")
    assert start.moves() == ["2h", "5c", "8d-c", "8d-d", "8d-h", "8d-s"]
    assert start.play("8d-s").moves() == ["Ks"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("9s", say("eights-what-fits", suit="h", rank=5)),
        ("8d", say("eights-name-a-suit")),
        ("Jh", say("match-not-held", card="Jh")),
        ("draw", say("eights-must-play")),
        ("2h-s", say("eights-not-a-move", move=quote("2h-s"))),
    ],
)
def test_a_refusal_says_why(move, why):
    assert refusal(hand("2h 5c 9s 8d | Ks 3d Jh", "5h", "Ac").play, move) == why


def test_what_fits_is_said_in_english():
    assert [english(hand("2c | 3c", top).what_fits()) for top in ("5h", "Ad", "8s")] == [
        "Play a heart, a five or an eight",
        "Play a diamond, an ace or an eight",
        "Play a spade or an eight",
    ]


TO_THE_LAST_EIGHT = "?game=crazy-eights&deal=5&moves=4c,9h,Ah,Qs,2s,2d"


def at_the_last_eight():
    return solitaire.Game(read_link(TO_THE_LAST_EIGHT, 1))


def test_a_last_eight_ends_the_hand_on_one_tap():
    game = at_the_last_eight()
    (listed,) = game.view()["moves"]
    assert (listed["move"], len(listed["picks"]), game.hint().move) == ("8s", 1, "8s")
    game.play(game._history.game.interpret(game._history.state, listed["picks"]))
    assert game.view()["sheet"]["outcome"].startswith("You go out")


def test_no_opponent_names_a_suit_for_a_last_eight():
    sight = opponent.Sight(hand("8d | Ks 3d", "5h", "Ac"), ())
    assert (opponent.casual(sight), opponent.strong(sight)) == ("8d", "8d")


@pytest.mark.parametrize("move", ["8s-c", "8s-d", "8s-h", "8s-s"])
def test_a_last_eight_that_names_a_suit_is_still_played_loaded_and_undone(move):
    game = at_the_last_eight()
    game.play(move)
    assert (solitaire.load(game.save()).history[-1], game.moves()) == (move, ["next"])
    table = Table()
    table.open_link("a", "?game=crazy-eights&deal=5&moves=" + ",".join(game._history.played), 1)
    assert english(table.undo()["said"]) == "Undid: Play the eight of spades."
    assert table.redo()["view"].items() >= game._history.view().items()


@pytest.mark.parametrize(("held", "move"), [("8d", "8d-"), ("8d", "8d-cd"), ("2h", "2h-s")])
def test_a_last_card_takes_no_other_spelling(held, move):
    assert refusal(hand(held + " | Ks", "5h", "Ac").play, move)["$"] == "eights-not-a-move"


def test_a_player_draws_until_a_card_fits():
    drawn = hand("9s | Ks", "5h", "Ac 2h 3c").play("draw")
    assert (drawn.turn, drawn.moves()) == (0, ["draw"])
    assert drawn.play("draw").moves() == ["2h"]


def test_the_discards_make_a_new_stock_and_cannot_be_followed_into_it():
    under = "2h 3h 4h 6h 7h 9h Th"
    start = hand("9s | Ks", under + " 5h", "Ac")
    after = start.play("draw")
    assert after.discards == ("5h",)
    assert say("eights-restocked") in worded(GAME.narrate_move(start, "draw", after))["all"]
    assert " ".join(after.stock) == "2h 4h 7h 6h 9h 3h Th"
    assert [after.ids[card] for card in after.stock] == sorted(start.ids[c] for c in under.split())


def test_going_out_scores_eights_at_fifty_courts_at_ten_and_aces_at_one():
    after = hand("2h | 8c Kd Qs Jc | As 7d Tc", "5h").play("2h")
    assert after.outcome.points == (50 + 30 + 1 + 7 + 10, 0, 0)


def test_a_blocked_hand_ends_and_the_lowest_count_scores_the_differences():
    after = hand("9s | Ks 8d | 3c", "5h", "Ac").play("draw")
    assert after.outcome.points == (0, 0, (10 - 3) + (60 - 3))
    assert worded(after.outcome.words) == say("eights-blocked", least=3, points=64)


def test_after_five_shuffles_an_empty_stock_blocks_the_hand_so_that_none_lasts_for_ever():
    start = hand("9s | Ks", "2c 3c 4c 5h", "Ac")
    assert start.changed(shuffles=4).play("draw").shuffles == 5
    assert start.changed(shuffles=5).play("draw").outcome.words["$"] == "eights-blocked"


@pytest.mark.parametrize(
    ("held", "lacks", "move", "reason"),
    [
        ("8c 2h 9s", None, "2h", say("eights-saves-eight")),
        ("5c 5d 9s", 0, "5c", say("eights-next-lacks", suit="c")),
        ("5c 5d 9s", 1, "5d", say("eights-next-lacks", suit="d")),
        ("5c Kh 2h", None, "Kh", say("eights-keeps-suit", suit="h", count=1)),
        ("5c Kh", None, "Kh", say("eights-sheds", points=10)),
    ],
)
def test_the_strong_player_makes_the_plain_plays_and_says_why(held, lacks, move, reason):
    start = hand(held + " | Ks 3s", "5h", "Ac").changed(lacks=(None, lacks))
    sight = opponent.Sight(start, ())
    assert (opponent.strong(sight), worded(opponent.reason(sight, move))) == (move, reason)


def test_the_strong_player_beats_random_play():
    chance, wins = random.Random(1), 0
    for number in range(300):
        now = rules.EightsHand(tuple(chance.sample(DECK, 52)), {}, number)
        while not now.outcome:
            best = now.turn == 0 and opponent.strong(opponent.Sight(now, ()))
            now = now.play(best or chance.choice(now.moves()))
        wins += now.outcome.points[0] > 0
    assert wins > 175  # Three standard errors above an even share.
