"""Baker's Game: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            172,
            "",
            tasks.build("t1-t5", "2s", "3s").after(tasks.IN_SUIT, is_pointed=True),
            tasks.uncover_without_cell("t3-t6", "Ac", "t3-c1", 3),
            tasks.send_home("t3-f", "Ac").after(tasks.HOME),
            tasks.uncover("t1-c1", "Ah").after(tasks.CELLS),
            tasks.send_home("t1-f", "Ah"),
        ),
    ),
)
