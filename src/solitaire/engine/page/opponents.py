"""What the page asks of the opponents, in the second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import links
from .following import history_of

if TYPE_CHECKING:
    from .shapes import Reply


def reply(save: str) -> Reply | None:
    """None unless it is an opponent's turn."""
    history = history_of(save)
    game = history.game
    if not history.is_waiting:
        return None
    move = game.reply(history.state)
    return {"move": move, "again": game.mover(move) == game.mover(history.played[-1])}


def with_replies(query: str) -> str:
    """Puts in the opponents' moves that a link leaves out. An expert's need the kernel."""
    history = links.read_link(query, 1)
    return links.write_link(history, True) if history else query
