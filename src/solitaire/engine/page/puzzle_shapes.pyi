"""What crosses the bridge about puzzles."""

from typing import Literal, TypedDict

from ..words import Message
from .shapes import Rules

class Puzzle(TypedDict):
    game: str
    id: str
    rating: int | None  # None for one of the player's own mistakes.
    idea: str | None
    rules: Rules
    start: str  # A diagram, or a deal's cards.
    before: list[str]  # The moves from there to the puzzle.
    trap: list[str]
    line: list[str]  # The answer, and perhaps more.

class Idea(TypedDict):
    title: Message
    habit: str | None  # Which names its lesson.

class Setting(TypedDict):
    puzzle: Puzzle
    task: Message
    about: Message  # Its grade, or why it has come back.
    variant: Message
    idea: Idea | None
    answer: list[str]
    stock: KnownStock | None

class Training(TypedDict):
    next: Setting | None
    rating: int
    waiting: int  # How many are still to come back.

class Refutation(TypedDict):
    words: Message
    line: list[str]  # How play then runs out, if it soon does.

class Ruling(TypedDict):
    outcome: Literal["harmless", "onward", "solved", "wrong", "undecided"]
    words: Message | None
    line: list[str]  # As in a refutation.

class StockCard(TypedDict):
    card: str | None  # None if it hasn't been seen.
    comes: bool  # Drawing alone can bring it up.
    shows: bool  # It is on top of the waste.
    taps: int  # On the stock, to bring it up at no cost. Otherwise 0.

class KnownStock(TypedDict):
    cards: list[StockCard]  # In the order of a pass.
    draw: int
    said: Message
