"""FreeCell: the course."""

from ..words import say
from . import Exercise, Lesson, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {},
            50,
            "",
            tasks.build("t2-t6", "9c", "Td").after(tasks.ALTERNATE, is_pointed=True),
            tasks.uncover_without_cell("t3-t8", "As", "t3-c1", 3),
            tasks.send_home("t3-f", "As").after(tasks.HOME),
            tasks.uncover("t1-c1", "Ah").after(tasks.CELLS),
            tasks.send_home("t1-f", "Ah"),
        ),
    ),
    Lesson(
        "dig",
        say("lesson-dig"),
        "wrong-dig buried-card wrong-card",
        Exercise(
            {},
            3327,
            "t2-f t5-t4 t4-t2x2 t5-t4 t4-t7x2 t3-c4 t3-c3 t3-f t5-c2 t5-c1 t5-f",
            choose(
                say("lesson-two-fit", onto="6c"),
                Outcome("t8-t5 t8-f", say("lesson-freed", card="3h")),
                say("lesson-left-covered", card="3h"),
                tasks.still_covered("t1-t5", "5h", "6c", "3h", loses=True),
            ).after(say("lesson-dig-idea")),
        ),
        Exercise(
            {},
            3762,
            "t1-f t6-c4 t6-f t3-t5x3 t3-c3 t1-t3 t8-c2 t4-c1",
            choose(
                say("lesson-two-fit", onto="3h"),
                Outcome("t3-t4 t3-f", say("lesson-freed", card="3d")),
                say("lesson-left-covered", card="3d"),
                tasks.still_covered("t8-t4", "2s", "3h", "3d"),
            ),
        ),
    ),
    Lesson(
        "cells",
        say("lesson-cells"),
        "full-cells",
        Exercise(
            {},
            52,
            (
                "t8-t5 t8-f t8-f t1-f t5-t6x2 t3-t1 t3-c4 t3-f t5-c3 t5-f t6-t1x3 t2-t1 c3-t2 "
                "t2-t5x2 t3-t5 t5-f t6-c3 t6-c2 t6-c1"
            ),
            choose(
                say("lesson-two-fit", onto="Qs"),
                Outcome("c3-t6", say("lesson-cell-back")),
                say("lesson-left-in-cell", card="Jh"),
                Outcome("t3-t6", say("lesson-taken-cell", card="Jh", onto="Qs"), loses=True),
            ).after(say("lesson-cells-idea")),
        ),
        Exercise(
            {},
            86,
            "t8-c4 t8-c3 t8-f t2-c2",
            choose(
                say("lesson-last-cell"),
                Outcome("t8-c1 c4-t8", say("lesson-cell-back")),
                say("lesson-cells-full"),
                Outcome("t1-c1", say("lesson-cells-full"), loses=True),
            ),
        ),
    ),
    Lesson(
        "empty-column",
        say("lesson-empty-column"),
        "wasted-column",
        Exercise(
            {},
            2675,
            (
                "t5-c4 t5-f t5-t6 t3-t8 t6-t5x2 t3-t1 t1-t3x2 t4-c3 t4-t8 t7-t8 t5-t7x3 t4-c2 "
                "t4-t6 t4-f"
            ),
            choose(
                say("lesson-two-fit", onto="5s"),
                Outcome("t4-t5x2 t7-t1x4", say("lesson-run-moves", count=4)),
                say("lesson-left-no-gap"),
                Outcome("t8-t5x2", say("lesson-run-too-long", card="5d", onto="6s")),
            ).after(say("lesson-empty-column-idea")),
        ),
        Exercise(
            {},
            1775,
            (
                "t4-f t8-f t3-f t5-f t6-f t7-t5 t7-f t7-f t6-t5 t6-c4 t6-f t6-t8 t6-t8 c4-t6 "
                "t1-t8 t5-f t6-c4 t5-t6x2 t5-t8 t5-f t3-t8 t3-t1 t5-c3 t5-t1 t3-t5x2 t3-f "
                "c3-t3 t2-c3 t2-c2 t2-t4 t2-f c3-t2 t7-c3"
            ),
            choose(
                say("lesson-two-fit", onto="Kh"),
                Outcome("t5-t7x2 t8-t1x3", say("lesson-run-moves", count=3)),
                say("lesson-left-no-gap"),
                Outcome("t4-t7x2", say("lesson-run-too-long", card="Td", onto="Jc")),
            ),
        ),
    ),
    Lesson(
        "hold-back",
        say("lesson-not-yet-home"),
        "early-home",
        Exercise(
            {},
            40,
            (
                "t8-t6 t7-t5 t8-c4 t8-f t8-t3 t7-c3 t7-f t1-t7 t1-c2 t1-f t7-t6x2 t7-t5 "
                "t3-t1x2 t3-t2 t7-c1 c3-t7 t1-c3"
            ),
            choose(
                say("lesson-better-than-home", card="3h"),
                Outcome("c3-t1", say("lesson-cell-back")),
                say("lesson-left-in-cell", card="2s"),
                Outcome("t1-f", say("lesson-home-too-soon", card="2s", onto="3h"), loses=True),
            ),
        ),
        Exercise(
            {},
            66,
            (
                "t8-c4 t8-f t1-t7 t4-c3 t4-f c3-f t5-c3 t4-t6 c3-t4 t5-f t6-t1x2 t5-t6 "
                "t6-t8x2 t6-t4 t6-t4 t7-t6x2 t7-t5 t3-c3 t7-t3 c3-t7 t4-c3 t4-c2"
            ),
            choose(
                say("lesson-better-than-home", card="4s"),
                Outcome("c2-t4"),
                say("lesson-left-in-cell", card="3h"),
                Outcome("t4-f", say("lesson-home-too-soon", card="3h", onto="4s"), loses=True),
            ),
        ),
    ),
)
