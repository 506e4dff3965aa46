"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....coach.coaching import Reason
from ....patience.coaching import draws_in
from ....patience.events import seen_faces, soon
from ....patience.notation import STOCK_MOVES, WASTE
from ....words import say
from ..advice import from_pyramid, strands, what_it_does
from ..pairs import in_pyramid, open_cards, removals, without

if TYPE_CHECKING:
    from ....patience.position import Position
    from ....words import Message


def explain(position: Position, line: list[str]) -> Reason:
    if line[0] in STOCK_MOVES:
        reason = _for_drawing(position, line)
    else:
        reason = Reason(_for_cards(position, line[0].split("+"), partners_in(soon(line))))
    reason.aside = _pair_to_leave(position, line)
    return reason


def partners_in(line: list[str]) -> dict[str, str]:
    """The card that each leaves with."""
    partners = {}
    for cards in [move.split("+") for move in line if move not in STOCK_MOVES]:
        partners[cards[0]], partners[cards[-1]] = cards[-1], cards[0]
    return partners


def _for_drawing(position: Position, line: list[str]) -> Reason:
    run, when = draws_in(line)
    if run == len(line):
        return Reason(say("shows-a-card"), run)
    cards, places, seen = line[run].split("+"), in_pyramid(position), seen_faces(position).values()
    waiting = [card for card in cards if card in places]
    coming = [card for card in cards if card not in places]
    what = "cards" if all(card in seen for card in coming) else "unseen"
    named = coming if what == "cards" else []
    return Reason(
        say("pyramid-brings-up", what=what, cards=named, waiting="".join(waiting) or None, **when),
        run,
    )


def _for_cards(position: Position, cards: list[str], partners: dict[str, str]) -> Message:
    top = without(position, cards).top(WASTE)
    digs = top != position.top(WASTE) and not from_pyramid(position, cards)
    if top and digs and partners.get(top) in in_pyramid(position):
        return say("pyramid-digs-out", card=top, partner=partners[top])
    return what_it_does(position, cards)


def _pair_to_leave(position: Position, line: list[str]) -> Message | None:
    """A pair that could go now, but that would strand a card, or that the line splits."""
    first = [] if line[0] in STOCK_MOVES else line[0].split("+")
    pairs = [cards for cards in removals(position) if not any(card in first for card in cards)]
    for cards in pairs:
        stranded = strands(position, cards)
        if stranded:
            return say("pyramid-leave", cards=cards, stranded=stranded)
    partners, at_hand, places = partners_in(soon(line)), open_cards(position), in_pyramid(position)
    for card in [] if first else [card for cards in pairs for card in cards]:
        if partners.get(card) in places and partners[card] not in at_hand:
            return say("pyramid-keep", card=card, partner=partners[card])
    return None
