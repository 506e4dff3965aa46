"""The courses, and the exercise that is on the practice board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..lessons import lessons_of
from ..lessons.trial import Trial
from ..words import attribute

if TYPE_CHECKING:
    from .lessons_shapes import Cue, Judged, LessonListing

_trial: list[Trial] = []


def course(game: str) -> list[LessonListing]:
    return [
        {
            "name": lesson.name,
            "title": lesson.title,
            "moral": attribute(lesson.title, "moral"),
            "habits": lesson.habits,
            "starts": [
                {"game": game, "rules": each.rules, "deal": each.deal, "moves": each.moves}
                for each in lesson.exercises
            ],
            "steps": sum([len(each.steps) for each in lesson.exercises]),
        }
        for lesson in lessons_of(game)
    ]


def begin(game: str, name: str, place: int) -> Cue:
    lesson = next(each for each in lessons_of(game) if each.name == name)
    _trial[:] = [Trial(game, lesson.exercises[place])]
    return _trial[0].cue()


def judge(move: str) -> Judged:
    return _trial[0].judge(move)
