"""A save or a link of any game, edited at random, opens as a sound game or is refused."""

import json
import random

from interpreters import agreed_answers

from solitaire.engine import links
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.page.attempt import Attempt

# Whatever opens must survive being undone, stored, shared and left. Any fault fails the script.
SCRIPT = """
from solitaire.engine import links, record
from solitaire.engine.errors import Refusal
from solitaire.engine.page import stats
from solitaire.engine.page.table import Table

def run(case):
    table = Table()
    try:
        scene = table.open_link("id", case[1], 1) if case[0] == "link" else table.resume(case[1])
    except Refusal as refusal:
        return refusal.message
    if scene is None:
        return None
    history = table.attempt.history
    assert links.read_link(table.link(True), 1).view() == history.view(), case
    if history.played and history.game.can_undo:
        table.undo()
        table.redo()
    resumed = Table().resume(table.save())["view"]
    assert all(resumed[field] == value for field, value in history.view().items()), case
    kept = [record.to_data(history), history.game.text(history.state)]
    left = table.deal("next", history.game.name, scene["nextRules"], 1)["writes"][0]["result"]
    assert left is None or stats.report(None, [left])["tables"][0]["game"] == history.game.name
    return kept
"""

MOVES = ["w:", ":", "::", "x:Qs", "w:next", "n:n:draw", "next", "shuffle", "draw", "deal", "higher"]
MOVES += ["+", "-", "Ah+", "Ah+Ah", "0+0", "1+999", "t1-t2x", "t1-t2x99", "a1-a3", "d4-d4", "é"]
SCRAPS = ["", "", "0", "1", "9" * 30, "+", "-", ":", "x", "_", "٣", "²", "♠", "\0", '"', "\\", "%"]
VALUES = [None, True, -1, 5, 10**30, 1.5, "", "x", "é" * 300, [], [-1], [0, 1, 2], {}, {"x": 1}]


def part_played(name, chance):
    game = find_game(name)
    # An expert needs the kernel, which the page's interpreter lacks here.
    presets = [rules for _, rules in game.variants.presets if "expert" not in rules.values()]
    history = begin(game, chance.choice(presets), chance.randint(1, 999), None)
    attempt = Attempt(history, "id", None)
    for _ in range(chance.randint(2, 9)):
        if moves := game.moves(history.state):
            attempt.play(chance.choice(moves), False)
    if game.can_undo and chance.random() < 0.5:
        attempt.undo()
    attempt.set_aside(1, 1, None)
    attempt.give_up(1)
    return attempt


def edited_words(words, chance):
    words, place = [*words, ""], chance.randrange(len(words) + 1)
    word, cut = words[place], chance.randint(0, len(words[place]))
    misspelt = word[:cut] + chance.choice(SCRAPS) + word[cut + chance.randint(0, 1) :]
    others = [chance.choice(MOVES), chance.choice(words), word.swapcase(), word[::-1], word[2:]]
    words[place] = chance.choice([misspelt] * 4 + others)
    return words[: chance.choice([place + 1, None])]


def edited_save(attempt, chance):
    save = json.loads(attempt.to_text())
    if chance.random() < 0.6:
        field = chance.choice(["cards", "moves", "moves", "undone"])
        save[field] = " ".join(edited_words(save[field].split(), chance))
    else:
        parts = [save, save["rules"], save["attempt"], save["attempt"], save["attempt"]["result"]]
        part = chance.choice([each for each in parts if each])
        part[chance.choice(sorted(part))] = chance.choice([*VALUES, chance.choice(NAMES)])
    return json.dumps(save, ensure_ascii=False)


def edited_link(attempt, chance):
    history = attempt.history
    fields = {"game": [history.game.name], "cards": history.cards.split(), "moves": history.played}
    fields |= {name: [value] for name, value in links.read_fields(attempt.result["rules"]).items()}
    field = chance.choice([*fields, "cards", "moves", "moves"])
    fields[field] = edited_words(fields[field], chance)
    between = {"moves": ",", "cards": chance.choice(["", "+", "\u00a0"])}
    return "&".join(f"{name}={between.get(name, '').join(fields[name])}" for name in fields)


def cases_of(name, chance, count):
    for _ in range(count):
        attempt = part_played(name, chance)
        yield ["save", attempt.to_text()]
        for _ in range(4):
            yield ["save", edited_save(attempt, chance)]
            yield ["link", edited_link(attempt, chance)]


def test_both_interpreters_open_or_refuse_the_same_edited_saves_and_links():
    chance = random.Random(1)
    answers = agreed_answers(SCRIPT, [case for name in NAMES for case in cases_of(name, chance, 2)])
    assert {answer[0]["game"] for answer in answers if isinstance(answer, list)} == set(NAMES)
    refusals = [answer for answer in answers if isinstance(answer, str)]
    assert len(refusals) > len(answers) / 2
    assert all(20 < len(refusal) < 400 for refusal in refusals)
