"""Small pieces of English."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .game import Game, Json


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def words_for(game: Game[Any], state: Any, move: str) -> Json:
    """A legal move as the view lists it, with its sentence and its picks."""
    listed: dict[str, Json] = {each["move"]: each for each in game.view(state)["moves"]}
    # An old save's move may end in a choice that is no longer asked for.
    return listed.get(move) or listed[move.rpartition("-")[0]]


def either(words: list[str]) -> str:
    return joined(words, " or ")


def joined(words: list[str], last: str = " and ") -> str:
    return words[0] if len(words) == 1 else ", ".join(words[:-1]) + last + words[-1]
