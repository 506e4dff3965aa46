"""What the lessons send over the bridge."""

from typing import TypedDict

from ..words import Message
from .shapes import Pick, Rules

class ExerciseStart(TypedDict):
    game: str
    rules: Rules
    deal: int
    moves: list[str]

class LessonListing(TypedDict):
    name: str
    title: Message
    moral: Message
    habits: list[str]
    starts: list[ExerciseStart]
    steps: int

class Telling(TypedDict):
    words: Message
    marks: list[Pick]  # The pieces that it speaks of.

class Cue(TypedDict):
    told: Telling
    move: str  # One that is right.
    isPointed: bool

class Judged(TypedDict):
    isRight: bool
    line: list[str]  # To show after the player's move.
    told: Telling | None
    next: Cue | None  # The same again after a wrong move, and none at the exercise's end.
