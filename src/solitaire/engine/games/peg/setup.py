"""The starting position. As `cards`, it lists the holes that hold pegs: `c1 d1 e1 …`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import words_in
from ...errors import Refusal, quoted
from .boards import BOARDS
from .rules import State

if TYPE_CHECKING:
    from ...options import Rules


def usual_start(_deal: int, rules: Rules) -> str:
    board = BOARDS[rules["board"]]
    return " ".join(hole for hole in board.holes if hole != board.empty)


def read_pegs(text: str, rules: Rules) -> str:
    """In any order and either case, with spaces, commas or nothing between them."""
    board = BOARDS[rules["board"]]
    pegs: list[str] = []
    for word in words_in(text.lower(), "peg"):
        for place in range(0, len(word), 2):
            hole = word[place : place + 2]
            if hole not in board.places:
                raise Refusal(
                    f"The {board.title} board has no hole {quoted(hole)}: "
                    + "list the holes that hold pegs, such as c3 d4"
                )
            if hole in pegs:
                raise Refusal(f"The hole {hole} is listed twice")
            pegs.append(hole)
    if not 2 <= len(pegs) < len(board.holes):
        raise Refusal("A start needs at least two pegs and an empty hole")
    return " ".join(hole for hole in board.holes if hole in pegs)


def start(cards: str, rules: Rules) -> State:
    origins = cards.split()
    pegs = {hole: peg for peg, hole in enumerate(origins)}
    return State(BOARDS[rules["board"]], origins, pegs, ())
