"""Ordinary good play, from the cards that the player has seen.

Following `hint` can't loop. Each piece of advice either does something that later advice never
reverses (turns a card, plays from the waste, empties a column, sends a card safely home), or is
the first step of a shortest way to a goal, so that the next way is shorter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, RANK
from ...game import Hint
from ...patience.notation import COLUMN, DRAW, WASTE
from ...words import say
from .outlook import arrangements, has_unseen_stock, move_towards

if TYPE_CHECKING:
    from ...patience.notation import Move
    from ...patience.position import Position


def hint(position: Position) -> Hint | None:
    return (
        _turn_a_card(position)
        or _send_home_safely(position)
        or _free_a_column(position)
        or _play_the_waste(position)
        or _prepare(position, list(position.cards[WASTE][-1:]), take_back=False)
        or _turn_the_stock(position)
        or _prepare(position, position.layout.stock.coming(position), take_back=True)
        or _send_most_home(position)
    )


def _is_safe(position: Position, move: Move) -> bool:
    return move.goes_home and position.layout.foundations.is_safe(position, move.card)


def _whole_runs(position: Position) -> list[Move]:
    """Moves of all a column's face-up cards."""
    return [
        move
        for move in position.layout.moves(position)
        if move.source[0] == COLUMN and move.count == len(position.face_up(move.source))
    ]


def _turn_a_card(position: Position) -> Hint | None:
    choices = []
    for order, move in enumerate(_whole_runs(position)):
        if position.hidden[move.source]:
            is_rash = move.goes_home and not _is_safe(position, move)
            choices.append((-position.hidden[move.source], is_rash, order, move.written()))
    return Hint(min(choices)[-1], say("turns-a-card")) if choices else None


def _send_home_safely(position: Position) -> Hint | None:
    for move in position.layout.moves(position):
        if _is_safe(position, move):
            return Hint(move.written(), say("is-safe"))
    return None


def _free_a_column(position: Position) -> Hint | None:
    if () in position.columns():
        return None
    covering = [pile for pile in position.layout.columns.names if position.hidden[pile]]
    waiting = [position.face_up(pile)[0] for pile in covering] + list(position.cards[WASTE][-1:])
    kings = [card for card in waiting if RANK[card] == KING]
    for move in _whole_runs(position):
        # Sending a card home early is worth it only for a king that is already waiting.
        if RANK[move.card] != KING and (kings or not move.goes_home):
            # No king is promised, as the next hint may be the coach's.
            return Hint(move.written(), say("klondike-frees"))
    return None


def _play_the_waste(position: Position) -> Hint | None:
    moves = position.layout.moves(position)
    choices = [(move.goes_home, move.written()) for move in moves if move.source == WASTE]
    return Hint(min(choices)[1], say("plays-the-waste")) if choices else None


def _turn_the_stock(position: Position) -> Hint | None:
    if has_unseen_stock(position):
        return Hint(DRAW, say("shows-a-card"))
    move = position.layout.stock.next_move(position)
    if move and next(arrangements(position, take_back=False)).can_play_any(
        position.layout.stock.coming(position)
    ):
        return Hint(move, say("leads-to-a-play"))
    return None


def _prepare(position: Position, waste_cards: list[str], take_back: bool) -> Hint | None:
    for arrangement in arrangements(position, take_back):
        turning = arrangement.turning_step()
        step = arrangement.first_step or turning
        if step and turning:
            return Hint(move_towards(position, step), say("klondike-towards-turn"))
        if step and arrangement.can_play_any(waste_cards):
            return Hint(move_towards(position, step), say("klondike-towards-waste"))
    return None


def _send_most_home(position: Position) -> Hint | None:
    # Aim for the most, not just for more: after a card is taken back, "more" is to return it.
    most, step = -1, None
    for arrangement in arrangements(position, take_back=True):
        if sum(arrangement.homes) > most:
            most, step = sum(arrangement.homes), arrangement.first_step
    return Hint(move_towards(position, step), say("klondike-more-home")) if step else None
