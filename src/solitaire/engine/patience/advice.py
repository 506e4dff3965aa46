"""Ordinary good play in any patience, from the cards that the player has seen.

Following `hint` can't loop. Progress is never reversed. Room is made only where progress can
follow at once, a shift shortens the way to progress, and room is used up only where there is none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import KING, RANK, SUIT
from ..game import Hint
from ..words import say
from .notation import CELL, COLUMN, STOCK
from .outlook import (
    LONG_SEARCH,
    can_progress,
    first_shift,
    is_worth_drawing,
    progress_of,
    spends_room,
)

if TYPE_CHECKING:
    from .notation import Move
    from .position import Position


def hint(position: Position) -> Hint | None:
    """None where there is neither room nor progress in sight."""
    for advice in (_make_room, _progress, _draw_again, _prepare, _turn_the_stock, _use_up_room):
        found = advice(position)
        if found:
            return found
    return None


def _make_room(position: Position) -> Hint | None:
    for move in position.layout.moves(position):
        letter, is_whole = move.source[0], move.count == len(position.cards[move.source])
        builds = move.target[0] == COLUMN and position.cards[move.target]
        if letter in (CELL, COLUMN) and is_whole and builds and can_progress(position.moved(move)):
            reason = say("frees-a-cell") if letter == CELL else say("empties-a-column")
            # A reserve fills the column again at once.
            return Hint(move.written(), progress_of(position, move) or reason)
    return None


def _progress(position: Position) -> Hint | None:
    choices = []
    for order, move in enumerate(position.layout.moves(position)):
        reason = progress_of(position, move)
        if reason:
            effort, wanted = _nearest_wanted(position, move)
            effort -= position.layout.goal.merit(position, move)
            if reason.get("card", wanted) != wanted:
                reason = say("digs-for", card=wanted)
            cost = 1 if move.goes_home else 0 if position.cards[move.target] else 2
            # A cell is less to give up than a column.
            choices.append((cost, effort, move.target[0] != CELL, order, move.written(), reason))
    return Hint(*min(choices)[-2:]) if choices else None


def _nearest_wanted(position: Position, move: Move) -> tuple[int, str]:
    """Of the cards left, the least far from home: by those on it, and those to go before it."""
    home = position.layout.foundations
    cards = position.face_up(move.source)[: -move.count] if move.source[0] == COLUMN else ()
    if not (home and cards):
        return 0, "".join(cards[-1:])
    heights, first = home.heights(position), home.first_rank(position)
    return min(
        (len(cards) - place + 2 * ((RANK[card] - first) % KING + 1 - heights[SUIT[card]]), card)
        for place, card in enumerate(cards)
    )


def _draw_again(position: Position) -> Hint | None:
    stock = position.layout.stock
    move = stock and is_worth_drawing(position) and stock.next_move(position)
    return Hint(move, say("leads-to-a-play")) if move else None


def _prepare(position: Position) -> Hint | None:
    shift = first_shift(position, LONG_SEARCH)
    return Hint(shift, say("first-step")) if shift else None


def _turn_the_stock(position: Position) -> Hint | None:
    stock = position.layout.stock
    move = stock and stock.unseen(position, STOCK) and stock.next_move(position)
    return Hint(move, say("shows-a-card")) if move else None


def _use_up_room(position: Position) -> Hint | None:
    move = spends_room(position)
    return Hint(move.written(), say("all-that-is-left")) if move else None
