"""Golf: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            79,
            "",
            tasks.play("7h", "7h").after(tasks.CLIMB, is_pointed=True),
            tasks.longer_run("6c 5s 4c 3h 2s 3c", "8c", "8c"),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
        ),
    ),
)
