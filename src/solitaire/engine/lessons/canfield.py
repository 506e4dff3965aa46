"""Canfield: the first moves."""

from ..words import say
from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            297,
            "",
            tasks.build("t2-t4", "8d", "9s").after(tasks.ALTERNATE, is_pointed=True),
            tasks.send_home("r-f", "Ad").after(say("lesson-rule-any-base")),
            tasks.play("r-t2", "Jc").after(say("lesson-rule-reserve")),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
        ),
    ),
)
