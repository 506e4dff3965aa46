"""Crazy Eights, for the expert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT, SUITS
from ...match import expert
from ...words import say
from . import GAME
from .rules import DRAW

if TYPE_CHECKING:
    from ...words import Message

_NAMING = 64


class EightsExpert(expert.Expert):
    number = 2
    nodes = 300_000
    rules = (("drawing", "choice"), ("actions", "yes"))
    events = ("out", "their-draw", "draw", "caught", "their-out")
    welcome = ("out", "their-draw")
    least_cost = 3

    def steps(self, move: str) -> list[int]:
        if move == DRAW:
            return [expert.DRAW]
        if "-" in move:
            return [_NAMING + 4 * SUIT[move[:2]] + SUITS.index(move[-1])]
        return [self.codes[move]]

    def say_odds(self, event: str, better: int, yours: int) -> Message:
        return say("eights-odds", event=event, better=better, yours=yours)


EXPERT = EightsExpert(GAME)
