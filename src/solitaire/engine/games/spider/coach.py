"""What the coach needs to know about Spider."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...patience.coaching import column_bytes, numbers
from ...patience.deals import deals_left
from ...patience.notation import DEAL, write_move
from ...patience.teaching.whole_suits import WholeSuitsTeaching
from . import GAME

if TYPE_CHECKING:
    from ...coach.coaching import Line
    from ...patience.position import Position

# By the number of suits. With four, the grader counts games in which it turns half the cards.
_GRADE_BOUNDS = {1: (40, 80), 2: (0, 15), 4: (15, 65)}


class SpiderCoaching(WholeSuitsTeaching):
    number = 2
    brief_nodes = 40_000
    most_nodes = 300_000  # Any more, and a review with four suits takes over three seconds.
    plan_nodes = 90_000  # More than the widest search can take, so some samples are tried too.

    def position(self, position: Position) -> list[int]:
        """As kernel/spider/layout.c reads it."""
        return [deals_left(position)] + numbers(position.talon()) + column_bytes(position)

    def unseen_bytes(self, position: Position, cards: list[str]) -> list[int]:
        """Faces repeat, so the kernel is told where the unseen cards lie, not which they are."""
        hidden = [position.hidden[pile] for pile in position.layout.columns.names]
        return [deals_left(position)] + hidden

    def spell_out(self, line: Line, steps: list[int]) -> None:
        """A step is two bytes: 16 times its source plus its target, then its count of cards."""
        names = line.state.layout.column_names
        for piles, count in [steps[at : at + 2] for at in range(0, len(steps), 2)]:
            line.play(write_move(names[piles // 16], names[piles % 16], count) if count else DEAL)

    def grade_bounds(self, position: Position) -> tuple[int, int]:
        return _GRADE_BOUNDS[position.layout.rules["suits"]]


COACHING = SpiderCoaching(GAME)
