"""What crosses the bridge about lessons, puzzles and mistakes."""

from typing import Any, TypedDict

class Mistake(TypedDict):
    before: list[str]  # The moves from the deal to the position.
    played: list[str]
    better: list[str]  # Up to the next card that is shown, or a whole winning line.
    habit: str | None

class NoteChanges(TypedDict):
    added: list[Any]
    dropped: list[int]  # Places among the notes that were here.

class MergedNotes(TypedDict):
    added: list[int]  # Places among the backup's notes.
    learnt: int  # How many lessons and puzzles they are about.
