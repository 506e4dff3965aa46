"""Spider: the course."""

from ..words import say
from . import Exercise, Lesson, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {"suits": 2},
            184,
            "",
            tasks.build("t1-t6", "2h", "3s").after(tasks.ANY_SUIT, is_pointed=True),
            tasks.join_suit("t8-t5", "Th", "Jh", "t8-t7", "Js").after(tasks.SUITED_RUNS),
            tasks.build("t5-t9x2", "Jh", "Qs"),
            tasks.tap_stock("deal").after(tasks.DEAL, is_pointed=True),
        ),
        Exercise(
            {"suits": 2},
            7,
            (
                "t7-t9 t5-t7 t5-t10 t5-t3 t10-t8x2 t8-t10x3 t5-t9 t5-t7 t8-t10 t3-t7 t8-t10 "
                "t3-t9 t3-t10 t3-t4 t2-t3 t8-t5 t3-t4x2 t8-t6 t1-t3 t1-t6 t1-t6 t1-t6 t1-t6 "
                "t1-t10 t4-t1x4 t9-t10x3 t10-t6x6"
            ),
            choose(
                say("lesson-complete"),
                Outcome("t4-t6"),
                say("lesson-left-apart", card="As", onto="2s@t6"),
            ).after(say("lesson-rule-whole-suits")),
        ),
    ),
    Lesson(
        "in-suit",
        say("lesson-in-suit"),
        "off-suit",
        Exercise(
            {"suits": 2},
            6,
            "",
            choose(
                say("lesson-two-places", card="4s"),
                Outcome("t9-t8 t8-t4x2", say("lesson-move-as-one")),
                say("lesson-left-apart", card="4s", onto="5s"),
                Outcome("t9-t7", say("lesson-pinned", card="4s", other="5h")),
            ),
        ),
        Exercise(
            {"suits": 2},
            47,
            "",
            choose(
                say("lesson-two-places", card="Jh"),
                Outcome("t5-t4 t4-t9x2", say("lesson-move-as-one")),
                say("lesson-left-apart", card="Jh", onto="Qh"),
                Outcome("t5-t8", say("lesson-pinned", card="Jh", other="Qs")),
            ),
        ),
    ),
    Lesson(
        "deal-last",
        say("lesson-deal-last"),
        "early-deal",
        Exercise(
            {"suits": 2},
            1,
            "t5-t6 t5-t10 t5-t9 t5-t6 t1-t6 t10-t1x2 t6-t1x4 t9-t1x2 t4-t3",
            choose(
                say("lesson-before-deal"),
                Outcome("t3-t4", say("lesson-joined", card="Jh")),
                say("lesson-left-apart", card="Jh", onto="Qh"),
                Outcome("deal", say("lesson-dealt-apart", card="Jh", onto="Qh")),
            ).after(say("lesson-deal-last-idea")),
        ),
        Exercise(
            {"suits": 2},
            14,
            (
                "t2-t4 t2-t10 t4-t9x2 t1-t10 t1-t5 t1-t6 t5-t1x2 t5-t1 t2-t1 t7-t2 t4-t6 "
                "t3-t4 t10-t3 t2-t9x2 t2-t9 t4-t2x2"
            ),
            choose(
                say("lesson-before-deal"),
                Outcome("t9-t4"),
                say("lesson-left-apart", card="8s", onto="9s"),
                Outcome("deal", say("lesson-dealt-apart", card="8s", onto="9s")),
            ),
        ),
    ),
    Lesson(
        "whole-runs",
        say("lesson-whole-runs"),
        "broken-run wasted-column",
        Exercise(
            {"suits": 2},
            73,
            "t6-t4 t9-t5 t9-t6 t9-t4 t9-t5 t9-t5 t7-t8 t2-t5 t1-t4 t10-t1",
            tasks.fill(
                "t1-t9x2 t2-t9 t3-t9 t6-t9x2 t7-t9 t8-t9x2 t10-t9 t4-t9 t5-t9",
                tasks.parted("t1-t9", "As", "2s"),
                tasks.parted("t6-t9", "Ah@t6", "2h"),
                tasks.parted("t8-t9", "6h", "7h@t8"),
            ).after(say("lesson-whole-runs-idea")),
        ),
        Exercise(
            {"suits": 2},
            8,
            (
                "t4-t8 t4-t8 t3-t7 t8-t1x3 t5-t2 t7-t5x2 t4-t5 t3-t1 t6-t3 t6-t7 t1-t7 t4-t3 "
                "t4-t1 t4-t7 t10-t2 t6-t4 t6-t9 t6-t9 t9-t6x3 t9-t2 t9-t10 t9-t8 t9-t5"
            ),
            tasks.fill(
                "t1-t9 t2-t9x2 t3-t9 t5-t9 t7-t9 t8-t9 t10-t9",
                tasks.parted("t2-t9", "3h", "4h"),
                tasks.parted("t6-t9", "Ts@t6", "Js"),
                tasks.parted("t6-t9x2", "Js", "Qs@t6"),
            ),
        ),
    ),
)
