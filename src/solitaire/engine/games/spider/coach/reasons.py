"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....coach.coaching import Reason
from ....words import say
from ..notation import DEAL
from .events import events_in_sight

if TYPE_CHECKING:
    from ....words import Message
    from ..state import State
    from .events import Event


def explain(state: State, line: list[str]) -> Reason:
    if line[0] == DEAL:
        return Reason(say("spider-deals", left=state.deals_left()))
    events, cards = events_in_sight(state, line), state.setup.cards
    then_deals = line[len(events) : len(events) + 1] == [DEAL] and not events[-1].turns_a_card
    if then_deals and all(event.onto is None for event in events):
        return Reason(say("spider-fills-for-deal"))
    reason = _gain(cards, events[0])
    for sequel in events[1:]:
        reason = reason or _link(cards, events[0], sequel)
    return Reason(reason or _aim(events, then_deals))


def _gain(cards: list[str], event: Event) -> Message | None:
    suit = cards[event.card][1]
    if event.completes:
        return say("spider-completes", suit=suit)
    if event.turns_a_card:
        return say("turns-a-card")
    if event.uncovers is None and event.onto is not None:
        return say("empties-a-column")
    if event.run_after > event.run_before:
        return say("spider-makes-run", count=event.run_after, suit=suit)
    return None


def _link(cards: list[str], event: Event, sequel: Event) -> Message | None:
    """How a later move makes use of this one, if it does."""
    other = cards[sequel.card]
    if sequel.card == event.uncovers:
        if sequel.onto is None:
            return say("spider-frees-for-column", card=other)
        return say("spider-frees-for-card", card=other, onto=cards[sequel.onto])
    if event.uncovers is not None and sequel.onto == event.uncovers and sequel.card != event.card:
        return say("spider-uncovers-for", card=cards[event.uncovers], other=other)
    if sequel.source == event.source and sequel.turns_a_card and not sequel.completes:
        return say("spider-digs", column=event.source + 1)
    if sequel.source == event.source and sequel.uncovers is None:
        return say("spider-helps-to-empty", column=event.source + 1)
    return None


def _aim(events: list[Event], then_deals: bool) -> Message:
    if any(event.completes for event in events):
        return say("spider-towards-run")
    if events[-1].turns_a_card:
        return say("spider-towards-turn", column=events[-1].source + 1)
    return say("spider-arranges") if then_deals else say("spider-prepares")
