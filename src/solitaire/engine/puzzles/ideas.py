"""What a puzzle is about: one of its game's habits, or an idea that is no habit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import say

if TYPE_CHECKING:
    from ..coach.coaching import Coaching
    from ..page.puzzle_shapes import Idea

# Each has a title, and the habit whose lesson is nearest, if any.
_OTHERS = {
    "last-cell": (say("idea-last-cell"), "full-cells"),
    "column-not-regained": (say("idea-column-not-regained"), "wasted-column"),
    "stock-order": (say("idea-stock-order"), None),
    "wrong-card": (say("habit-wrong-card"), "wrong-card"),
    "wrong-place": (say("idea-wrong-place"), None),
    "covered-card": (say("idea-covered-card"), None),
}


def idea_named(coaching: Coaching, name: str | None) -> Idea | None:
    habits = {habit: (title, habit) for habit, title in coaching.habits}
    found = habits.get(name or "") or _OTHERS.get(name or "")
    return {"title": found[0], "habit": found[1]} if found else None
