"""Easthaven: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            6342,
            "",
            tasks.build("t4-t7", "7s", "8d").after(tasks.ALTERNATE, is_pointed=True),
            tasks.send_home("t4-f", "Ah").after(tasks.HOME),
            tasks.turn("t7-t3x2", "8d", 2, tasks.still_hidden("t4-t3", "8d", "9c", 2)),
            tasks.tap_stock("deal").after(tasks.DEAL, is_pointed=True),
        ),
    ),
)
