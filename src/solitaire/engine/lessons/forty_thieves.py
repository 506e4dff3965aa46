"""Forty Thieves: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            1386,
            "",
            tasks.build("t2-t5", "5d", "6d").after(tasks.IN_SUIT, is_pointed=True),
            tasks.uncover("t4-t9", "Ah", tasks.still_covered("t2-t9", "5h@t4", "6h", "Ah")),
            tasks.send_home("t4-f", "Ah").after(tasks.HOME),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
        ),
    ),
)
