"""Canfield: the first moves."""

from ..words import say
from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            3742,
            "",
            tasks.build("t2-t3", "Jd", "Qs").after(tasks.ALTERNATE, is_pointed=True),
            tasks.send_home("r-f", "7c").after(say("lesson-rule-any-base")),
            tasks.play("r-t2", "3d").after(say("lesson-rule-reserve")),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
        ),
    ),
)
