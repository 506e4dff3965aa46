"""The registry of games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import quoted
from ..words import either

if TYPE_CHECKING:
    from ..game import Game

NAMES = ("klondike",)
DEFAULT = NAMES[0]


def find_game(name: object) -> Game[Any]:
    """Import a game when it is first needed: the page fetches each one's code apart."""
    if not isinstance(name, str) or name not in NAMES:
        raise ValueError(f"There is no game {quoted(name)}: choose {either(list(NAMES))}")
    module = __import__(__name__ + "." + name.replace("-", "_"), None, None, ("GAME",))
    game: Game[Any] = module.GAME
    return game
