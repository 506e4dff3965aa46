"""TriPeaks: the first moves."""

from . import Exercise, tasks

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            177,
            "",
            tasks.play("3d", "3d").after(tasks.CLIMB, is_pointed=True),
            tasks.longer_run("4s 5c 6h 7h", "2h", "2h"),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
        ),
    ),
)
