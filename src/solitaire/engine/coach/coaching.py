"""The protocol: what a game gives the coach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..games import game_module

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Game

State = TypeVar("State")


class Coaching(Generic[State]):
    def __init__(
        self,
        *,
        # The game's place in kernel/games.h.
        number: int,
        # A position as bytes for the kernel, and the moves that the kernel's steps stand for.
        position: Callable[[State], list[int]],
        spell_out: Callable[[State, list[int]], list[str]],
    ) -> None:
        self.number = number
        self.position = position
        self.spell_out = spell_out


def coaching_for(game: Game[Any]) -> Coaching[Any]:
    coaching: Coaching[Any] = game_module(game.name, ".coach").COACHING
    return coaching
