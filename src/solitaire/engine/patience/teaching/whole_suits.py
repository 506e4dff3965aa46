"""Reasons and habits where whole suits are put together in the columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.coaching import Reason
from ...coach.hints import SOON
from ...words import say
from ..coaching import PatienceCoaching, aim_of
from ..columns import ANY_GROUP, IN_SUIT, builders
from ..deals import deals_left
from ..events import Event, next_use, seen_faces
from ..notation import DEAL, number_of

if TYPE_CHECKING:
    from ...words import Message
    from ..coaching import Faces
    from ..notation import Move
    from ..position import Position


class WholeSuitsTeaching(PatienceCoaching):
    habits = (
        ("early-deal", say("habit-early-deal")),
        ("wasted-column", say("habit-column-given-away")),
        ("broken-run", say("habit-broken-run")),
        ("off-suit", say("habit-off-suit")),
    )

    def explain(self, position: Position, line: list[str]) -> Reason:
        if line[0] == DEAL:
            return Reason(say("deals-cards", left=deals_left(position)))
        events, faces = self.events(position, line), seen_faces(position)
        then_deals = line[len(events) : len(events) + 1] == [DEAL]
        must_fill = then_deals and not position.layout.stock.onto_gaps
        if must_fill and all(event.fills_a_column for event in events):
            return Reason(say("fills-for-deal"))
        reason = _gain(events[0]) or _link(events[0], events[1 : SOON + 1], faces)
        plain = say("arranges-for-deal", moves=len(events)) if then_deals else say("prepares")
        return Reason(reason or aim_of(events, faces) or plain)

    def habit_of(self, position: Position, move: str, better: list[str]) -> str | None:
        if move == DEAL:
            return None if better[0] == DEAL else "early-deal"
        fault, rival = _fault(Event(position, move)), self.rival(position, better)
        return None if rival and _fault(rival) == fault else fault


def _fault(event: Event) -> str | None:
    """What can be said against a move by itself."""
    position = event.before
    if event.fills_a_column:
        return None if event.frees_a_column else "wasted-column"
    before, after = _run_lengths(position, event.move)
    if after < before:
        return "broken-run"
    others = [_run_lengths(position, each) for each in position.layout.moves(position)]
    overlooked = any(longer > length for length, longer in others)
    return "off-suit" if overlooked and after == event.move.count else None


def _run_lengths(position: Position, move: Move) -> tuple[int, int]:
    """Of the run in one suit that the card is in, and of the one that it will be in."""
    source = position.face_up(move.source)
    target = position.face_up(move.target) + source[-move.count :]
    return _run_through(source, move.count), _run_through(target, move.count)


def _run_through(cards: tuple[str, ...], depth: int) -> int:
    on = builders(IN_SUIT)
    first = last = len(cards) - depth
    while first and cards[first] in on[cards[first - 1]]:
        first -= 1
    while last + 1 < len(cards) and cards[last + 1] in on[cards[last]]:
        last += 1
    return last - first + 1


def _gain(event: Event) -> Message | None:
    before, after = _run_lengths(event.before, event.move)
    run = event.completed()
    if run:
        return say("completes-a-run", suit=run.card[1])
    if event.turns_a_card:
        return say("turns-a-card")
    if event.frees_a_column and not event.fills_a_column:
        return say("empties-a-column")
    return say("makes-a-run", count=after, suit=event.card[1]) if after > before else None


def _link(event: Event, later: list[Event], faces: Faces) -> Message | None:
    """How the next few moves make use of this one, if they do."""
    use = next_use(event.uncovers, later)
    if use and use.onto == event.uncovers and use.piece != event.piece:
        return say(
            "uncovers-a-place", digs=False, card=faces.get(use.onto), other=faces.get(use.piece)
        )
    if use and use.piece == event.uncovers and event.before.layout.columns.lift != ANY_GROUP:
        if use.fills_a_column:
            return say("frees-for-column", card=use.card)
        return say("frees-for-card", card=use.card, onto=faces.get(use.onto))
    for sequel in later:
        if sequel.target == event.source:
            break
        if sequel.source == event.source and sequel.turns_a_card and not sequel.completed():
            return say("digs-for-hidden", column=number_of(event.source))
        if sequel.source == event.source and sequel.frees_a_column:
            return say("helps-to-empty-column", column=number_of(event.source))
    return None
