"""What the page asks about puzzles, in the second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import Refusal
from ..puzzles import shelf as shelves
from ..puzzles import stock, training
from ..puzzles.ideas import idea_named
from ..puzzles.judge import Judge
from ..words import say
from . import learning
from .coaches import coach_for

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..game import Json
    from ..words import Message
    from .puzzle_shapes import KnownStock, Puzzle, Refutation, Ruling, Setting, Training

_latest: list[Judge] = []


def _judge(puzzle: Puzzle) -> Judge:
    if not (_latest and _latest[0].puzzle == puzzle):
        _latest[:] = [Judge(coach_for(puzzle["game"]).solver, puzzle)]
    return _latest[0]


def _from_mistake(note: Json) -> Puzzle:
    return {
        "game": note["game"],
        "id": note["id"],
        "rating": None,
        "idea": note.get("habit"),
        "rules": note["rules"],
        "start": note["cards"],
        "before": note["before"].split(),
        "trap": note["played"].split(),
        "line": note["better"].split(),
    }


def _setting(puzzle: Puzzle, is_repeat: bool) -> Setting:
    judge, solver, rated = _judge(puzzle), coach_for(puzzle["game"]).solver, puzzle["rating"]
    kind = "own" if rated is None else "again" if is_repeat else shelves.grade_of(rated)
    return {
        "puzzle": puzzle,
        "task": say("puzzle-task", own=rated is None),
        "about": say("puzzle-about", kind=kind),
        "variant": solver.game.variants.describe(judge.rules),
        "idea": idea_named(solver.coaching, puzzle["idea"]),
        "answer": judge.answer,
        "stock": known_stock(puzzle, []),
    }


def next_puzzle(game: str, shelf: str, notes: list[Any], now: int) -> Training:
    """Those that are due take turns with new ones. `shelf` is empty for a game that has none."""
    tries, mistakes = [learning.of_kind(notes, kind) for kind in (learning.TRY, learning.MISTAKE)]
    rows, own = shelves.rows_of(shelf), {note["id"]: note for note in mistakes}
    named = {row[0]: row for row in rows}
    coming = [
        each for each in training.schedule(tries, mistakes) if each[1] in own or each[1] in named
    ]
    fresh = training.fresh_row(rows, tries)

    def choices() -> Iterator[tuple[Puzzle, bool]]:
        for at, name in [] if fresh and training.was_repeat(tries) else coming:
            if at <= now and name in own:
                yield _from_mistake(own[name]), True
            elif at <= now:
                yield shelves.read_row(game, named[name]), True
        row = fresh or training.stalest_row(rows, tries)
        if row:
            yield shelves.read_row(game, row), not fresh

    found: Training = {"next": None, "rating": training.rating_of(tries), "waiting": len(coming)}
    for puzzle, is_repeat in choices():
        try:
            found["next"] = _setting(puzzle, is_repeat)
            break
        except Refusal:
            found["waiting"] -= 1  # It is under a newer release's rules.
    return found


def rating(notes: list[Any]) -> int:
    return training.rating_of(learning.of_kind(notes, learning.TRY))


def rule(puzzle: Puzzle, played: list[str]) -> Ruling:
    return _judge(puzzle).rule(played)


def trap(puzzle: Puzzle) -> Refutation:
    return _judge(puzzle).trap()


def moral(puzzle: Puzzle) -> Message:
    """For a player who has asked for the answer."""
    return _judge(puzzle).moral(False)


def known_stock(puzzle: Puzzle, played: list[str]) -> KnownStock | None:
    judge = _judge(puzzle)
    if not stock.is_worth_showing(judge.start):
        return None
    return stock.as_known(judge.states_of(played)[-1])
