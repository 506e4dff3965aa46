"""Simple Simon: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            19,
            "",
            tasks.build("t3-t9", "3s", "4d").after(tasks.ANY_SUIT, is_pointed=True),
            tasks.join_suit("t1-t2x2", "9h", "Th", "t1-t5x2", "Tc").after(tasks.SUITED_RUNS),
            tasks.build("t2-t3x3", "Th", "Jc"),
        ),
    ),
)
