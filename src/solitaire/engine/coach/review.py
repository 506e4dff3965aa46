"""What to tell the player about a game, once its turning point is known."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ..game import WON
from ..words import counted, words_for
from .solver import PLAY_SAMPLES, SOLVE_SAMPLES
from .turning_point import losing_move

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History
    from .solver import Solver

MISTAKE = "mistake"
BAD_LUCK = "bad luck"
CLEAR_DIFFERENCE = 2.6  # Standard errors. Chance alone gives more one time in two hundred.


def findings(solver: Solver, history: History, known: Json, better: list[str]) -> Json:
    """`better` wins from the last position that is known to be winnable."""
    losing = losing_move(history, known)
    told: Json = {"losingMove": None, "better": [], "cause": None, "habit": None}
    # A verdict may have come from a remembered line that a fresh search can't find again.
    if losing is None or not better:
        told["summary"] = [_without_a_losing_move(history, known)]
        return told
    game, before, move = solver.game, history.state_after(losing), history.played[losing]
    cause, evidence = _judge(solver, before, move, better)
    told.update(losingMove=losing, better=better, cause=cause)
    played, instead = [words_for(game, before, each)["say"] for each in (move, better[0])]
    reason = solver.coaching.explain(before, better).text
    harm = solver.coaching.harm
    until = f", but for a {game.rescue}" if game.rescue else ""
    told["summary"] = [
        f"Move {losing + 1} lost the game{until}: “{played}”.",
        harm(before, move, better) if harm else f"“{instead}” would have kept a win. It {reason}.",
        evidence,
    ]
    habit = solver.coaching.habit_of(before, move, better) if cause == MISTAKE else None
    for name, title, tip in solver.coaching.habits:
        if name == habit:
            told["habit"] = name
            told["summary"].append(f"{title}. {tip}")
    return told


def _without_a_losing_move(history: History, known: Json) -> str:
    winnable, lost, end = known["winnable"], known["lost"], len(history.played)
    if history.status == WON and lost > end:
        return f"You won in {counted(end, 'move')}, and never let the win slip."
    if winnable == end:
        return "No move has lost this game: it can still be won."
    if lost == 0:
        return "This game could never have been won, whatever you played."
    facts = []
    if winnable >= 0:
        facts.append("could be won " + (f"after move {winnable}" if winnable else "at the start"))
    if lost <= end:
        facts.append(f"was lost by move {lost}")
    if not facts:
        return "The solver can't tell whether this game could be won."
    return "The game " + ", and ".join(facts) + ". The solver can't tell more."


def _judge(solver: Solver, before: Any, move: str, better: list[str]) -> tuple[str, str]:
    """Sets the move against the better line, on other deals of the cards that were unseen."""
    masked, unseen = solver.coaching.masked(before)
    piece = solver.game.piece
    by_sight = f"by the {piece}s that you could see"
    if not unseen:
        return MISTAKE, f"That was a mistake, not bad luck: you had seen every {piece}."
    yours, theirs = solver.game.play(masked, move), _until_news(solver, masked, unseen, better)
    won, _, games = solver.tally(PLAY_SAMPLES, yours, unseen)
    won_instead = solver.tally(PLAY_SAMPLES, theirs, unseen)[0]
    if _clearly_more(won_instead, won, games):
        rates = f"{100 * won_instead / games:.1f}% that way, and {100 * won / games:.1f}%"
        return MISTAKE, (
            f"That was a mistake, {by_sight}. With the others dealt at random, "
            + f"plain play won {rates} after your move."
        )
    # Plain play may be too weak to win either way.
    _, lost, games = solver.tally(SOLVE_SAMPLES, yours, unseen)
    won_instead = solver.tally(SOLVE_SAMPLES, theirs, unseen)[0]
    if _clearly_more(won_instead, games - lost, games):
        return MISTAKE, (
            f"That was a mistake, {by_sight}. Of {games} random deals of the "
            + f"others, {won_instead} could be won that way, and at most {games - lost} your way."
        )
    return BAD_LUCK, f"Call it bad luck: {by_sight}, that wasn't clearly the better move."


def _until_news(solver: Solver, masked: Any, unseen: list[int], line: list[str]) -> Any:
    """Play as much of a line as could have been planned without peeking."""
    for move in line:
        masked = solver.game.play(masked, move)
        if solver.coaching.masked(masked)[1] != unseen:
            break
    return masked


def _clearly_more(wins: int, others: int, games: int) -> bool:
    both = wins + others
    return games > 0 and wins - others > CLEAR_DIFFERENCE * math.sqrt(both * (1 - both / games / 2))
