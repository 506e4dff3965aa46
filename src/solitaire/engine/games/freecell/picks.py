"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...tableau.building import can_go_home
from ...tableau.notation import HOME, SUIT_OF_PILE, write_move
from ...tableau.picks import find_card, first_choice, needs_a_place, steps_right, target_named
from .notation import CELL_OF_PILE, CELL_PILES, COLUMN_OF_PILE, SOURCES
from .rules import card_moves, cards_in, lifted

if TYPE_CHECKING:
    from ...game import Pick
    from .state import State


def interpret(state: State, picks: list[Pick]) -> str:
    if isinstance(picks[0], str):
        raise IllegalMove("Choose a card to move")
    source, count = _pick_up(state, picks[0])
    if len(picks) == 1:
        raise needs_a_place(state.setup.cards[picks[0]])
    target = picks[1] if isinstance(picks[1], str) else _locate(state, picks[1])[0]
    return write_move(source, target_named(target), count)


def home_move(state: State, piece: int) -> str:
    """A card that can't go home goes to a free cell, as it does in Windows."""
    source, count = _pick_up(state, piece)
    to_cell = count == 1 and source in COLUMN_OF_PILE and "" in state.cells
    if to_cell and not can_go_home(state.homes, state.setup.cards[piece]):
        return write_move(source, CELL_PILES[state.cells.index("")], 1)
    return write_move(source, HOME, count)


def best_move(state: State, piece: int) -> str:
    """Home, or else onto a card, to a cell or to an empty column, in that order."""
    source, count = _pick_up(state, piece)
    card = state.setup.cards[piece]
    settled = source in COLUMN_OF_PILE and count == len(cards_in(state, source))
    choices = []
    for moved, _, target, _ in card_moves(state):
        cost = _cost(state, target)
        if moved == card and not (settled and cost == _EMPTY_COLUMN):
            choices.append((cost, steps_right(source, target, COLUMN_OF_PILE), target))
    return write_move(source, first_choice(card, choices), count)


_FOUNDATION, _CARD, _CELL, _EMPTY_COLUMN = range(4)


def _cost(state: State, target: str) -> int:
    if target == HOME:
        return _FOUNDATION
    if target in CELL_OF_PILE:
        return _CELL
    return _CARD if cards_in(state, target) else _EMPTY_COLUMN


def _pick_up(state: State, piece: int) -> tuple[str, int]:
    source, count = _locate(state, piece)
    if source in SUIT_OF_PILE:
        raise IllegalMove("A card that is home stays there")
    lifted(state, source, count)
    return source, count


def _locate(state: State, piece: int) -> tuple[str, int]:
    piles = tuple(cards_in(state, pile) for pile in SOURCES)
    return find_card(state.setup.cards[piece], SOURCES, piles, state.homes)
