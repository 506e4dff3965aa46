"""What is shown and said. Each hole is a pile, and a peg's face is the hole that it began in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...view import pile
from ...words import counted, either
from .rules import jumps, read_move, write_move

if TYPE_CHECKING:
    from ...game import Json
    from .rules import State

TRAY = "tray"


def view(state: State) -> Json:
    board, pegs, origins = state.board, state.pegs, state.origins
    possible = jumps(board, pegs)
    piles = []
    for hole in board.holes:
        landings = [to for start, _, to in possible if start == hole]
        label = hole + (", the centre" if hole == board.centre else "")
        label += ", can jump to " + either(landings) if landings else ""
        ids = [pegs[hole]] if hole in pegs else []
        piles.append(pile(hole, label, ids, [origins[peg] for peg in ids], 1 if landings else 0))
    tray = pile(TRAY, "tray", state.taken, [origins[peg] for peg in state.taken], 0)
    tray["note"] = f"{counted(len(state.taken), 'peg')} taken, {len(pegs)} left"
    seen = {
        "piles": piles + [tray],
        "counters": {"score": None, "pegs": len(pegs)},
        "moves": [
            {
                "move": write_move(jump),
                "picks": [pegs[jump[0]], jump[2]],
                "say": f"Jump from {jump[0]} to {jump[2]}",
            }
            for jump in possible
        ],
    }
    if not possible:
        seen["ending"] = _ending(state)
    return seen


def _ending(state: State) -> str:
    if len(state.pegs) > 1:
        return f"{len(state.pegs)} pegs are left, and none can jump."
    board, last = state.board, next(iter(state.pegs))
    if last == board.centre:
        return "The last peg is in the centre: a perfect finish."
    if [hole for hole in board.holes if hole not in state.origins] == [last]:
        return f"The last peg is in {last}, the very hole that began empty."
    # Only a jump away from the centre can end in the middle of a side.
    if last in ("d1", "a4", "g4", "d7") and board.centre:
        return f"The last peg is in {last}. The last jump, taken the other way, ends in the centre."
    return f"The last peg is in {last}."


def narrate(_before: State, move: str, after: State) -> str:
    hole, over, to = read_move(after.board, move)
    return f"Jumped from {hole} over {over} to {to}. {counted(len(after.pegs), 'peg')} left."
