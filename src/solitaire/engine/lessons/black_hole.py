"""Black Hole: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            1516,
            "",
            tasks.play("Kh", "Kh").after(tasks.CLIMB, is_pointed=True),
            tasks.play("Qs", "Qs"),
            choose(
                say("lesson-go-on"),
                Outcome("Jh"),
                say("lesson-left", card="Jh"),
                Outcome("Kc", say("lesson-dead-end", card="Kc")),
            ),
        ),
    ),
)
