"""What a lesson is made of. Each game's file lists its `LESSONS`: see docs/lessons.md.

A value named `card`, `onto` or `other` is ringed on the board while its sentence shows. Where faces
repeat it is written with the pile that it is in as the step begins, as in "7h@t3".
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..games import check_name, fetched_module

if TYPE_CHECKING:
    from ..options import Rules
    from ..words import Message


class Outcome:
    """A move, any that are shown after it, and what is then said."""

    def __init__(self, moves: str, words: Message | None = None, loses: bool = False) -> None:
        self.move, *self.line = moves.split()
        self.words = words
        self.loses = loses  # The solver proves it.


class Step:
    """One move by the player."""

    def __init__(
        self,
        ask: Message,
        right: tuple[Outcome, ...],  # Only a position's last step may have several.
        missed: Message,  # True of every move that is neither right nor listed as wrong.
        wrong: tuple[Outcome, ...] = (),
    ) -> None:
        self.ask, self.right, self.missed, self.wrong = ask, right, missed, wrong
        self.rule: Message | None = None
        self.is_pointed = False

    def after(self, rule: Message, is_pointed: bool = False) -> Step:
        """A rule or an idea is told first, and the move may be pointed out."""
        self.rule, self.is_pointed = rule, is_pointed
        return self


class Exercise:
    """A position that the rules reach from a deal, and the steps that follow one another there."""

    def __init__(self, rules: Rules, deal: int, moves: str, *steps: Step) -> None:
        self.rules, self.deal, self.moves, self.steps = rules, deal, moves.split(), steps


class Lesson:
    def __init__(
        self,
        name: str,  # It is stored once the lesson is finished.
        title: Message,  # Its `.moral` ends the lesson.
        habits: str,  # Those of the game's coach that it answers.
        *exercises: Exercise,
    ) -> None:
        self.name, self.title, self.habits, self.exercises = name, title, habits.split(), exercises


def lessons_of(game: str) -> tuple[Lesson, ...]:
    module = fetched_module(game, "lessons." + check_name(game).replace("-", "_"))
    lessons: tuple[Lesson, ...] = module.LESSONS
    return lessons
