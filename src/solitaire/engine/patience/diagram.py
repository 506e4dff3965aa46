"""A position in brief: its piles in the layout's order, then how often the stock has gone round.

A card is a letter, a slash ends a pile, and a full stop follows a column's face-down cards.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..cards import DECK
from ..history import History, begin

if TYPE_CHECKING:
    from ..game import Game
    from ..options import Rules
    from .position import Position

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"


def begin_at(game: Game, rules: Rules, start: int | str) -> History:
    """From a deal's number, its cards, or a diagram."""
    if isinstance(start, int):
        return begin(game, rules, start, None)
    if "/" not in start:
        return begin(game, rules, None, start)
    patience: Any = game
    layout, parts = patience.layout(rules), start.split("/")
    piles = dict(zip(layout.names, parts))
    position = layout.arrange(
        {pile: [DECK[LETTERS.index(each)] for each in piles[pile] if each != "."] for pile in piles}
    )
    position.hidden = {pile: max(0, piles[pile].find(".")) for pile in layout.column_names}
    position.recycled = int(parts[-1])
    return History(game, layout.rules, "", None, position)


def diagram_of(position: Position) -> str:
    parts = []
    for pile in position.layout.names:
        cards = "".join([LETTERS[DECK.index(card)] for card in position.cards[pile]])
        hidden = position.hidden.get(pile)
        parts.append(cards[:hidden] + "." + cards[hidden:] if hidden else cards)
    return "/".join(parts + [str(position.recycled)])
