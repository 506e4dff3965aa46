"""Russian Solitaire: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            3481,
            "",
            tasks.build("t7-t1", "4h", "5h").after(tasks.IN_SUIT, is_pointed=True),
            tasks.turn("t7-t4x4", "Ah", 6).after(tasks.GROUPS),
            tasks.send_home("t6-f", "Ac").after(tasks.HOME),
        ),
    ),
)
