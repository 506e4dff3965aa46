"""What holds in every game against the computer."""

import json
import random

import pytest
from matches import HOUSE_RULES, MATCHES, hinted
from messages import refusal

import solitaire
from solitaire.engine import links
from solitaire.engine.cards import DECK
from solitaire.engine.errors import quote
from solitaire.engine.games import find_game
from solitaire.engine.history import begin
from solitaire.engine.match.hands import Outcome
from solitaire.engine.page.table import Table
from solitaire.engine.shuffle import number_from
from solitaire.engine.words import say
from solitaire.english import english

PRESETS = {
    f"{name}: {title['$']}": (name, rules)
    for name in MATCHES
    for title, rules in find_game(name).variants.presets
}
HOUSE = {
    f"{name}: house rules": (name, rules | {"level": "expert"})
    for name, rules in HOUSE_RULES.items()
}
every_match = pytest.mark.parametrize("name", MATCHES)
every_preset = pytest.mark.parametrize(("name", "rules"), PRESETS.values(), ids=PRESETS)


def replayed(history, cards):
    """The same moves from other cards, or None if the rules refuse one."""
    twin = begin(history.game, history.rules, None, " ".join(cards))
    try:
        twin.play_all(history.played)
    except ValueError:
        return None
    return twin


def never_seen_by_the_seat_to_move(history):
    seat, seen = history.state.hand.turn, set()
    for count in range(len(history.played) + 1):
        state = history.state_after(count)
        seen.update(state.hand.held[seat])
        for pile in history.game.view(state)["piles"]:
            if seat == 0 or pile["name"] != "hand":
                seen.update(piece.get("card") for piece in pile["pieces"])
    # Swapping a card that a move names would only make that move illegal.
    return [card for card in DECK if card not in seen and card not in " ".join(history.played)]


def decision(history):
    game, state = history.game, history.state
    figures = [vars(each) for each in game.expert.race(state)]
    if history.is_waiting:
        return game.reply(state), figures
    hints = vars(game.hint(state)), vars(game.best_hint(state))
    return hints, figures, history.view(), game.text(state)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    """With few samples, the least glimpse of a card would change an expert's figures."""
    for name in MATCHES:
        monkeypatch.setattr(find_game(name).expert, "nodes", 5000)


@pytest.mark.parametrize(("name", "rules"), (PRESETS | HOUSE).values(), ids=PRESETS | HOUSE)
def test_cards_that_a_seat_cannot_see_never_change_its_move_its_hint_or_its_view(name, rules):
    chance, compared = random.Random(name), {False: 0, True: 0}
    for deal in range(1, 9):
        if min(compared.values()) >= 10:
            break
        history = begin(find_game(name), rules, deal, None)
        while not history.state.hand.outcome and len(history.played) < 36:
            if chance.random() < 0.3:
                cards, unseen = history.cards.split(), never_seen_by_the_seat_to_move(history)
                twin = None
                for _ in range(8 if len(unseen) > 1 else 0):
                    one, other = chance.sample(unseen, 2)
                    swapped = [{one: other, other: one}.get(card, card) for card in cards]
                    if found := replayed(history, swapped):
                        twin, cards = found, swapped
                if twin:
                    assert decision(twin) == decision(history)
                    compared[history.is_waiting] += 1
            game, state = history.game, history.state
            history.play(game.reply(state) if history.is_waiting else game.hint(state).move)
    assert min(compared.values()) >= 8


@every_preset
def test_a_match_ends_at_a_hundred_and_the_sheet_adds_up(name, rules):
    game = hinted(name, 10_000, **rules)
    view = game.view()
    rows, totals = view["sheet"]["rows"], view["sheet"]["totals"]
    assert totals == [sum(points) for points in zip(*rows, strict=True)]
    assert max(totals) >= 100 > max(map(int.__sub__, totals, rows[-1]))
    best = min(totals) if name == "hearts" else max(totals)
    assert game.status == ("won" if totals[0] == best else "lost")
    assert (game.moves(), game.hint(), game.history.count("next")) == ([], None, len(rows) - 1)
    assert f"the {'lowest' if name == 'hearts' else 'highest'} total wins" in view["sheet"]["goal"]
    assert refusal(game.play, "next") == say("match-over")


@every_match
def test_a_tie_for_the_lead_plays_on(name):
    game = find_game(name)
    state = begin(game, {}, 1, None).state
    tied = state.at(state.hand.changed(outcome=Outcome((104,) * len(state.hand.held), "")))
    assert (game.status(tied), game.moves(tied)) == ("playing", ["next"])


@every_match
def test_play_makes_the_replies_too_and_undo_takes_them_back(name):
    game = hinted(name, 6)
    views = [game.view()]
    while game.undo():
        views.append(game.view())
    assert (len(views), views[-1]) == (7, solitaire.new(name, deal=5).view())
    game = solitaire.load(game.save())
    for view in views[-2::-1]:
        assert (game.redo(), game.view()) == (True, view)
        assert not any(":" in move for move in game.moves() + game.history)


@every_match
def test_a_save_keeps_the_opponents_moves_even_ones_that_they_would_not_now_choose(name):
    history, chance = begin(find_game(name), {}, 3, None), random.Random(3)
    while len(history.played) < 20 or history.is_waiting:
        history.play(chance.choice(history.game.moves(history.state)))
    game = solitaire.Game(history)
    assert solitaire.load(game.save()).view() == game.view()
    assert links.read_link(links.write_link(history, True), 1).view() == history.view()


@every_match
def test_the_players_own_moves_are_enough_for_a_link_or_a_save(name):
    game = hinted(name, 40)
    opened = links.read_link(f"?game={name}&deal=5&moves={','.join(game.history)}", 1)
    save = json.loads(game.save()) | {"moves": " ".join(game.history)}
    assert solitaire.Game(opened).view() == solitaire.load(json.dumps(save)).view() == game.view()


def test_leaving_before_the_replies_that_end_a_match_still_wins_it():
    games = (hinted("hearts", 10_000, deal=deal) for deal in range(1, 30))
    game = next(each for each in games if each.status == "won" and ":" in each._history.played[-1])
    table = Table()
    moves = ",".join(game.history[:-1])
    table.open_link("a", f"?game=hearts&cards={game.cards}&moves={moves}", 1)
    table.attempt.history.let_opponents_play()
    [last] = table.attempt.history.view()["moves"]
    assert table.play([last["picks"]], False)["waiting"]
    assert table.deal("b", "hearts", {}, 1)["writes"][0]["result"]["won"]


@every_match
def test_nobody_moves_out_of_turn(name):
    history = begin(find_game(name), {}, 5, None)
    own = history.game.moves(history.state)[0]
    assert refusal(history.play, "n:" + own) == say("match-out-of-turn", seat="you")
    assert refusal(history.play, "x:Qs") == say("match-no-such-seat", move=quote("x:Qs"))
    assert refusal(history.play, "next") == say("match-hand-not-over")
    while not history.is_waiting:
        history.play(history.game.hint(history.state).move)
    assert history.view()["moves"] == []
    why = refusal(history.play, history.game.moves(history.state)[0][2:])
    assert english(why) == ("It is West's turn" if name == "hearts" else "It is North's turn")


@every_match
def test_there_is_no_solver_to_ask(name):
    game = solitaire.new(name, deal=1)
    for question in (game.solve, game.review):
        assert refusal(question)["$"] == "no-solver"


def test_the_number_that_later_hands_are_dealt_from_never_changes():
    assert number_from("1 " + " ".join(DECK)) == 1685228531
