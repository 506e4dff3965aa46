"""Moves of cards in words."""

from __future__ import annotations

from ..cards import NAME
from ..words import capitalised, counted

SAFE = "is safe, as no card needs to build on it"


def say_home(card: str) -> str:
    return capitalised(NAME[card]) + " to its foundation"


def say_to_column(card: str, count: int, column: int, top: str | None) -> str:
    """`top` is the card that the run lands on, if there is one."""
    moved = capitalised(NAME[card])
    if count > 1:
        moved += " and " + counted(count - 1, "more card")
    if top is None:
        return f"{moved} to empty column {column + 1}"
    return f"{moved} onto the {NAME[top]}, column {column + 1}"


def say_what_is_left(column: int, top: str | None, turned: bool) -> str:
    """A sentence to add about a column that cards have left, if it is news."""
    if top is None:
        return f" Column {column + 1} is empty."
    return f" Turned up the {NAME[top]}, column {column + 1}." if turned else ""


def top_of(cards: tuple[str, ...]) -> str | None:
    return cards[-1] if cards else None
