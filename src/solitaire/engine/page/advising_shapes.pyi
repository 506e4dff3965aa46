from typing import TypedDict

from ..game import Pick
from ..words import Message
from .shapes import Advice

class Side(TypedDict):
    picks: list[Pick]
    say: Message

class Comparison(TypedDict):
    count: int  # How many moves had been made in the position that it speaks of.
    answer: Message
    isWorse: bool
    tellsTheCost: bool
    yours: Side | None  # Unless it is the hint's move, or there is none.
    hint: Side
    advice: Advice
