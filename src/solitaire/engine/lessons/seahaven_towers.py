"""Seahaven Towers: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            84,
            "",
            tasks.build("t1-t10", "8s", "9s").after(tasks.IN_SUIT, is_pointed=True),
            tasks.uncover_without_cell("t7-t1", "Ah", "t7-c3", 1),
            tasks.send_home("t7-f", "Ah").after(tasks.HOME),
            tasks.uncover("t4-c3", "Ad").after(tasks.CELLS),
            tasks.send_home("t4-f", "Ad"),
        ),
    ),
)
