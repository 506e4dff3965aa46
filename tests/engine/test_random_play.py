"""What holds in any game, however it is played."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import RULE_SETS, made_up

import solitaire
from solitaire.engine.cards import DECK, NAME
from solitaire.engine.games.klondike import GAME
from solitaire.engine.shuffle import LAST_DEAL

seeded = settings(max_examples=25, derandomize=True, database=None, deadline=None)

COLUMNS = [f"t{number}" for number in range(1, 8)]
WRITABLE_MOVES = ["draw", "recycle"] + [
    f"{source}-{target}{count}"
    for source in ["w", "fc", "fd", "fh", "fs", *COLUMNS]
    for target in ["f", *COLUMNS]
    for count in ["", *[f"x{count}" for count in range(1, 15)]]
]


def ordinary_hint(game):
    return game._history.game.hint(game._history.state)


@st.composite
def games(draw):
    """A game some way in. Hints carry it forward, and random moves and undos vary it."""
    rules = draw(st.sampled_from(RULE_SETS))
    game = solitaire.new("klondike", deal=draw(st.integers(1, LAST_DEAL)), **rules)
    chance = random.Random(draw(st.integers(0, 2**32)))
    for _ in range(chance.randrange(160)):
        roll, hint = chance.random(), ordinary_hint(game)
        if roll < 0.05:
            game.undo()
        elif hint and roll < 0.8:
            game.play(hint.move)
        elif game.moves():
            game.play(chance.choice(game.moves()))
    return game


def everything(game):
    return game.view(), game.history, game.status, game.moves(), ordinary_hint(game), str(game)


def pieces(game):
    return [piece for pile in game.view()["piles"] for piece in pile["pieces"]]


@seeded
@given(games())
def test_there_are_always_52_cards_and_each_keeps_its_id(game):
    dealt = game.cards.split()
    for _ in range(10):
        found = pieces(game)
        assert sorted(piece["id"] for piece in found) == list(range(52))
        assert all(piece["card"] == dealt[piece["id"]] for piece in found if "card" in piece)
        game.undo()


@settings(seeded, max_examples=10)
@given(games())
def test_undo_and_redo_restore_exactly(game):
    again = solitaire.new("klondike", cards=game.cards, **game.view()["rules"])
    steps = [everything(again)]
    for move in game.history[:50]:
        again.play(move)
        steps.append(everything(again))
    for earlier in steps[-2::-1]:
        assert again.undo()
        assert everything(again) == earlier
    for later in steps[1:]:
        assert again.redo()
        assert everything(again) == later


@seeded
@given(games(), st.integers(0, 20))
def test_save_then_load_is_the_same_game_with_the_same_moves_to_redo(game, undos):
    for _ in range(undos):
        game.undo()
    loaded = solitaire.load(game.save())
    assert (loaded.save(), everything(loaded)) == (game.save(), everything(game))
    while game.redo():
        assert loaded.redo()
    assert everything(loaded) == everything(game)


@seeded
@given(games(), st.lists(st.sampled_from(WRITABLE_MOVES) | st.text(max_size=8), max_size=20))
def test_a_refused_move_changes_nothing(game, moves):
    game.undo()
    before = game.save(), everything(game)
    for move in sorted({*moves, "t1-t1"} - set(game.moves())):
        with pytest.raises(solitaire.IllegalMove):
            game.play(move)
    assert (game.save(), everything(game)) == before


def accepts(state, move):
    try:
        GAME.play(state, move)
    except solitaire.IllegalMove:
        return False
    return True


@seeded
@given(games(), st.integers(0, 10**6))
def test_the_listed_moves_are_exactly_those_that_play_accepts(game, seed):
    assert [listed["move"] for listed in game.view()["moves"]] == game.moves()
    for state in game._history.state, made_up(seed, game.view()["rules"]):
        accepted = [move for move in WRITABLE_MOVES if accepts(state, move)]
        assert sorted(GAME.moves(state)) == sorted(accepted)


@seeded
@given(games())
def test_no_view_shows_a_face_down_card(game):
    shown = json.dumps(game.view()).lower()
    for card in set(DECK) - {piece.get("card") for piece in pieces(game)}:
        assert f'"{card.lower()}"' not in shown
        assert NAME[card] not in shown
        assert card not in str(game)


@settings(seeded, max_examples=15)
@given(games(), st.randoms(use_true_random=False))
def test_nothing_shown_or_hinted_depends_on_a_card_that_was_never_seen(game, chance):
    rules, moves, dealt = game.view()["rules"], game.history[:60], game.cards.split()

    def watch(cards):
        twin = solitaire.new("klondike", cards=" ".join(cards), **rules)
        seen = [(twin.view(), ordinary_hint(twin), str(twin))]
        for move in moves:
            twin.play(move)
            seen.append((twin.view(), ordinary_hint(twin), str(twin)))
        return seen

    seen = watch(dealt)
    shown = {piece.get("card") for v, _, _ in seen for p in v["piles"] for piece in p["pieces"]}
    unseen = [card for card in dealt if card not in shown]
    chance.shuffle(unseen)
    assert watch([card if card in shown else unseen.pop() for card in dealt]) == seen
