"""Scorpion: the first moves."""

from ..words import say
from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            147,
            "",
            tasks.build("t1-t6", "4d", "5d").after(tasks.IN_SUIT, is_pointed=True),
            tasks.turn("t3-t5x4", "9h", 3).after(tasks.GROUPS),
            tasks.build("t1-t6x2", "3d", "4d").after(say("lesson-rule-whole-suits")),
        ),
    ),
)
