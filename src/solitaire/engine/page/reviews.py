"""The page's reviews, in the second engine. Each takes many calls, so that hints needn't wait."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import record
from ..coach.analysis import Analysis, Played
from ..coach.chance import chance_of
from ..coach.choices import percent
from ..coach.moments import moments_of, outcome_of
from ..errors import Refusal
from . import attempt as attempts
from .coaches import coach_for
from .following import history_of

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..match.review import HandReview
    from .attempt import Attempt
    from .learning_shapes import Mistake
    from .shapes import Noted, Review

MOST_UNDER_WAY = 3
MOST_UNDONE_LINES = 6

# By their saves, the latest last.
_under_way: list[tuple[object, GameReview | HandReview, Iterator[None]]] = []


def chance(save: str) -> int:
    history = history_of(save)
    return percent(chance_of(coach_for(history.game.name).solver, history.state))


def step(save: str, hand: int | None = None) -> Review:
    """Ask again until it has its findings. A match is reviewed a hand at a time."""
    key = save, hand
    begun = [each for each in _under_way if each[0] == key] or [_begin(save, hand)]
    others = [each for each in _under_way if each[0] != key][1 - MOST_UNDER_WAY :]
    _, reviewer, steps = begun[0]
    _under_way[:] = others  # One that raises can't go on.
    for _ in steps:
        _under_way.append(begun[0])
        return reviewer.so_far()
    return reviewer.whole()


def _begin(save: str, hand: int | None) -> tuple[object, GameReview | HandReview, Iterator[None]]:
    attempt = attempts.from_data(record.parse(save))
    game: Any = attempt.history.game
    is_match = game.has_opponents
    reviewer = game.expert.review(attempt.history, hand) if is_match else GameReview(attempt)
    return (save, hand), reviewer, reviewer.steps()


class GameReview:
    def __init__(self, attempt: Attempt) -> None:
        history, self.attempt = attempt.history, attempt
        excused = set(attempt.hinted or ()) | set(range(attempt.given if history.played else 0))
        standing = Played(history, 0, excused, set(attempt.automatic))
        self.analysis = Analysis(coach_for(history.game.name), standing, _undone_lines(attempt))
        self.steps = self.analysis.steps

    def so_far(self) -> Review:
        return _so_far(self.analysis)

    def whole(self) -> Review:
        return _whole(self.analysis, self.attempt)


def _undone_lines(attempt: Attempt) -> list[Played]:
    """The longest, as a slip is most often found out late. See `tried` in docs/formats.md."""
    history, found = attempt.history, []
    line = history.played + history.undone[::-1]
    if history.undone:
        found.append((len(history.played), line, set(attempt.hinted or ())))
    for tried in (attempt.tried or "").split(";")[::-1]:
        start, _, rest = tried.partition(" ")
        if not start or start.strip("0123456789") or int(start) > len(line):
            break
        first, moves = int(start), rest.split()
        line = line[:first] + [move.lstrip(attempts.HINTED) for move in moves]
        hinted = {at for at, move in enumerate(moves, first) if move[0] == attempts.HINTED}
        # Moves that were simply played again stand, and are judged there.
        while line[: first + 1] == history.played[: first + 1] and first < len(line):
            first += 1
        found.append((first, line, hinted))
    lines = []
    sizes = [(first - len(moves), place) for place, (first, moves, _) in enumerate(found)]
    for _, place in sorted([each for each in sizes if each[0]])[:MOST_UNDONE_LINES]:
        (first, moves, hinted), other = found[place], history.restarted()
        try:
            other.play_all(moves)
        except Refusal:  # Nothing else rests on these moves, so a save isn't refused for them.
            continue
        lines.append(Played(other, first, hinted, set()))
    return lines


def _so_far(analysis: Analysis) -> Review:
    chances, chosen = analysis.course()
    return {
        "progress": analysis.progress,
        "chances": [percent(each) for each in chances],
        "chosen": [int(100 * each - 0.5) for each in chosen],
        "findings": None,
    }


def _whole(analysis: Analysis, attempt: Attempt) -> Review:
    review, turns = _so_far(analysis), analysis.standing.turns
    chances, choice = review["chances"], sum(review["chosen"])
    mistakes: list[Mistake] = []
    habits: dict[str, int] = {}
    for slip in analysis.mistakes():
        played, habit = slip.history.played, slip.habit(analysis.solver)
        before, made = played[: slip.count], played[slip.count : slip.count + slip.length]
        mistakes.append({"before": before, "played": made, "better": slip.better, "habit": habit})
        if habit:
            habits[habit] = habits.get(habit, 0) + percent(slip.cost)
    noted: Noted = {"accuracy": analysis.accuracy(), "mistakes": len(mistakes), "habits": habits}
    known: Any = analysis.standing.known
    review["findings"] = {
        "outcome": outcome_of(analysis),
        "known": known,
        "choice": choice,
        "luck": chances[-1] - chances[0] - choice if turns[0].unseen else None,
        "wasChosen": bool(attempt.grade and turns[0].unseen),
        "moments": moments_of(analysis),
        "mistakes": mistakes,
        "noted": noted,
    }
    return review
