"""What a move cost: the first thing in a better line that it stands in the way of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import say
from .cells import free_cells
from .events import Event, seen_faces
from .notation import COLUMN, DEAL, STOCK_MOVES, WASTE

if TYPE_CHECKING:
    from ..words import Message
    from .pile_game import PileGame
    from .position import Position

    Faces = dict[int | None, str]

# Further on than this, the player could not see the link.
MOVES_AHEAD = 40


def harm_of(game: PileGame, position: Position, move: str, better: list[str]) -> Message | None:
    """It names no card that the player hasn't seen."""
    faces, later = seen_faces(position), position
    played = None if move in STOCK_MOVES else Event(position, move)
    for count, text in enumerate(better[:MOVES_AHEAD], 1):
        if text in STOCK_MOVES and (text == DEAL or not played):
            return None
        if text not in STOCK_MOVES:
            event = Event(later, text)
            harm = _hindered(played, event, faces) if played else _passed(move, event, faces)
            if harm:
                return dict(harm, moves=count)
            if played and event.piece == played.piece:
                return None
        later = game.play(later, text)
    return None


def _passed(move: str, event: Event, faces: Faces) -> Message | None:
    if move == DEAL:
        onto = faces.get(event.onto)
        return say("harm-dealt", card=event.card, onto=onto) if onto else None
    if event.source == WASTE:
        return say("harm-drawn-past", card=event.card)
    return say("harm-run-ended", card=event.card) if event.target == WASTE else None


def _hindered(played: Event, event: Event, faces: Faces) -> Message | None:
    card, other, before = played.card, faces.get(event.piece), played.before
    if event.piece == played.piece:
        onto = faces.get(event.onto)
        is_elsewhere = onto and event.onto != played.onto and (event.onto != played.uncovers)
        climbs = played.target == WASTE
        return say("harm-elsewhere", card=card, onto=onto, climbs=climbs) if is_elsewhere else None
    if played.target == WASTE:
        return None
    if event.onto == played.piece and (played.goes_home or played.fills_a_cell):
        return say("harm-left-table", card=card, other=other, home=played.goes_home)
    if played.onto is not None and event.onto == played.onto:
        return say("harm-place", onto=faces[played.onto], other=other)
    if played.onto is not None and other and event.piece in before.ids[played.target]:
        is_run = event.piece != played.onto and not event.goes_home  # It might move all the same.
        return None if is_run else _buried(played, event)
    if played.fills_a_column and event.fills_a_column and not played.frees_a_column:
        gaps = [pile for pile in before.layout.named(COLUMN) if not event.before.cards[pile]]
        return say("harm-column", other=other) if len(gaps) == 1 else None
    if played.fills_a_cell and event.fills_a_cell and len(free_cells(event.before)) == 1:
        return say("harm-cell", other=other)
    if other and played.source == event.source == WASTE and _is_shifted(played, other):
        return say("harm-stock-shifted", card=card, other=other)
    return None


def _buried(played: Event, event: Event) -> Message | None:
    after = played.before.moved(played.move)
    is_free = after.layout.columns.free(after, played.target) > played.move.count
    if is_free and event.target[0] == COLUMN:
        return None  # The two can move together.
    return say("harm-buried", card=event.card, home=event.goes_home)


def _is_shifted(played: Event, card: str) -> bool:
    before, stock = played.before, played.before.layout.stock
    return card in stock.coming(before) and card not in stock.coming(before.moved(played.move))
