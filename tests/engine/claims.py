"""Follows hints, and holds each reason against what then happens.

It knows the rules of the games, and nothing of how reasons are chosen. A rule is given the step
that the reason was about, and the message's values.
"""

from solitaire import kernel
from solitaire.engine.coach import Coach
from solitaire.engine.history import begin

# How many more moves a promise may take, unless it says how many. A run of draws counts as one.
FEW = 6
DRAWS = ("draw", "recycle")
RULES = {}
# These say nothing that could be false, which is what is wrong with them.
VAGUE = {"prepares"}


def rule(*ids):
    def keep(function):
        RULES.update(dict.fromkeys(ids, function))
        return function

    return keep


class Step:
    """A move that was made, and the advice for it. A safe card that went by itself has none."""

    def __init__(self, game, before, move, advice):
        self.game, self.before, self.move, self.advice = game, before, move, advice
        self.after = game.play(before, move)
        self.later = []

    @property
    def next(self):
        return self.later[0]

    @property
    def soon(self):
        found, spent, last = [], 0, self
        for step in self.later:
            spent += bool(step.advice) and not (step.move in DRAWS and last.move in DRAWS)
            if spent > FEW:
                break
            found.append(last := step)
        return found

    @property
    def wins(self):
        return self.game.status(self.after) == "won"


def followed(game, rules, deal, step, *, peek=True, tidy=False, most=400, search=kernel.search):
    """The steps whose hints can be judged: a game that is cut short leaves out its last ones."""
    adviser, steps = Coach(game, search).adviser, []
    state = begin(game, rules, deal, None).state
    while len(steps) < most and (advice := adviser.advise(state, peek, tidy)):
        move = advice.moves[0]
        while move:
            steps.append(step(game, state, move, advice))
            state, advice = steps[-1].after, None
            move = tidy and game.safe_move(state, move)
    for place, each in enumerate(steps):
        each.later = steps[place + 1 : place + 120]
    return [each for each in (steps if len(steps) < most else steps[:-25]) if each.advice]


def claims_of(step):
    reason, aside = step.advice.reason, step.advice.aside
    if reason["$"].startswith("hint-though"):
        reason = reason["reason"]
    return [reason, aside] if aside else [reason]


def is_borne_out(step, claim):
    values = {name: value for name, value in claim.items() if name != "$"}
    if claim["$"] in VAGUE:
        return True
    try:
        return bool(RULES[claim["$"]](step, **values))
    except (IndexError, ValueError, StopIteration):  # What it promised never came.
        return False
