"""Beleaguered Castle: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            502,
            "",
            tasks.build("t3-t4", "6s", "7d").after(tasks.ANY_SUIT, is_pointed=True),
            tasks.uncover("t2-t5", "2c", tasks.still_covered("t8-t5", "Qs", "Kc", "2c")),
            tasks.send_home("t2-f", "2c").after(tasks.HOME),
        ),
    ),
)
