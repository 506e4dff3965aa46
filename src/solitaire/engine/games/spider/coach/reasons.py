"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import NAME, SUIT, SUIT_NAMES
from ....coach.coaching import Reason
from ..notation import DEAL
from .events import events_in_sight

if TYPE_CHECKING:
    from ..state import State
    from .events import Event


def explain(state: State, line: list[str]) -> Reason:
    if line[0] == DEAL:
        last = state.deals_left() == 1
        return Reason(f"brings {'the last ten' if last else 'ten new'} cards into play")
    events, cards = events_in_sight(state, line), state.setup.cards
    then_deals = line[len(events) : len(events) + 1] == [DEAL] and not events[-1].turns_a_card
    if then_deals and all(event.onto is None for event in events):
        return Reason("fills an empty column, as you must before a deal")
    reason = _gain(cards, events[0])
    for sequel in events[1:]:
        reason = reason or _link(cards, events[0], sequel)
    return Reason(reason or _aim(events, then_deals))


def _gain(cards: list[str], event: Event) -> str | None:
    suit = SUIT_NAMES[SUIT[cards[event.card]]]
    if event.completes:
        return f"completes a run of {suit}, from king to ace"
    if event.turns_a_card:
        return "turns a hidden card"
    if event.uncovers is None and event.onto is not None:
        return "empties a column"
    if event.run_after > event.run_before:
        return f"makes a run of {event.run_after} {suit}"
    return None


def _link(cards: list[str], event: Event, sequel: Event) -> str | None:
    """How a later move makes use of this one, if it does."""
    other = "the " + NAME[cards[sequel.card]]
    if sequel.card == event.uncovers:
        if sequel.onto is None:
            return f"frees {other}, which will go to an empty column"
        return f"frees {other}, which will go on the {NAME[cards[sequel.onto]]}"
    if event.uncovers is not None and sequel.onto == event.uncovers and sequel.card != event.card:
        return f"uncovers the {NAME[cards[event.uncovers]]}: {other} will go on it"
    if sequel.source == event.source and sequel.turns_a_card and not sequel.completes:
        return f"digs towards a hidden card in column {event.source + 1}"
    if sequel.source == event.source and sequel.uncovers is None:
        return f"helps to empty column {event.source + 1}"
    return None


def _aim(events: list[Event], then_deals: bool) -> str:
    if any(event.completes for event in events):
        return "is a step towards completing a run"
    if events[-1].turns_a_card:
        return f"is a step towards turning a card in column {events[-1].source + 1}"
    return "arranges the columns for the next deal" if then_deals else "prepares later moves"
