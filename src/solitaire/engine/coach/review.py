"""What to tell the player about a game, once its turning point is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import WON
from ..words import attribute, say, sentences
from .choices import percent
from .slips import losing_slip
from .turning_point import losing_move

if TYPE_CHECKING:
    from ..history import History
    from ..page.shapes import Findings, Known
    from ..words import Message
    from .slips import Slip
    from .solver import Solver

MISTAKE = "mistake"
BAD_LUCK = "bad luck"


def findings(solver: Solver, history: History, known: Known, better: list[str]) -> Findings:
    """`better` wins from the last position that is known to be winnable."""
    losing = losing_move(history, known)
    # A verdict may have come from a remembered line that a fresh search can't find again.
    if losing is None or not better:
        summary = [without_a_losing_move(history, known)]
        return {"summary": summary, "losingMove": None, "better": [], "cause": None, "habit": None}
    game, slip = solver.game, losing_slip(solver, history, losing, better)
    move, habit = game.say_move(slip.state, slip.move), slip.habit(solver)
    summary = [say("review-lost-by", number=losing + 1, move=move, rescue=game.rescue)]
    instead = sentences(slip.instead(solver), slip.reason(solver))
    summary += [each for each in (slip.harm(solver), instead, evidence(solver, slip)) if each]
    title = habit_title(solver, habit)
    summary += [say("review-habit", title=title, tip=attribute(title, "tip"))] if title else []
    return {
        "summary": summary,
        "losingMove": losing,
        "better": better,
        "cause": MISTAKE if slip.is_mistake else BAD_LUCK,
        "habit": habit,
    }


def habit_title(solver: Solver, habit: str | None) -> Message | None:
    return dict(solver.coaching.habits).get(habit or "")


def evidence(solver: Solver, slip: Slip, in_brief: bool = False) -> Message | None:
    """Why it is, or isn't, a mistake. A heading that says so makes some of this needless."""
    piece = solver.game.piece
    if not slip.is_mistake:
        return say("review-bad-luck", piece=piece)
    if not solver.coaching.masked(slip.state)[1]:
        return None if in_brief else say("review-seen-all", piece=piece)
    yours, better = percent(slip.odds.yours), percent(slip.odds.other)
    odds = say("review-odds", yours=yours, better=better)
    return odds if in_brief else say("review-could-see", piece=piece, odds=odds)


def without_a_losing_move(history: History, known: Known) -> Message:
    winnable, lost, end = known["winnable"], known["lost"], len(history.played)
    if history.status == WON and lost > end:
        return say("review-won", moves=end)
    if winnable == end:
        return say("review-still-winnable")
    if lost == 0:
        return say("review-never-winnable")
    if winnable < 0:
        return say("review-lost-before", lost=lost) if lost <= end else say("review-unknown")
    if lost > end:
        return say("review-winnable-after", winnable=winnable)
    return say("review-between", winnable=winnable, lost=lost)
