"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import NAME, RANK, SUIT
from ....coach.coaching import Reason
from ....coach.keeping import card_to_keep
from ....tableau.building import can_go_home, is_safe_home
from ....tableau.notation import SUIT_OF_PILE
from ....tableau.stock import WASTE, is_stock_move, say_draws
from ..notation import COLUMN_OF_PILE
from ..rules import play
from .events import events_of
from .unseen import unseen_cards

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..state import State
    from .events import Event

    Namer = Callable[[str], str]


def explain(state: State, line: list[str]) -> Reason:
    unseen = unseen_cards(state)

    def name(card: str) -> str:
        return "a card that you haven't seen" if card in unseen else "the " + NAME[card]

    events = events_of(state, line)
    if is_stock_move(line[0]):
        reason = _for_drawing(state, line, name)
    else:
        reason = Reason(_for_cards(state, events[0], events[1:], name))
    ready = [cards[-1] for cards in state.columns if cards and can_go_home(state.homes, cards[-1])]
    reason.aside = card_to_keep(ready, events, name)
    return reason


def _for_drawing(state: State, line: list[str], name: Namer) -> Reason:
    run = 0
    while run < len(line) and is_stock_move(line[run]):
        state = play(state, line[run])
        run += 1
    if run == len(line):
        if state.stock or run == 1:
            return Reason("shows a card that you haven't seen", run)
        return Reason("shows the rest of the stock, which is worth seeing before you choose", run)
    when = say_draws(line[:run])
    wanted = name(state.waste[-1])
    return Reason(
        f"brings up {wanted if wanted[:4] == 'the ' else 'a card to play'}{when}", run + 1
    )


def _for_cards(state: State, event: Event, later: list[Event], name: Namer) -> str:
    if event.turns_a_card:
        return "turns a hidden card"
    if event.goes_home and is_safe_home(state.homes, event.card):
        return "is safe, as no card needs to build on it"
    for sequel in later:
        reason = _link(state, event, sequel, name)
        if reason:
            return reason
    if event.frees_a_column:
        return "frees a column"
    if event.source == WASTE and state.setup.draw > 1 and state.stock and len(state.waste) > 1:
        return "plays from the waste, which changes what the next pass brings up"
    if event.goes_home:
        return "gets another card home"
    return "brings a card into play" if event.source not in COLUMN_OF_PILE else "prepares a win"


def _link(state: State, event: Event, sequel: Event, name: Namer) -> str | None:
    """How a later move makes use of this one, if it does."""
    card, other = event.card, name(sequel.card)
    if event.frees_a_column and sequel.fills_a_column and () not in state.columns:
        return "frees a column for " + (other if other[:4] == "the " else "a king")
    if sequel.onto == card and not event.goes_home:
        if event.source in SUIT_OF_PILE:
            return f"brings back {name(card)}: {other} will go on it"
        if event.source == WASTE and can_go_home(state.homes, card):
            return f"keeps {name(card)} in play: {other} will go on it"
        if event.source == WASTE:
            return "makes a place for " + other
    if event.uncovers and sequel.onto == event.uncovers and event.source != WASTE:
        return f"uncovers {name(event.uncovers)}: {other} will go on it"
    if sequel.card == event.uncovers and (sequel.goes_home or event.source == WASTE):
        return f"uncovers {other}, which will " + ("go home" if sequel.goes_home else "be played")
    follows = (SUIT[sequel.card], RANK[sequel.card]) == (SUIT[card], RANK[card] + 1)
    if event.goes_home and sequel.goes_home and follows:
        return f"lets {other} follow it home"
    return None
