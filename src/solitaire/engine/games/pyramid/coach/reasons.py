"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import NAME
from ....coach.coaching import Reason
from ....tableau.stock import is_stock_move, say_draws
from ..advice import from_pyramid, strands, what_it_does
from ..notation import read_move
from ..outlook import unseen_cards
from ..rules import open_cards, play, removals, without
from ..speech import named

if TYPE_CHECKING:
    from ..state import State


def explain(state: State, line: list[str]) -> Reason:
    if is_stock_move(line[0]):
        reason = _for_drawing(state, line)
    else:
        reason = Reason(_for_cards(state, read_move(line[0]), partners_in(line)))
    reason.aside = _pair_to_leave(state, line)
    return reason


def partners_in(line: list[str]) -> dict[str, str]:
    """The card that each leaves with."""
    partners = {}
    for cards in [read_move(move) for move in line if not is_stock_move(move)]:
        partners[cards[0]], partners[cards[-1]] = cards[-1], cards[0]
    return partners


def _for_drawing(state: State, line: list[str]) -> Reason:
    run, after = 0, state
    while run < len(line) and is_stock_move(line[run]):
        after = play(after, line[run])
        run += 1
    if run == len(line):
        return Reason("shows a card that you haven't seen", run)
    cards, unseen = read_move(line[run]), unseen_cards(state)
    waiting = [card for card in cards if card in state.pyramid]
    coming = [card for card in cards if card not in state.pyramid]
    if any(card in unseen for card in coming):
        what = "a partner" if waiting else "a card to remove"
    else:
        what = named(coming)
    for_whom = " for " + named(waiting) if waiting else ""
    return Reason(f"brings up {what}{for_whom}{say_draws(line[:run])}", run)


def _for_cards(state: State, cards: list[str], partners: dict[str, str]) -> str:
    waste = without(state, cards).waste
    if waste and waste != state.waste and not from_pyramid(state, cards):
        partner = partners.get(waste[-1])
        if partner and partner in state.pyramid:
            return f"digs out the {NAME[waste[-1]]}, which the {NAME[partner]} will need"
    return what_it_does(state, cards)


def _pair_to_leave(state: State, line: list[str]) -> str:
    """A pair that could go now, but that would strand a card, or that the line splits."""
    first = [] if is_stock_move(line[0]) else read_move(line[0])
    pairs = [cards for cards in removals(state) if not any(card in first for card in cards)]
    for cards in pairs:
        stranded = strands(state, cards)
        if stranded:
            return f"Leave {named(cards)}: the {NAME[stranded]} would be short of a partner."
    partners, at_hand = partners_in(line), open_cards(state)
    for card in [] if first else [card for cards in pairs for card in cards]:
        partner = partners.get(card)
        if partner and partner in state.pyramid and partner not in at_hand:
            return f"Keep the {NAME[card]}: it will go with the {NAME[partner]}."
    return ""
