import random

import pytest

import solitaire
from solitaire.engine.cards import DECK
from solitaire.engine.games.crazy_eights import opponent, rules
from solitaire.engine.links import read_link
from solitaire.engine.page.table import Table
from solitaire.english import english


def hand(held, discards, stock=""):
    """Each seat's cards, with "|" between. The first is to move."""
    seats = tuple(tuple(cards.split()) for cards in held.split("|"))
    top = discards.split()[-1]
    return rules.Eights(DECK, len(seats), 0).changed(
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
    dealt = rules.Eights(DECK[:14] + DECK[28:32] + DECK[14:28] + DECK[32:], 2, 0)
    assert (dealt.discards, dealt.stock[-4:]) == (("4h",), DECK[28:32])


def test_a_card_matches_suit_or_rank_and_an_eight_names_any_suit():
    start = hand("2h 5c 9s 8d | Ks 3d Jh", "5h", "Ac")
    assert rules.legal_moves(start) == ["2h", "5c", "8d-c", "8d-d", "8d-h", "8d-s"]
    assert rules.legal_moves(rules.play(start, "8d-s")) == ["Ks"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("9s", "Play a heart, a five or an eight"),
        ("8d", "Name a suit"),
        ("Jh", "You don't hold the jack of hearts"),
        ("draw", "only when you can't play"),
        ("2h-s", "is not a move"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(solitaire.IllegalMove, match=why):
        rules.play(hand("2h 5c 9s 8d | Ks 3d Jh", "5h", "Ac"), move)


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
    assert (opponent.casual(sight), opponent.strong(sight).move) == ("8d", "8d")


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
    with pytest.raises(solitaire.IllegalMove, match="is not a move"):
        rules.play(hand(held + " | Ks", "5h", "Ac"), move)


def test_a_player_draws_until_a_card_fits():
    drawn = rules.play(hand("9s | Ks", "5h", "Ac 2h 3c"), "draw")
    assert (drawn.turn, rules.legal_moves(drawn)) == (0, ["draw"])
    assert rules.legal_moves(rules.play(drawn, "draw")) == ["2h"]


def test_the_discards_make_a_new_stock_and_cannot_be_followed_into_it():
    under = "2h 3h 4h 6h 7h 9h Th"
    start = hand("9s | Ks", under + " 5h", "Ac")
    after = rules.play(start, "draw")
    assert after.discards == ("5h",)
    assert " ".join(after.stock) == "2h 4h 7h 6h 9h 3h Th"
    assert [after.ids[card] for card in after.stock] == sorted(start.ids[c] for c in under.split())


def test_going_out_scores_eights_at_fifty_courts_at_ten_and_aces_at_one():
    after = rules.play(hand("2h | 8c Kd Qs Jc | As 7d Tc", "5h"), "2h")
    assert after.outcome.points == (50 + 30 + 1 + 7 + 10, 0, 0)


def test_a_blocked_hand_ends_and_the_lowest_count_scores_the_differences():
    after = rules.play(hand("9s | Ks 8d | 3c", "5h", "Ac"), "draw")
    assert after.outcome.points == (0, 0, (10 - 3) + (60 - 3))
    assert "blocked" in after.outcome.words


def test_after_five_shuffles_an_empty_stock_blocks_the_hand_so_that_none_lasts_for_ever():
    start = hand("9s | Ks", "2c 3c 4c 5h", "Ac")
    assert rules.play(start.changed(shuffles=4), "draw").shuffles == 5
    assert "blocked" in rules.play(start.changed(shuffles=5), "draw").outcome.words


def test_the_strong_player_saves_an_eight_and_plays_the_suit_that_was_drawn_on():
    def choice(start):
        return opponent.strong(opponent.Sight(start, ())).move

    assert choice(hand("8c 2h 9s | Ks 3d", "5h", "Ac")) == "2h"
    start = hand("5c 5d 9s | Ks 3s", "5h", "Ac")
    assert [choice(start.changed(lacks=(None, suit))) for suit in (0, 1)] == ["5c", "5d"]


def test_the_strong_player_beats_random_play():
    chance, wins = random.Random(1), 0
    for number in range(600):
        now = rules.Eights(tuple(chance.sample(DECK, 52)), 2, number)
        while not now.outcome:
            best = now.turn == 0 and opponent.strong(opponent.Sight(now, ())).move
            now = rules.play(now, best or chance.choice(rules.legal_moves(now)))
        wins += now.outcome.points[0] > 0
    assert wins > 345  # Three and a half standard errors above an even share.
