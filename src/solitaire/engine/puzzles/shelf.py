"""The puzzles that are shipped: a game's are the rows of one text, which the page fetches."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..patience.notation import DRAW

if TYPE_CHECKING:
    from ..page.puzzle_shapes import Puzzle

EASY, MEDIUM, HARD = "easy", "medium", "hard"
_MEDIUM_FROM, _HARD_FROM = 1000, 1200


def grade_of(rating: int) -> str:
    return EASY if rating < _MEDIUM_FROM else MEDIUM if rating < _HARD_FROM else HARD


def rows_of(shelf: str) -> list[list[str]]:
    """Each begins with its id, its rating and its idea."""
    return [line.split("\t") for line in shelf.splitlines()]


def read_row(game: str, row: list[str]) -> Puzzle:
    name, rating, idea, rule, start, trap, line = row
    option, _, value = rule.partition("=")
    moves: list[str] = []
    for move in line.split():
        moves += [DRAW] * int(move) if move.isdigit() else [move]
    return {
        "game": game,
        "id": name,
        "rating": int(rating),
        "idea": idea,
        "rules": {option: int(value)} if rule else {},
        "start": start,
        "before": [],
        "trap": [trap],
        "line": moves,
    }


def write_row(puzzle: Puzzle) -> list[str]:
    """A number among the moves is so many draws."""
    moves: list[str] = []
    for move in puzzle["line"]:
        if move == DRAW and moves and moves[-1].isdigit():
            moves[-1] = str(int(moves[-1]) + 1)
        else:
            moves.append("1" if move == DRAW else move)
    rule = "".join([f"{option}={value}" for option, value in puzzle["rules"].items()])
    facts = [puzzle["id"], str(puzzle["rating"]), puzzle["idea"] or "", rule]
    return facts + [puzzle["start"], puzzle["trap"][0], " ".join(moves)]
