"""What can be said of a card in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import DECK, IS_RED, RANK
from ..words import say
from .columns import NOTHING
from .notation import COLUMN, STOCK_MOVES, Move

if TYPE_CHECKING:
    from ..words import Message
    from .position import Position


def alike(position: Position, text: str) -> str:
    """The same for moves that differ only in which empty place of a kind they fill."""
    if text in STOCK_MOVES or not position.layout.columns:
        return text
    move = position.layout.read(position, text)
    is_told = move.goes_home or position.cards[move.target]
    return text if is_told else move.card + move.source + move.target[0]


def why_no_move(position: Position, piece: int) -> Message | None:
    """What a card that is free to move lacks."""
    layout, (source, count) = position.layout, position.locate(piece)
    card, columns = position.cards[source][-count], layout.columns
    if not columns or columns.build == NOTHING:
        return None
    for pile in layout.named(COLUMN):
        if pile != source and card in columns.accepts(position, pile):
            return columns.refusal(position, Move(card, source, pile, count))
    parents = [top for top in DECK if card in columns.builders[top]]
    if not parents:
        return say("needs-a-gap", fills=columns.fill != NOTHING)
    top = parents[0]
    return say("needs-a-card", build=columns.build, card=top, rank=RANK[top], red=IS_RED[top])
