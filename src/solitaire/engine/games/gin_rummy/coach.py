"""Gin Rummy, for the expert."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...match import expert
from ...words import say
from . import GAME
from .melds import least_deadwood
from .rules import DISCARD, DRAW, KNOCK, PASS, TAKE, card_in

if TYPE_CHECKING:
    from ...match import State
    from ...words import Message

_STEPS = {DRAW: expert.DRAW, TAKE: expert.TAKE, PASS: expert.PASS}
_KNOCKING = 64


class GinExpert(expert.Expert):
    number = 1
    nodes = 200_000
    rules = (("oklahoma", "yes"),)
    events = ("hand", "gin", "undercut", "their-undercut", "fed", "their-gin")
    welcome = ("hand", "gin", "undercut")
    least_cost = 2

    def steps(self, move: str) -> list[int]:
        if move in _STEPS:
            return [_STEPS[move]]
        return [self.codes[card_in(move)] + _KNOCKING * move.startswith(KNOCK)]

    def is_seasoned(self, state: State, seat: int) -> bool:
        """Most players knock as soon as they can. The cards at a hand's end show one who didn't."""
        return any(_waited(hand, seat) for hand in state.finished)

    def say_odds(self, event: str, better: int, yours: int) -> Message:
        return say("gin-odds", event=event, better=better, yours=yours)


def _waited(hand: Any, seat: int) -> bool:
    has_discarded = any(each[:2] == (seat, DISCARD) for each in hand.actions)
    is_defender = hand.actions[-1][0] != seat
    return has_discarded and is_defender and least_deadwood(hand.held[seat]) <= hand.limit


EXPERT = GinExpert(GAME)
