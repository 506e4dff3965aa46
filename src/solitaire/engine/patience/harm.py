"""What a move cost: the first thing in a better line that it stands in the way of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import say
from .cells import free_cells
from .columns import ONE_CARD
from .events import Event, seen_faces
from .notation import COLUMN, DEAL, STOCK, STOCK_MOVES, WASTE

if TYPE_CHECKING:
    from ..words import Message
    from .pile_game import PileGame
    from .position import Position

    Faces = dict[int | None, str]

# Further on than this, the player could not see the link.
MOVES_AHEAD = 60


def harm_of(
    game: PileGame, position: Position, move: str, better: list[str], hindsight: bool
) -> Message | None:
    played = None if move in STOCK_MOVES else Event(position, move)
    faces = seen_faces(position, hindsight)
    harm, stock = _first_harm(game, position, played or move, better, faces), position.layout.stock
    if not harm and played and stock and stock.is_spoilt_by(position, played.move):
        return say("harm-stock-order", card=played.card) if better[0] in STOCK_MOVES else None
    return harm


def _first_harm(
    game: PileGame, position: Position, made: Event | str, better: list[str], faces: Faces
) -> Message | None:
    later = position
    played = None if isinstance(made, str) else made
    talon = position  # As the line last took a card from it.
    for count, text in enumerate(better[:MOVES_AHEAD], 1):
        if text in STOCK_MOVES and (text == DEAL or not played):
            return None
        if text not in STOCK_MOVES:
            event = Event(later, text)
            harm = (
                _hindered(played, event, faces) if played else _passed(made == DEAL, event, faces)
            )
            if not harm and played and _is_shifted(played, event, talon):
                harm = say("harm-stock-shifted", card=played.card, other=faces.get(event.piece))
            talon = later.moved(event.move) if event.source == WASTE else talon
            if harm:
                return dict(harm, moves=count)
            if played and event.piece == played.piece:
                return None
        later = game.play(later, text)
    return None


def _passed(dealt: bool, event: Event, faces: Faces) -> Message | None:
    if dealt:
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
    return None


def _buried(played: Event, event: Event) -> Message | None:
    after = played.before.moved(played.move)
    is_free = after.layout.columns.free(after, played.target) > played.move.count
    if is_free and after.layout.columns.lift != ONE_CARD and event.target[0] == COLUMN:
        return None  # The two can move together.
    return say("harm-buried", card=event.card, home=event.goes_home)


def _is_shifted(played: Event, event: Event, talon: Position) -> bool:
    """Whether the line's card would come up no more, with the played one gone from the stock."""
    stock = talon.layout.stock
    if not (event.source == WASTE and stock.is_spoilt_by(talon, played.move)):
        return False
    without = talon.copy()
    for pile in (STOCK, WASTE):
        without.cards[pile] = tuple([card for card in talon.cards[pile] if card != played.card])
    return event.piece != played.piece and event.card not in stock.coming(without)
