"""The reason for a move of cards that neither turns a card nor sends one safely home."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....patience.events import next_use
from ....patience.notation import HOME, STOCK, WASTE
from ....words import say

if TYPE_CHECKING:
    from ....patience.coaching import Faces
    from ....patience.events import Event
    from ....words import Message


def why(event: Event, later: list[Event], faces: Faces) -> Message | None:
    for sequel in later:
        reason = _link(event, sequel, later, faces)
        if reason:
            return reason
    if event.frees_a_column and not event.fills_a_column:
        return say("klondike-frees")
    if event.source == WASTE and _shifts_the_stock(event):
        return say("klondike-shifts-stock")
    if event.goes_home:
        return say("gets-a-card-home")
    return say("plays-the-waste") if event.source == WASTE else None


def _shifts_the_stock(event: Event) -> bool:
    before, stock = event.before, event.before.layout.stock
    others = {card for card in stock.coming(before) if card != event.card}
    is_changed = others != set(stock.coming(before.moved(event.move)))
    return stock.draw > 1 and stock.recycles_left(before) != 0 and is_changed


def _link(event: Event, sequel: Event, later: list[Event], faces: Faces) -> Message | None:
    """How a later move makes use of this one, if it does."""
    before, card, other = event.before, event.card, faces.get(sequel.piece)
    if event.frees_a_column and sequel.target == event.source and () not in before.columns():
        return say("klondike-frees-for", king=other)
    if sequel.onto == event.piece and sequel is next_use(event.piece, later):
        if event.source[0] == HOME:
            return say("klondike-brings-back", card=card, other=other)
        if event.source == WASTE and card in before.layout.goal.accepts(before, HOME + card[1]):
            return say("klondike-keeps", card=card, other=other)
        if event.source == WASTE:
            return say("makes-a-place", card=other, cell=False)
    if sequel is next_use(event.uncovers, later) and not _is_drawn_over(event, sequel):
        if sequel.onto == event.uncovers and sequel.piece != event.piece:
            return say("uncovers-a-place", digs=False, card=faces.get(sequel.onto), other=other)
        if sequel.goes_home:
            return say("uncovers-for-home", digs=False, card=other)
        if event.source == WASTE:
            return say("klondike-uncovers-to-play", card=other)
    return say("lets-follow", card=other, cell=False) if sequel.follows_home(event) else None


def _is_drawn_over(event: Event, sequel: Event) -> bool:
    """Whether a draw buries the waste's card before it is used."""
    stocks = [(each.before.recycled, each.before.ids[STOCK]) for each in (event, sequel)]
    return event.source == WASTE and stocks[0] != stocks[1]
