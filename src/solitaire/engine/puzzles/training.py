"""The player's rating, and which puzzle comes next. Both follow from the notes alone."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..game import Json

# Glicko's method, with each puzzle's rating taken as exact.
FIRST_RATING = 900
_FIRST_DEVIATION, _LEAST_DEVIATION = 160, 70
_Q = math.log(10) / 400
# So that about two puzzles in three are solved.
_EASIER_BY = 120
_SAME_IDEA = 60  # Counts as so much further from that.

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
# After a miss, and then after each right answer in a row. One more ends it. Each day's wait is a
# little short, for a player who comes at about the same hour.
_WAITS = (10 * _MINUTE,) + tuple([days * _DAY - _DAY // 6 for days in (1, 3, 7, 21)])


def _by_puzzle(tries: list[Json]) -> dict[str, list[Json]]:
    found: dict[str, list[Json]] = {}
    for each in tries:
        found.setdefault(each["id"], []).append(each)
    return found


def rating_of(tries: list[Json]) -> int:
    """Only the first try at each puzzle counts. They are given oldest first."""
    rating, variance, tried = float(FIRST_RATING), float(_FIRST_DEVIATION**2), set()
    for each in tries:
        if each.get("rating") is not None and each["id"] not in tried:
            tried.add(each["id"])
            expected = 1 / (1 + math.exp(_Q * (each["rating"] - rating)))
            variance = 1 / (1 / variance + _Q * _Q * expected * (1 - expected))
            variance = max(variance, _LEAST_DEVIATION**2)
            rating += _Q * variance * (int(each["won"]) - expected)
    return round(rating)


def schedule(tries: list[Json], mistakes: list[Json]) -> list[tuple[int, str]]:
    """When each mistake and each missed puzzle comes back, the soonest first."""
    tried, own = _by_puzzle(tries), {each["id"]: each["at"] for each in mistakes}
    found = [(at, name) for name, at in own.items() if name not in tried]
    for name, its in tried.items():
        wins = [each["won"] for each in its]
        in_a_row = (wins[::-1] + [False]).index(False)
        if (name in own or not all(wins)) and in_a_row < len(_WAITS):
            found.append((its[-1]["at"] + _WAITS[in_a_row], name))
    return sorted(found)


def was_repeat(tries: list[Json]) -> bool:
    """Whether the latest puzzle was one that had come back."""
    return bool(tries) and (
        tries[-1].get("rating") is None or len(_by_puzzle(tries)[tries[-1]["id"]]) > 1
    )


def fresh_row(rows: list[list[str]], tries: list[Json]) -> list[str] | None:
    """The untried puzzle that best fits the rating, and isn't like the last."""
    tried, aim = _by_puzzle(tries), rating_of(tries) - _EASIER_BY
    last = [row[2] for row in rows if tries and row[0] == tries[-1]["id"]]
    fits = [
        (abs(int(row[1]) - aim) + _SAME_IDEA * int(row[2] in last), place)
        for place, row in enumerate(rows)
        if row[0] not in tried
    ]
    return rows[min(fits)[1]] if fits else None


def stalest_row(rows: list[list[str]], tries: list[Json]) -> list[str] | None:
    """For a player who has tried them all."""
    latest = {each["id"]: each["at"] for each in tries}
    return rows[min([(latest[row[0]], at) for at, row in enumerate(rows)])[1]] if rows else None
