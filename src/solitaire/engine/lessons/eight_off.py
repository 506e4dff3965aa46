"""Eight Off: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            94,
            "",
            tasks.build("c3-t7", "Jh", "Qh").after(tasks.IN_SUIT, is_pointed=True),
            tasks.uncover_without_cell("t5-t2", "Ac", "t5-c3", 4),
            tasks.send_home("t5-f", "Ac").after(tasks.HOME),
            tasks.uncover("t3-c3", "2c").after(tasks.CELLS),
            tasks.send_home("t3-f", "2c"),
        ),
    ),
)
