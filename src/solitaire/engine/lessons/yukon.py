"""Yukon: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            219,
            "",
            tasks.build("t7-t3", "Ts", "Jh").after(tasks.ALTERNATE, is_pointed=True),
            tasks.turn("t3-t4x6", "Qd", 2, tasks.still_hidden("t5-t4x2", "Qd", "Kc", 2)).after(
                tasks.GROUPS
            ),
            tasks.send_home("t5-f", "As").after(tasks.HOME),
        ),
    ),
)
