"""Spiderette: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            1173,
            "",
            tasks.build("t3-t1", "5c", "6d").after(tasks.ANY_SUIT, is_pointed=True),
            tasks.join_suit("t7-t2", "Td", "Jd", "t7-t3", "Js").after(tasks.SUITED_RUNS),
            tasks.build("t2-t5x2", "Jd", "Qh"),
            tasks.tap_stock("deal").after(tasks.DEAL, is_pointed=True),
        ),
    ),
)
