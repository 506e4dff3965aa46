"""The rules and the steps that several games' lessons share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import say
from . import Exercise, Lesson, Outcome, Step

if TYPE_CHECKING:
    from ..words import Message

ALTERNATE = say("lesson-rule-alternate")
IN_SUIT = say("lesson-rule-in-suit")
ANY_SUIT = say("lesson-rule-any-suit")
GROUPS = say("lesson-rule-groups")
SUITED_RUNS = say("lesson-rule-suited-runs")
HOME = say("lesson-rule-home")
CELLS = say("lesson-rule-cells")
CLIMB = say("lesson-rule-climb")
DRAW = say("lesson-rule-draw")
DEAL = say("lesson-rule-deal")


def first_moves(*exercises: Exercise) -> Lesson:
    return Lesson("first-moves", say("lesson-first-moves"), "", *exercises)


def _step(ask: Message, move: str, missed: Message, *wrong: Outcome) -> Step:
    return Step(ask, (Outcome(move),), missed, wrong)


def build(move: str, card: str, onto: str) -> Step:
    missed = say("lesson-left-apart", card=card, onto=onto)
    return _step(say("lesson-build", card=card, onto=onto), move, missed)


def play(move: str, card: str) -> Step:
    return _step(say("lesson-play", card=card), move, say("lesson-left", card=card))


def send_home(move: str, card: str) -> Step:
    return _step(say("lesson-send-home", card=card), move, say("lesson-left-out", card=card))


def tap_stock(move: str) -> Step:
    return _step(say("lesson-tap-stock"), move, say("lesson-left-stock"))


def still_hidden(moves: str, card: str, onto: str, count: int, loses: bool = False) -> Outcome:
    return Outcome(moves, say("lesson-taken-hidden", card=card, onto=onto, count=count), loses)


def still_covered(moves: str, card: str, onto: str, other: str, loses: bool = False) -> Outcome:
    return Outcome(moves, say("lesson-taken-covered", card=card, onto=onto, other=other), loses)


def turn(move: str, card: str, count: int, *wrong: Outcome) -> Step:
    missed = say("lesson-left-hidden", card=card, count=count)
    return _step(say("lesson-turn"), move, missed, *wrong)


def uncover(move: str, card: str, *wrong: Outcome) -> Step:
    missed = say("lesson-left-covered", card=card)
    return _step(say("lesson-uncover", card=card), move, missed, *wrong)


def uncover_without_cell(move: str, card: str, to_cell: str, count: int) -> Step:
    wrong = Outcome(to_cell, say("lesson-cost-a-cell", count=count))
    missed = say("lesson-left-covered", card=card)
    return _step(say("lesson-uncover-no-cell", card=card), move, missed, wrong)


def join_suit(move: str, card: str, onto: str, off_suit: str, other: str) -> Step:
    wrong = Outcome(off_suit, say("lesson-mixed", card=card, other=other))
    missed = say("lesson-left-apart", card=card, onto=onto)
    return _step(say("lesson-join", card=card), move, missed, wrong)


def longer_run(run: str, short: str, other: str) -> Step:
    """Each is a whole run. `other` is the card that ends the short one."""
    first, count = run.split()[0], len(run.split())
    right = Outcome(run, say("lesson-run-goes", card=first, count=count))
    wrong = Outcome(short, say("lesson-run-ends", card=other, count=len(short.split())))
    return Step(say("lesson-longer-run"), (right,), say("lesson-left", card=first), (wrong,))


def fill(moves: str, *wrong: Outcome) -> Step:
    right = tuple([Outcome(move, say("lesson-runs-whole")) for move in moves.split()])
    return Step(say("lesson-fill"), right, say("lesson-left-gap"), wrong)


def parted(move: str, card: str, onto: str) -> Outcome:
    return Outcome(move + " deal", say("lesson-parted", card=card, onto=onto))


def choose(ask: Message, right: Outcome, missed: Message, *wrong: Outcome) -> Step:
    return Step(ask, (right,), missed, wrong)
