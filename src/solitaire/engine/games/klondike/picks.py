"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, RANK
from ...errors import IllegalMove
from ...tableau.notation import FOUNDATION_PILES, HOME, STOCK, SUIT_OF_PILE, write_move
from ...tableau.picks import find_card, first_choice, needs_a_place, steps_right, target_named
from ...tableau.stock import DRAW, RECYCLE, WASTE
from .notation import COLUMN_OF_PILE, COLUMN_PILES
from .rules import ONLY_A_KING, card_moves, check_lift, movable_cards

if TYPE_CHECKING:
    from ...game import Pick
    from .state import State


def interpret(state: State, picks: list[Pick]) -> str:
    if _pile_of(state, picks[0]) == STOCK:
        return DRAW if state.stock else RECYCLE
    if isinstance(picks[0], str):
        raise IllegalMove(_why_not_picked(state, picks[0]))
    source, count = _pick_up(state, picks[0])
    if len(picks) == 1:
        raise needs_a_place(state.setup.cards[picks[0]])
    target = _pile_of(state, picks[1])
    if target in (STOCK, WASTE):
        raise IllegalMove("Cards can't go to the stock or the waste")
    return write_move(source, target_named(target), count)


def home_move(state: State, piece: int) -> str:
    return interpret(state, [piece, FOUNDATION_PILES[0]])


def best_move(state: State, piece: int) -> str:
    """Home if it can go, or else a column."""
    if _pile_of(state, piece) == STOCK:
        return interpret(state, [piece])
    source, count = _pick_up(state, piece)
    card = state.setup.cards[piece]
    here = COLUMN_OF_PILE.get(source, -1)
    settled_king = RANK[card] == KING and here >= 0 and state.columns[here][0] == card
    choices = [
        (int(target != HOME), steps_right(source, target, COLUMN_OF_PILE), target)
        for moved, _, target, _ in card_moves(state)
        if moved == card and (target == HOME or not settled_king)
    ]
    return write_move(source, first_choice(card, choices), count)


def _pick_up(state: State, piece: int) -> tuple[str, int]:
    """Refuses a card that can't be lifted, before any message can name one that is face down."""
    source, count = _locate(state, piece)
    check_lift(state, source, count)
    return source, count


def _why_not_picked(state: State, pile: str) -> str:
    if movable_cards(state, pile):
        return "Choose a card to move"
    if pile == WASTE:
        return "The waste is empty"
    if pile in SUIT_OF_PILE:
        return "A foundation starts with its ace"
    return ONLY_A_KING


def _pile_of(state: State, pick: Pick) -> str:
    return pick if isinstance(pick, str) else _locate(state, pick)[0]


def _locate(state: State, piece: int) -> tuple[str, int]:
    names, piles = COLUMN_PILES + (WASTE, STOCK), state.columns + (state.waste, state.stock)
    return find_card(state.setup.cards[piece], names, piles, state.homes)
