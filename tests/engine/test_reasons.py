"""Every hint's reason is borne out by what the hints that follow it do."""

import os
import re

import claims_of_puzzles  # noqa: F401
import pytest
from claims import RULES, VAGUE, Step, claims_of, followed, is_borne_out
from claims_of_cards import CardStep
from positions import label, position

from solitaire import kernel
from solitaire.engine.coach import Coach
from solitaire.engine.coach.hints import Advice
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.patience.pile_game import PileGame
from solitaire.engine.words import say
from solitaire.english import CATALOGUE, english

EFFORT = int(os.environ.get("EFFORT", "1"))
SOLVED = [name for name in NAMES if find_game(name).has_solver]
VARIED = [("klondike", {"draw": 3}), ("spider", {"suits": 4}), ("peg", {"board": "triangle"})]
TABLES = [(name, {}) for name in SOLVED] + VARIED


def each_of(tables):
    ids = [f"{name} {label(rules)}".strip() for name, rules in tables]
    return pytest.mark.parametrize(("name", "rules"), tables, ids=ids)


def check(name, rules, deals, **how):
    game = find_game(name)
    kind = CardStep if isinstance(game, PileGame) else Step
    steps = [step for deal in deals for step in followed(game, rules, deal, kind, **how)]
    false = [
        (english(claim), [each.move for each in [step, *step.later[:12]]])
        for step in steps
        for claim in claims_of(step)
        if not is_borne_out(step, claim)
    ]
    assert steps
    assert not false
    return steps


@each_of(TABLES)
def test_each_reason_is_borne_out_and_few_are_vague(name, rules):
    # Forty Thieves is slow to decide, and Peg Solitaire has one deal.
    deals = {"forty-thieves": [2], "peg": [1]}.get(name, range(1, 1 + 3 * EFFORT))
    steps = check(name, rules, deals)
    assert sum(step.advice.reason["$"] in VAGUE for step in steps) <= len(steps) / 50


@pytest.mark.parametrize("name", ["klondike", "freecell", "pyramid", "mahjong", "eight-off"])
def test_so_it_is_when_safe_moves_are_made_for_the_player(name):
    check(name, {}, range(1, 1 + 2 * EFFORT), tidy=True)


@each_of(TABLES if EFFORT > 1 else [(name, {}) for name in ("klondike", "pyramid", "golf")])
def test_so_it_is_with_fair_hints(name, rules):
    check(name, rules, range(2, 2 + EFFORT), peek=False, most=70 if EFFORT == 1 else 400)


@each_of(TABLES)
def test_so_it_is_with_ordinary_hints_where_the_solver_cannot_tell(name, rules):
    check(name, rules, range(1, 1 + 2 * EFFORT), search=lambda _, nodes: (0, nodes, []))


def test_a_waste_card_that_the_next_draw_buries_is_not_said_to_be_going_home():
    for rules in ({}, {"draw": 3}):
        check("klondike", rules, [2177])
    state = position("9s", waste="8d 8h", stock="Kc", home="7d", recycled=1)
    line = ["w-t1", "draw", "recycle", "draw", "w-f"]
    game = find_game("klondike")
    told = Coach(game, kernel.search).solver.coaching.explain(state, line)
    assert english(told.text) == "This brings a card into play from the waste."
    steps = []
    for move in line:
        steps.append(CardStep(game, state, move, Advice("winnable", [move], told.text)))
        state = steps[-1].after
    promise = say("uncovers-for-home", digs=False, card="8d")
    steps[0].later = steps[1:]
    assert not is_borne_out(steps[0], promise)
    steps[0].later = steps[-1:]
    assert is_borne_out(steps[0], promise)


def test_every_reason_in_the_catalogue_has_a_rule():
    files = [CATALOGUE / "reasons.ftl", *(CATALOGUE / f"games/{name}.ftl" for name in SOLVED)]
    entries = [
        entry
        for path in files
        for entry in re.findall(r"(?m)^([\w-]+) =(.*(?:\n .*)*)", path.read_text("utf-8"))
    ]
    reasons = {name for name, text in entries if re.search(r"(^|\]) (This|Keep|Leave) ", text)}
    assert reasons - {"peg-no-hole"} == RULES.keys() | VAGUE


def test_a_line_found_under_some_rules_is_not_recalled_under_others():
    game = find_game("easthaven")
    adviser = Coach(game, kernel.search).adviser
    for gaps in ("any", "kings"):
        state = begin(game, {"gaps": gaps}, 4, None).state
        for move in adviser.winning_line(state, 100_000)[1]:
            state = game.play(state, move)
        assert gaps == "kings" or game.status(state) == "won"
