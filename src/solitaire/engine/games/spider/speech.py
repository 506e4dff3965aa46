"""Moves in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, SUIT, SUIT_NAMES
from ...tableau.speech import say_to_column, say_what_is_left, top_of
from ...words import counted
from .notation import DEAL, read_move
from .rules import landed, whole_runs
from .state import COLUMNS, RUNS

if TYPE_CHECKING:
    from .state import State

SAY_DEAL = "Deal a card to each column"


def narrate(before: State, move: str, after: State) -> str:
    down = landed(before, move)
    if move == DEAL:
        dealt = ", ".join([NAME[card] for card in before.faces(before.stock[:COLUMNS])])
        left = (
            counted(after.deals_left(), "deal") + " left" if after.stock else "The stock is empty"
        )
        said = f"Dealt, from column 1: {dealt}. {left}."
    else:
        source, target, count = read_move(move)
        card, top = before.face_up(source)[-count], top_of(before.face_up(target))
        said = say_to_column(card, count, target, top) + "." + _what_is_left(before, source, down)
    for number, column in enumerate(whole_runs(down), len(before.finished) + 1):
        suit = SUIT_NAMES[SUIT[down.face_up(column)[-1]]]
        said += f" A run of {suit} is finished and leaves column {column + 1}: {number} of {RUNS}."
        said += _what_is_left(down, column, after)
    return said


def _what_is_left(before: State, column: int, after: State) -> str:
    turned = after.face_down[column] != before.face_down[column]
    return say_what_is_left(column, top_of(after.face_up(column)), turned)
