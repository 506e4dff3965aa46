"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import NAME, RANK, SUIT
from ....coach.coaching import Reason
from ....coach.keeping import card_to_keep
from ....tableau.building import can_go_home, is_safe_home
from ....tableau.speech import SAFE
from .events import events_of

if TYPE_CHECKING:
    from ..state import State
    from .events import Event


def explain(state: State, line: list[str]) -> Reason:
    events = events_of(state, line)
    ready = [cards[-1] for cards in state.columns if cards and can_go_home(state.homes, cards[-1])]
    return Reason(_why(state, events[0], events[1:]), aside=card_to_keep(ready, events, _name))


def _name(card: str) -> str:
    return "the " + NAME[card]


def _why(state: State, event: Event, later: list[Event]) -> str:
    if event.goes_home and is_safe_home(state.homes, event.card, take_back=False):
        return SAFE
    if event.uncovers:
        found = _dug_for(event, later) or _sequel(event, later)
        return found or ("gets another card home" if event.goes_home else _uncovers(event.uncovers))
    if event.frees_a_cell:
        sequel = _sequel(event, later)
        return "frees a cell" + (", and " + sequel if sequel else "")
    heirs = [each.card for each in later if each.target == event.source]
    return "empties a column" + (" for " + _name(heirs[0]) if heirs else "")


def _uncovers(card: str) -> str:
    return "uncovers " + _name(card)


def _dug_for(event: Event, later: list[Event]) -> str | None:
    """What the line does with this column, until it puts a card back on it."""
    lesser = None
    for sequel in later:
        if sequel.target == event.source and sequel.onto:
            return lesser or f"{_reaches(event, sequel.onto)}: {_name(sequel.card)} will go on it"
        if sequel.source != event.source:
            continue
        if sequel.goes_home:
            return _reaches(event, sequel.card) + ", which will go home"
        if sequel.frees_a_column:
            return "helps to empty a column"
        if sequel.onto and not lesser:
            lesser = f"{_reaches(event, sequel.card)}, which will go on {_name(sequel.onto)}"
    return lesser


def _reaches(event: Event, card: str) -> str:
    return _uncovers(card) if card == event.uncovers else "digs for " + _name(card)


def _sequel(event: Event, later: list[Event]) -> str | None:
    """How the line makes use of the card in its new place."""
    for sequel in later:
        if sequel.card == event.card:
            break
        if sequel.onto == event.card:
            return "makes a place for " + _name(sequel.card)
        follows = (SUIT[sequel.card], RANK[sequel.card]) == (SUIT[event.card], RANK[event.card] + 1)
        if event.goes_home and sequel.goes_home and follows:
            return f"lets {_name(sequel.card)} follow it home"
    return None
