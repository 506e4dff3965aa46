"""Hearts: the first moves."""

from ..words import say
from . import Exercise, Outcome, tasks
from .tasks import choose

LESSONS = (
    tasks.first_moves(
        Exercise(
            {"level": "casual"},
            1,
            "",
            choose(
                say("lesson-pass", card="Kc", onto="Kd", other="Ad"),
                Outcome("Kc+Kd+Ad"),
                say("lesson-left-pass", card="Kc", onto="Kd", other="Ad"),
            ).after(say("lesson-rule-pass")),
        ),
        Exercise(
            {"level": "casual"},
            234,
            (
                "5d+4s+Ks w:Kc+Ad+Qs n:Jc+Js+Ah e:Qd+Kd+As e:2c 3c w:4c n:5c n:3s e:2s As "
                "w:Ks Ac w:Qc n:Kc e:Jc Kd w:Jd n:7d e:4d Qd w:Td n:Ad e:Ah n:3h e:2h 6h w:Th "
                "w:3d n:Qs e:Js"
            ),
            choose(say("lesson-duck"), Outcome("2d"), say("lesson-took-points", count=13)).after(
                say("lesson-rule-trick")
            ),
        ),
        Exercise(
            {"level": "casual"},
            22,
            (
                "7d+9d+8s w:Kd+As+Ah n:Qc+Kc+Ac e:Qs+Jh+Kh e:2c 6s w:3c n:6c n:2d e:5d 4d "
                "w:6d w:4c n:8c e:7c"
            ),
            choose(say("lesson-shed"), Outcome("Qs"), say("lesson-kept-queen", card="Qs")).after(
                say("lesson-rule-void")
            ),
        ),
    ),
)
