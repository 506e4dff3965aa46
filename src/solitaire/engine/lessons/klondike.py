"""Klondike: the course."""

from ..words import say
from . import Exercise, Lesson, Outcome, tasks
from .tasks import choose

LESSONS = (
    Lesson(
        "first-moves",
        say("lesson-first-minute"),
        "",
        Exercise(
            {},
            1124,
            "",
            tasks.build("t4-t1", "8s", "9h").after(
                say("lesson-first-minute-idea"), is_pointed=True
            ),
            tasks.send_home("t6-f", "Ad").after(tasks.HOME),
            tasks.build("t1-t4x2", "9h", "Tc").after(say("lesson-rule-runs")),
            tasks.play("t6-t1", "Kc").after(say("lesson-rule-kings")),
            tasks.tap_stock("draw").after(tasks.DRAW, is_pointed=True),
            tasks.play("w-t5", "7c").after(say("lesson-rule-waste")),
        ),
    ),
    Lesson(
        "turn-first",
        say("lesson-turn-first"),
        "idle-run wrong-card",
        Exercise(
            {},
            115,
            (
                "t2-f t7-t2 draw draw w-t1 draw w-t5 t3-t5 t3-t5 t1-t3x2 draw w-t5 draw w-t1 "
                "draw w-t1 draw w-t1"
            ),
            choose(
                say("lesson-two-fit", onto="Js"),
                Outcome("t5-t1x5", say("lesson-turned")),
                say("lesson-left-hidden", card="Th", count=4),
                tasks.still_hidden("w-t1", "Th", "Js", 4, loses=True),
            ).after(say("lesson-turn-first-idea")),
        ),
        Exercise(
            {},
            583,
            (
                "t3-t5 t2-t7 t2-t7 draw w-t4 draw draw draw w-f draw draw w-t5 draw draw w-t1 "
                "t3-t1 draw w-t2 t1-t2x3 draw draw w-t3 draw draw draw w-t2"
            ),
            choose(
                say("lesson-two-fit", onto="9d"),
                Outcome("t6-t2"),
                say("lesson-left-hidden", card="8s", count=5),
                tasks.still_hidden("t3-t2x2", "8s", "9d", 5, loses=True),
            ),
        ),
    ),
    Lesson(
        "deepest",
        say("lesson-deepest"),
        "shallow-pile",
        Exercise(
            {},
            62,
            (
                "t5-f draw w-t5 draw w-t4 draw w-f draw draw w-t6 draw draw draw w-t4 t5-t4x2 "
                "draw draw draw draw w-f draw draw draw w-t2 draw draw draw draw draw draw "
                "w-t4"
            ),
            choose(
                say("lesson-two-fit", onto="7h"),
                Outcome("t7-t4", say("lesson-deeper", count=6, fewer=1)),
                say("lesson-left-hidden", card="6c", count=6),
                tasks.still_hidden("t2-t4x2", "6c", "7h", 6, loses=True),
            ).after(say("lesson-deepest-idea")),
        ),
        Exercise(
            {},
            34,
            (
                "t4-t3 t6-t4 t2-f t3-t2x2 draw draw draw w-t3 draw draw draw draw w-t7 draw "
                "draw draw w-f draw draw draw draw w-t6"
            ),
            choose(
                say("lesson-two-fit", onto="8s"),
                Outcome("t5-t6"),
                say("lesson-left-hidden", card="7d", count=4),
                tasks.still_hidden("t3-t6x2", "7d", "8s", 4, loses=True),
            ),
        ),
    ),
    Lesson(
        "which-king",
        say("lesson-which-king"),
        "wrong-king",
        Exercise(
            {},
            1915,
            (
                "t4-t6 t6-t4x2 t6-t3 t2-t7 draw draw draw draw draw draw draw w-t2 w-t2 "
                "t3-t2x2 draw w-t4 draw w-t3 draw w-t4 t5-t4 draw w-t6 t1-t6"
            ),
            choose(
                say("lesson-two-kings"),
                Outcome("t7-t1x2", say("lesson-turned")),
                say("lesson-left-hidden", card="Ks", count=6),
                Outcome("w-t1", say("lesson-column-taken", card="Ks", count=6), loses=True),
            ),
        ),
        Exercise(
            {},
            156,
            (
                "t5-t3 t3-t2x2 draw draw draw draw draw w-t1 draw draw w-t7 draw w-t6 t7-t6x2 "
                "t7-f t3-t7 draw w-t2 draw w-f draw w-t3 draw draw draw draw w-t4 draw w-f "
                "t2-f t3-t6 t3-f"
            ),
            choose(
                say("lesson-two-kings"),
                Outcome("t7-t3x2"),
                say("lesson-left-hidden", card="Kh", count=4),
                Outcome("w-t3", say("lesson-column-taken", card="Kh", count=4), loses=True),
            ),
        ),
    ),
    Lesson(
        "hold-back",
        say("lesson-hold-back"),
        "needless-card",
        Exercise(
            {},
            1444,
            "t7-t6 t3-t4 draw draw draw",
            choose(
                say("lesson-play-or-draw", card="Qs", onto="Kd"),
                Outcome("draw w-t2 t5-t2 t5-t1", say("lesson-twin-fits", card="Qc")),
                say("lesson-left-stock"),
                Outcome("w-t1 draw w-t2 t5-t2", say("lesson-twin-blocked", card="Qc", other="Qs")),
            ).after(say("lesson-hold-back-idea")),
        ),
    ),
    Lesson(
        "take-back",
        say("lesson-take-back"),
        "early-home",
        Exercise(
            {},
            1437,
            (
                "t7-t6 t1-f t6-f t2-t6 draw w-t1 draw w-t7 draw draw w-t3 draw t3-f w-f draw "
                "draw draw draw w-t2 draw w-t5 draw w-t5 draw draw w-t4"
            ),
            choose(
                say("lesson-make-a-place", card="3h"),
                Outcome("fs-t4"),
                say("lesson-left-hidden", card="3h", count=5),
            ).after(say("lesson-take-back-idea")),
            tasks.turn("t6-t4x2", "3h", 5),
        ),
        Exercise(
            {},
            2391,
            (
                "t7-f t2-f t6-f draw w-f draw draw draw draw draw draw draw w-t4 draw draw "
                "draw draw draw w-t5 draw draw draw draw draw w-t7 draw draw draw w-t1 t2-t1 "
                "t3-t2"
            ),
            choose(
                say("lesson-make-a-place", card="2c"),
                Outcome("fd-t3"),
                say("lesson-left-hidden", card="2c", count=4),
            ),
            tasks.turn("t6-t3", "2c", 4),
        ),
    ),
    Lesson(
        "one-pass",
        say("lesson-one-pass"),
        "overlooked-waste",
        Exercise(
            {"recycles": 0},
            148,
            "draw",
            choose(
                say("lesson-best-move"),
                Outcome("w-t4 t5-t4", say("lesson-turned")),
                say("lesson-left", card="3s"),
                Outcome("draw", say("lesson-buried-for-good", card="3s")),
            ).after(say("lesson-one-pass-idea")),
        ),
    ),
    Lesson(
        "recycle",
        say("lesson-recycle"),
        "wasted-recycle",
        Exercise(
            {"recycles": 1},
            1227,
            (
                "t6-t7 t4-f t4-t7 t2-t1 draw draw draw draw draw draw draw draw draw w-t6 "
                "t4-t6 draw draw w-f draw w-t3 draw draw draw w-f draw draw draw w-t3 draw "
                "draw w-t2 t7-t2x3 draw w-f t3-f t2-f t5-f draw w-f draw w-t7 t6-t7x3 draw "
                "w-t5 t1-t5x2"
            ),
            choose(
                say("lesson-best-move"),
                Outcome("w-t1 w-t6", say("lesson-frees-next", card="Jc")),
                say("lesson-left", card="Kc"),
                Outcome("recycle", say("lesson-recycle-spent", card="Kc", count=14)),
            ).after(say("lesson-recycle-idea")),
        ),
    ),
)
