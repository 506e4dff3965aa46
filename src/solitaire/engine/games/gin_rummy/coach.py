"""Gin Rummy, for the expert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...match import expert
from ...words import say
from . import GAME
from .rules import DRAW, KNOCK, PASS, TAKE, card_in

if TYPE_CHECKING:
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

    def say_odds(self, event: str, better: int, yours: int) -> Message:
        return say("gin-odds", event=event, better=better, yours=yours)


EXPERT = GinExpert(GAME)
