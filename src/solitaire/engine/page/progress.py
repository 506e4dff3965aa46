"""Whether the player is getting better, from the findings that are kept with their results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import Refusal
from ..words import attribute
from .coaches import coach_for
from .results import check_findings

if TYPE_CHECKING:
    from .shapes import Habit, Improvement

MOST_BARS = 20
LATELY = 20  # Games.
FOR_HABITS = 50


def report(game: str, all_noted: list[Any]) -> Improvement:
    """From each reviewed game's findings, oldest first."""
    noted = [each for each in all_noted if _is_sound(each)]
    marks = [each["accuracy"] for each in noted if each.get("accuracy") is not None]
    size = max(1, -(-len(marks) // MOST_BARS))
    span = min(LATELY, len(marks) // 2 if len(marks) >= LATELY // 2 else len(marks))
    return {
        "bars": [_mean(marks[max(0, end - size) : end]) for end in range(len(marks), 0, -size)][
            ::-1
        ],
        "size": size,
        "span": span,
        "lately": _mean(marks[-span:]) if marks else None,
        "before": _mean(marks[-2 * span : -span]) if len(marks) >= 2 * span > 0 else None,
        "games": len(noted[-FOR_HABITS:]),
        "habits": _habits(game, [each["habits"] for each in noted[-FOR_HABITS:]]),
    }


def _is_sound(noted: Any) -> bool:
    try:
        check_findings(noted)
    except Refusal:
        return False
    return True


def _mean(marks: list[int]) -> int:
    return (2 * sum(marks) + len(marks)) // (2 * len(marks))


def _habits(game: str, costs: list[dict[str, int]]) -> list[Habit]:
    """The costliest first."""
    rows = []
    for place, (name, title) in enumerate(coach_for(game).solver.coaching.habits):
        own = [each[name] for each in costs if name in each]
        row: Habit = {
            "name": name,
            "title": title,
            "tip": attribute(title, "tip"),
            "games": len(own),
        }
        rows += [(-sum(own), place, row)] if own else []
    return [row for _, _, row in sorted(rows)]
