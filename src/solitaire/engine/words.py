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
    moves: list[Json] = game.view(state)["moves"]
    return next(each for each in moves if each["move"] == move)


def either(words: list[str]) -> str:
    return joined(words, " or ")


def joined(words: list[str], last: str = " and ") -> str:
    return words[0] if len(words) == 1 else ", ".join(words[:-1]) + last + words[-1]
