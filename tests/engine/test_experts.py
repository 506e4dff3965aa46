"""The experts: the kernel's rules against the real ones, what they infer, and how they play."""

import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from matches import EVERY_WAY, HOUSE_RULES, MATCHES, states_of

import solitaire
from solitaire.engine import links, searching
from solitaire.engine.cards import DECK
from solitaire.engine.games import NotFetched, find_game
from solitaire.engine.history import begin
from solitaire.engine.match import State
from solitaire.engine.page import opponents
from solitaire.engine.page.table import Table
from solitaire.engine.shuffle import shuffled
from solitaire.english import english

every_way = pytest.mark.parametrize(("name", "rules"), EVERY_WAY, ids=str)


@pytest.fixture
def hasty(monkeypatch):
    for name in MATCHES:
        monkeypatch.setattr(find_game(name).expert, "nodes", 2000)


def at_score(state, *totals):
    scored = State(state.cards, state.dealt, (totals,))
    for _, move in state.moves:
        scored = scored.at(scored.hand.play(move), move)
    return scored


@every_way
def test_the_kernel_can_deal_every_position_and_has_a_legal_move_with_a_reason(name, rules, hasty):
    game, reasons = find_game(name), set()
    for deal in range(1, 5):
        for state in states_of(name, rules, deal, 2):
            hint = game.expert.hint(state)
            state.hand.play(hint.move)
            reasons.add(english(hint.reason).startswith("This ") and hint.reason["$"])
    assert all(reasons)
    assert len(reasons) >= 6


def whole_hand(name, rules, deal):
    """What match_host.c reads, and what it should print. None if the discards were shuffled."""
    game, chance = find_game(name), random.Random(deal)
    hand = dealt = game.deal(tuple(shuffled(deal)), game.variants.read(rules), deal)
    expert, steps, seats = game.expert, [], []
    while not hand.outcome:
        move = game.opponent.strong(game.sight(hand, (0,) * len(hand.held)))
        move = chance.choice(hand.moves()) if chance.random() < 0.1 else move
        steps += expert.steps(move)
        seats += [hand.turn] * len(expert.steps(move))
        hand = hand.play(move)
    bits = sum(hand.has_rule(*rule) << place for place, rule in enumerate(expert.rules))
    line = [expert.number, len(hand.held), bits, expert.opening(dealt), dealt.turn]
    for cards in (*dealt.held, getattr(dealt, "stock", ())):
        line += [len(cards), *(expert.codes[card] for card in cards)]
    is_shuffled = getattr(hand, "shuffles", 0)
    return None if is_shuffled else ([*line, len(steps), *steps], [*seats, *hand.outcome.points])


def test_the_kernels_rules_give_the_same_turns_and_points_as_the_real_ones(tmp_path):
    compiler = shutil.which("cc")
    if compiler is None and not os.environ.get("CI"):
        pytest.skip("needs the system's C compiler")
    kernel, program = Path(__file__).parents[2] / "kernel", tmp_path / "host"
    sources = [Path(__file__).with_name("match_host.c"), *kernel.glob("match/*/*.c")]
    subprocess.run([compiler, f"-I{kernel}", *sources, "-o", program], check=True)
    hands = [whole_hand(name, rules, deal) for name, rules in EVERY_WAY for deal in range(1, 81)]
    lines, wanted = zip(*filter(None, hands), strict=True)
    given = "".join(" ".join(map(str, line)) + "\n" for line in lines)
    printed = subprocess.check_output([program], input=given, text=True).splitlines()
    assert len(wanted) > 450
    assert tuple([int(word) for word in line.split()] for line in printed) == wanted


@pytest.mark.parametrize("name", MATCHES)
def test_a_choice_is_the_same_whatever_was_asked_before_and_the_hint_makes_it(name):
    expert = find_game(name).expert
    states = [state for state in states_of(name, {}, 2) if not state.hand.turn][:4]
    first = [expert.choose(state) for state in states]
    solitaire.new(MATCHES[MATCHES.index(name) - 1], deal=1).hint()
    assert [expert.choose(state) for state in states[::-1]] == first[::-1]
    assert solitaire.new(name, deal=2).hint().move == first[0]


def test_in_hearts_it_knows_who_is_void_and_where_its_pass_went():
    """It is third to play, so only the last seat's cards decide who takes the trick."""
    game, voids, passes = find_game("hearts"), 0, 0
    for state in (each for deal in range(1, 60) for each in states_of("hearts", {}, deal)):
        hand = state.hand
        if hand.is_passing or len(hand.trick) != 2:
            continue
        sight, led = game.sight(hand, state.totals), "cdhs".index(hand.trick[0][1])
        card, out = sight.legal[-1], sight.outstanding[led]
        is_passed = bool(out) and set(out) <= set(sight.passed) and len(out) == 1
        if sight.lacks[1][led] or is_passed:
            third = hand.play(card)
            takes = third.play(third.moves()[0]).tricks[-1].taker == hand.turn
            assert game.expert.duel(state, [card], 0.01)[0].events["trick"] == int(takes)
            voids, passes = voids + (not is_passed), passes + is_passed
    assert min(voids, passes) >= 2


def test_in_gin_a_card_beside_those_that_north_took_is_thought_likelier_to_be_wanted():
    expert, wanted, others = find_game("gin-rummy").expert, [], []
    for deal in range(1, 13):
        for state in states_of("gin-rummy", {}, deal, careless=0):
            sight = find_game("gin-rummy").sight(state.hand, ())
            if not (state.hand.drawn and sight.taken):
                continue
            moves = [move for move in state.hand.moves() if move in DECK]
            for each in expert.duel(state, moves, 0.1):
                is_near = any(each.move[0] == card[0] for card in sight.taken)
                (wanted if is_near else others).append(each.events["fed"])
    assert len(wanted) > 5
    assert sum(wanted) / len(wanted) > 1.5 * sum(others) / len(others)


def test_in_eights_it_knows_that_a_player_who_drew_on_a_suit_has_none():
    expert, found = find_game("crazy-eights").expert, 0
    for deal in range(1, 40):
        for state in states_of("crazy-eights", {}, deal, careless=0):
            hand = state.hand
            eights = [move for move in hand.moves() if "-" in move]
            if eights and state.moves[-2:-1] == ((1 - hand.turn, "draw"),):
                lacked = "cdhs"[hand.lacks[1 - hand.turn]]
                [named] = expert.duel(state, [eights[0][:3] + lacked], 0.02)
                assert named.events["their-draw"] == pytest.approx(1)
                found += 1
    assert found > 5


def test_it_knocks_to_win_the_match_where_at_level_scores_it_would_play_on():
    expert, changed = find_game("gin-rummy").expert, 0
    for deal in range(1, 31):
        for state in states_of("gin-rummy", {}, deal, careless=0):
            if state.hand.moves()[-1].startswith("knock"):
                scores = [(0, 0), (99, 0)[:: -1 if state.hand.turn else 1]]
                level, ahead = (expert.choose(at_score(state, *each)) for each in scores)
                changed += ahead.startswith("knock") and not level.startswith("knock")
    assert changed >= 2


def test_in_gin_it_notes_a_player_whose_last_hand_shows_a_knock_passed_over():
    game = find_game("gin-rummy")

    def is_noted(choose):
        history = begin(game, {"goal": 250}, 1, None)
        while history.status == "playing":
            state = history.state
            history.play(game.reply(state) if history.is_waiting else choose(state))
        return game.expert.is_seasoned(history.state, 0)

    assert not is_noted(lambda state: game.hint(state).move)
    assert is_noted(lambda state: game.hint(state).move.removeprefix("knock-"))


def test_it_never_takes_back_its_own_discard_so_two_experts_end_every_hand(hasty):
    game = find_game("gin-rummy")
    for deal in range(1, 21):
        state, thrown = begin(game, {}, deal, None).state, set()
        while not state.hand.outcome:
            hand, move = state.hand, game.expert.choose(state)
            assert move != "take" or (hand.turn, hand.discards[-1]) not in thrown
            thrown.add((hand.turn, move))
            state = state.at(hand.play(move), move)


@pytest.mark.parametrize("name", MATCHES)
def test_the_table_has_no_kernel_so_the_worker_puts_an_experts_moves_in_a_link(name, monkeypatch):
    game = solitaire.new(name, deal=5, level="expert", **HOUSE_RULES[name])
    while len(game.history) < 5:
        game.play(game.moves()[0])
    query = links.write_link(game._history, False) + "&moves=" + ",".join(game.history)
    whole = opponents.with_replies(query)
    monkeypatch.setattr(searching, "_kernels", [])
    table = Table()
    with pytest.raises(NotFetched):
        table.open_link("a", query, 1)
    table.open_link("a", whole, 1)
    assert json.loads(game.save())["moves"].startswith(json.loads(table.save())["moves"])
    assert table.attempt.history.own_moves == game.history


def test_a_match_can_be_left_while_an_expert_is_to_move(monkeypatch):
    monkeypatch.setattr(searching, "_kernels", [])
    table = Table()
    table.deal("a", "hearts", {"level": "expert"}, 1)
    assert table.play([table.hint()["hint"]["picks"]], False)["waiting"]
    assert table.deal("b", "hearts", {}, 2)["writes"][0]["result"]["won"] is False
