"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, NAME, RANK, SUIT
from ...errors import IllegalMove
from .notation import (
    COLUMN_OF_PILE,
    COLUMN_PILES,
    DRAW,
    FOUNDATION_PILES,
    HOME,
    RECYCLE,
    STOCK,
    SUIT_OF_PILE,
    WASTE,
    write_move,
)
from .rules import card_moves, check_lift, movable_cards
from .state import COLUMNS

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
        raise IllegalMove(f"Choose a place for the {NAME[state.setup.cards[picks[0]]]}")
    target = _pile_of(state, picks[1])
    if target in (STOCK, WASTE):
        raise IllegalMove("Cards can't go to the stock or the waste")
    # Any foundation will do: the card finds its own.
    return write_move(source, HOME if target in SUIT_OF_PILE else target, count)


def home_move(state: State, piece: int) -> str:
    return interpret(state, [piece, FOUNDATION_PILES[0]])


def best_move(state: State, piece: int) -> str:
    """Home if it can go, or else the next column to its right, so that more taps try the others."""
    if _pile_of(state, piece) == STOCK:
        return interpret(state, [piece])
    source, count = _pick_up(state, piece)
    card = state.setup.cards[piece]
    here = COLUMN_OF_PILE.get(source, -1)
    settled_king = RANK[card] == KING and here >= 0 and state.columns[here][0] == card
    choices = [
        (-1 if target == HOME else (COLUMN_OF_PILE[target] - here - 1) % COLUMNS, target)
        for moved, _, target, _ in card_moves(state)
        if moved == card and (target == HOME or not settled_king)
    ]
    if not choices:
        raise IllegalMove(f"The {NAME[card]} has nowhere to go")
    return write_move(source, min(choices)[1], count)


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
    return "Only a king can fill an empty column"


def _pile_of(state: State, pick: Pick) -> str:
    return pick if isinstance(pick, str) else _locate(state, pick)[0]


def _locate(state: State, piece: int) -> tuple[str, int]:
    """A card's pile, and how many cards it is from the top, counting itself."""
    card = state.setup.cards[piece]
    for pile, cards in zip(
        COLUMN_PILES + (WASTE, STOCK), state.columns + (state.waste, state.stock)
    ):
        if card in cards:
            return pile, len(cards) - cards.index(card)
    return FOUNDATION_PILES[SUIT[card]], state.homes[SUIT[card]] - RANK[card] + 1
