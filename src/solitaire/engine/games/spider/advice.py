"""Ordinary good play, from the cards that the player has seen.

Following `hint` can't loop. Progress and deals are never reversed. A shift shortens the way to
progress. Tidying can't go on for ever, and is advised only where progress can follow at once or
none is in sight. In that last case, before a deal, columns are only filled and never emptied.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...game import PLAYING, Hint
from ...tableau.progress import BRIEF_SEARCH, LONG_SEARCH
from ...tableau.text import FACE_DOWN
from .notation import DEAL, column_move
from .outlook import (
    can_progress,
    finishes_a_run,
    makes_progress,
    moved,
    run_joined,
    shift_towards_progress,
    status,
    useful_moves,
    visible,
)
from .rules import can_deal, run_length

if TYPE_CHECKING:
    from .outlook import Columns, Move
    from .state import State


def hint(state: State) -> Hint | None:
    """None when the game is won or stuck, or the stock is gone and no progress is in sight."""
    if status(state) != PLAYING:
        return None
    columns = visible(state)
    progress, tidying = progress_moves(state, columns), tidying_moves(columns)
    if progress and finishes_a_run(columns, progress[0]):
        return Hint(column_move(*progress[0]), "finishes a run from king to ace")
    for move in tidying:
        if can_progress(moved(columns, move)):
            return _tidy(columns, move)
    if progress:
        return Hint(column_move(*progress[0]), _what_it_uncovers(columns, progress[0]))
    shift = shift_towards_progress(columns, BRIEF_SEARCH if state.stock else LONG_SEARCH)
    if shift:
        return Hint(shift, "is the first step to uncovering a card or finishing a run")
    for move in tidying:
        if not (state.stock and _empties(columns, move)):
            return _tidy(columns, move)
    if can_deal(state):
        return Hint(DEAL, "brings ten new cards, as no other move helps")
    return _fill_a_column(columns) if state.stock else None


def progress_moves(state: State, columns: Columns) -> list[Move]:
    """The best first: in suit, then on any card, and from the column that is nearest to empty."""
    choices = []
    for move in useful_moves(columns):
        if makes_progress(columns, move):
            source, target, count = move
            landing = not finishes_a_run(columns, move), not run_joined(columns, move)
            left = len(state.columns[source]) - count
            choices.append((landing, not columns[target], left, move))
    return [choice[-1] for choice in sorted(choices)]


def tidying_moves(columns: Columns) -> list[Move]:
    """The shifts that empty a column, or move cards to a longer run in their suit."""
    choices = []
    for move in useful_moves(columns):
        source, target, count = move
        gain = run_joined(columns, move) - (run_length(columns[source]) - count)
        tidies = columns[target] and (gain > 0 or _empties(columns, move))
        if tidies and not makes_progress(columns, move):
            choices.append((-gain, move))
    return [move for _, move in sorted(choices)]


def _empties(columns: Columns, move: Move) -> bool:
    return move[2] == len(columns[move[0]])


def _tidy(columns: Columns, move: Move) -> Hint:
    reason = "empties a column" if _empties(columns, move) else "makes a longer run in one suit"
    return Hint(column_move(*move), reason)


def _what_it_uncovers(columns: Columns, move: Move) -> str:
    under = columns[move[0]][-move[2] - 1]
    return "turns a hidden card" if under == FACE_DOWN else "uncovers the " + NAME[under]


def _fill_a_column(columns: Columns) -> Hint:
    """By a whole run if there is one to spare, or else by splitting one."""
    fillings = [
        (count < run_length(columns[source]), (source, target, count))
        for source, target, count in useful_moves(columns)
        if not columns[target]
    ]
    return Hint(column_move(*min(fillings)[1]), "fills a column, which allows a deal")
