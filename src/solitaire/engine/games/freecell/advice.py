"""Ordinary good play.

Following `hint` can't loop. Progress is never reversed. Room is made only where progress can
follow at once, a shift shortens the way to progress, and room is used up only where there is none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK, SUIT
from ...game import PLAYING, Hint
from ...tableau.building import is_safe_home
from ...tableau.notation import HOME, write_move
from ...tableau.progress import LONG_SEARCH
from ...tableau.speech import SAFE
from .notation import CELL_OF_PILE, COLUMN_OF_PILE
from .outlook import homeward_moves, progress_moves, shift_towards_progress, status
from .rules import card_moves, cards_in, play

if TYPE_CHECKING:
    from .state import State


def hint(state: State) -> Hint | None:
    """None when the game is won or stuck, or has neither room nor progress in sight."""
    if status(state) != PLAYING:
        return None
    safe = safe_move(state, "")
    if safe:
        return Hint(safe, SAFE)
    return _make_room(state) or _progress(state) or _prepare(state) or _use_up_room(state)


def safe_move(state: State, _last_move: str) -> str | None:
    for card, move in homeward_moves(state):
        if is_safe_home(state.homes, card, take_back=False):
            return move
    return None


def _make_room(state: State) -> Hint | None:
    for _, source, target, count in card_moves(state):
        if target in COLUMN_OF_PILE and cards_in(state, target):
            move = write_move(source, target, count)
            if count == len(cards_in(state, source)) and progress_moves(play(state, move)):
                return Hint(move, "frees a cell" if source in CELL_OF_PILE else "empties a column")
    return None


def _progress(state: State) -> Hint | None:
    choices = []
    for order, (_, source, target, count) in enumerate(progress_moves(state)):
        under = cards_in(state, source)[:-count]
        effort, wanted = _nearest_wanted(state, under)
        reason = "gets another card home"
        if target != HOME:
            reason = ("uncovers the " if wanted == under[-1] else "digs for the ") + NAME[wanted]
        cost = 1 if target == HOME else 0 if cards_in(state, target) else 2
        # A cell is less to give up than a column.
        rank = (cost, effort, target not in CELL_OF_PILE, order)
        choices.append((rank, write_move(source, target, count), reason))
    return Hint(*min(choices)[1:]) if choices else None


def _nearest_wanted(state: State, cards: tuple[str, ...]) -> tuple[int, str]:
    """The card that is least far from going home: by the cards on it, and those to go before it."""
    efforts = [
        (len(cards) - place + 2 * (RANK[card] - state.homes[SUIT[card]]), card)
        for place, card in enumerate(cards)
    ]
    return min(efforts) if efforts else (0, "")


def _prepare(state: State) -> Hint | None:
    shift = shift_towards_progress(state, LONG_SEARCH)
    return Hint(shift, "is the first step to uncovering another card") if shift else None


def _use_up_room(state: State) -> Hint | None:
    for _, source, target, count in card_moves(state):
        if not cards_in(state, target) and count < len(cards_in(state, source)):
            return Hint(write_move(source, target, count), "is all that is left to try")
    return None
