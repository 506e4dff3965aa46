"""Baker's Dozen: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            6,
            "",
            tasks.build("t7-t8", "7s", "8s").after(tasks.ANY_SUIT, is_pointed=True),
            tasks.uncover("t11-t8", "As", tasks.still_covered("t12-t8", "6s", "7s", "As")),
            tasks.send_home("t11-f", "As").after(tasks.HOME),
        ),
    ),
)
