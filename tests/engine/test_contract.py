"""Every registered game, under every preset, keeps the contract in contract.py."""

import random
from pathlib import Path

import contract
import pytest
from interpreters import agreed_answers
from matches import HOUSE_RULES

from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.shuffle import LAST_DEAL

PRESETS = {
    f"{name} {rules}": (name, rules)
    for name in NAMES
    for _, rules in find_game(name).variants.presets
    # An expert's table is like any other, and test_experts.py has its moves.
    if rules.get("level") != "expert"
} | {f"{name} {rules}": (name, rules) for name, rules in HOUSE_RULES.items()}
every_preset = pytest.mark.parametrize(("name", "rules"), PRESETS.values(), ids=PRESETS)
# What opponents play depends on what they hold, so test_matches.py has a test of its own.
ALONE = {title: each for title, each in PRESETS.items() if not find_game(each[0]).has_opponents}
# Far more than any game that hints play without a loop.
MOST_HINTS = 1000


def deals(name, rules, count):
    chance = random.Random(f"{name} {rules}")
    return [chance.randint(1, LAST_DEAL) for _ in range(count)]


@pytest.mark.parametrize("name", NAMES)
def test_both_interpreters_keep_the_contract_and_agree_on_every_word(name):
    game, cases = find_game(name), []
    # The next test has them all, in CPython.
    presets = [rules for each, rules in PRESETS.values() if each == name][::2]
    for rules in presets:
        cases += [["start", name, rules, *deals(name, rules, 1)], ["inspect", False]]
        cases += [["wander", 14], ["inspect", False]] * 3 + [["keep"]]
        cases += [["follow_hints", 3 if game.has_opponents else 25]] * 12 + [["inspect", False]]
    answers = agreed_answers(Path(contract.__file__).read_text(encoding="utf-8"), cases)
    each = len(cases) // len(presets)
    ends = [answer["view"] for answer in answers[each - 1 :: each]]
    if game.has_opponents:
        assert any(end["round"] for end in ends)
    else:
        assert all(end["status"] != "playing" for end in ends)


@every_preset
def test_the_contract_holds_deep_into_more_games_and_hints_never_loop(name, rules):
    for deal in deals(name, rules, 3)[1:]:
        trial = contract.Trial(name, rules, deal)
        for stage in range(5):
            trial.wander(deal % 10 + 10)
            trial.inspect(thoroughly=stage == deal % 5)
        trial.keep()
        assert trial.follow_hints(MOST_HINTS) in ("won", "stuck", "lost")
        trial.inspect(thoroughly=False)


@pytest.mark.parametrize(("name", "rules"), ALONE.values(), ids=ALONE)
def test_nothing_shown_said_or_hinted_depends_on_a_card_that_was_never_seen(name, rules):
    def watch(cards, moves):
        twin = begin(find_game(name), rules, None, " ".join(cards))
        seen = [contract.everything(twin)]
        for move in moves:
            before = twin.state
            twin.play(move)
            said = twin.game.narrate(before, move, twin.state)
            seen.append(contract.everything(twin) | {"said": said})
        return seen

    for deal in deals(name, rules, 2):
        trial = contract.Trial(name, rules, deal)
        trial.wander(deal % 40)
        dealt, moves = trial.history.cards.split(), trial.history.played
        seen = watch(dealt, moves)
        pieces = [piece for each in seen for piece in contract.pieces_in(each["view"])]
        shown = {piece["id"] for piece in pieces if "card" in piece}
        unseen = [card for place, card in enumerate(dealt) if place not in shown]
        random.Random(deal).shuffle(unseen)
        other = [card if place in shown else unseen.pop() for place, card in enumerate(dealt)]
        assert watch(other, moves) == seen
