"""What the practice board sends over the bridge."""

from typing import TypedDict

from ..words import Message
from .shapes import View

class PracticeStep(TypedDict):
    view: View
    played: list[str]  # Since the start.
    said: Message | str  # What the last move did.
    midway: View | None  # Partway through that move, if it has a sequel.
