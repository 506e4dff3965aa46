"""Every game says everything through the catalogue, with the right values."""

import ast
import random
import re

import contract
import pytest
from fluent.syntax import FluentSerializer, parse
from interpreters import ENGINE

from solitaire.engine.cards import DECK
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.english import CATALOGUE, english

WORDED = {"label", "note", "role", "say", "title", "text", "prompt", "ending", "goal", "outcome"}
# Values that needn't be said: the cards that a lesson rings, and how far a line is shown.
FOR_THE_BOARD = {"lesson": {"card", "onto", "other"}, "harm": {"moves"}}


def test_each_message_is_given_just_the_values_that_it_uses():
    wanted = {}
    for path in CATALOGUE.rglob("*.ftl"):
        for entry in parse(path.read_text(encoding="utf-8")).body:
            if hasattr(entry, "id"):
                entry.attributes, entry.comment = [], None
                text = FluentSerializer().serialize_entry(entry)
                wanted[entry.id.name] = set(re.findall(r"\$([a-z]\w*)", text))
    calls = [
        (node.args[0].value, {keyword.arg for keyword in node.keywords})
        for path in ENGINE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "say"
        and all(keyword.arg for keyword in node.keywords)
    ]
    assert len(calls) > 200
    calls = [
        (name, given - (FOR_THE_BOARD.get(name.partition("-")[0], set()) - wanted[name]))
        for name, given in calls
    ]
    # A description of the rules is given them later, as its values.
    assert [call for call in calls if call[1] != wanted[call[0]] and "-rules" not in call[0]] == []


def unworded(data):
    """The text in a view that should have been a message."""
    if isinstance(data, list):
        return [text for each in data for text in unworded(each)]
    if not isinstance(data, dict) or "$" in data:
        return []
    own = [data[key] for key in WORDED & set(data) if data[key] and isinstance(data[key], str)]
    return own + unworded(list(data.values()))


@pytest.mark.parametrize("name", NAMES)
def test_all_that_random_games_show_say_and_refuse_is_a_message_that_can_be_worded(name):
    game, chance = find_game(name), random.Random(name)
    for deal, (_, rules) in enumerate(game.variants.presets, 1):
        history = begin(game, rules, deal, None)
        while len(history.played) < 60 and (moves := game.moves(history.state)):
            state, view, hint = history.state, history.view(), game.hint(history.state)
            move = hint.move if hint and chance.random() < 0.9 else chance.choice(moves)
            move = game.reply(state) if history.is_waiting else move
            said = [game.text(state), hint.reason] if hint else []
            said += [game.say_move(state, listed["move"]) for listed in view["moves"][:3]]
            piece = chance.choice(contract.pieces_in(view))["id"]
            place = chance.choice(
                [each["name"] for each in view["piles"] + view.get("buttons", [])]
            )
            answers = [contract.tried(game.home_move, state, piece)]
            for picks in ([piece], [place], [piece, place]):
                answers.append(contract.tried(game.interpret, state, picks))
            answers += [
                contract.tried(game.play, state, each) for each in (place, DECK[piece % 52])
            ]
            said += [answer[1] for answer in answers if isinstance(answer, list)]
            history.play(move)
            said.append(game.narrate(state, move, history.state))
            assert [each for each in said if isinstance(each, str)] + unworded(view) == []
            assert all(english(said))
            assert english(view)
