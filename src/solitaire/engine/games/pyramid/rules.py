"""The rules of Pyramid.

Seven rows of face-up cards overlap, so that each card above the last row is covered by two. A card
is open when nothing covers it, and so are the top of the stock, which lies face up, and the top of
the waste. Two open cards whose ranks add to 13 are removed together, and a king alone. A draw moves
the top of the stock to the waste. The waste may be turned over twice, without changing its order.
The game is won when the pyramid is gone, whatever is left in the stock and the waste.

Some players let a card pair with the last card that covers it. Here it can't.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, NAME, RANK, RANK_NAMES
from ...errors import IllegalMove
from ...tableau.stock import DRAW, RECYCLE, check_draw, check_recycle, next_stock_move
from ...words import say
from .notation import read_move, write_move
from .state import PLACES, ROWS, State

if TYPE_CHECKING:
    from collections.abc import Sequence

TOTAL = 13

COVERED_BY = tuple(
    (place + row + 1, place + row + 2) if row < ROWS - 1 else ()
    for place, (row, _) in enumerate(PLACES)
)


def is_won(state: State) -> bool:
    return not state.pyramid[0]


def uncovered(state: State) -> list[str]:
    """The pyramid's open cards."""
    cards = state.pyramid
    return [
        card
        for card, covers in zip(cards, COVERED_BY)
        if card and not (covers and (cards[covers[0]] or cards[covers[1]]))
    ]


def open_cards(state: State) -> list[str]:
    return uncovered(state) + list(state.waste[-1:] + state.stock[:1])


def removals(state: State) -> list[tuple[str, ...]]:
    """Each king and each pair that can go now, with the lower card first."""
    cards = [] if is_won(state) else open_cards(state)
    kings: list[tuple[str, ...]] = [(card,) for card in cards if RANK[card] == KING]
    low = [card for card in cards if 2 * RANK[card] < TOTAL]
    return kings + [(one, other) for one in low for other in cards if are_partners(one, other)]


def are_partners(one: str, other: str) -> bool:
    return RANK[one] + RANK[other] == TOTAL


def stock_move(state: State) -> str | None:
    return None if is_won(state) else next_stock_move(state.stock, state.waste, state.recycles)


def legal_moves(state: State) -> list[str]:
    moves = [write_move(cards) for cards in removals(state)]
    turn = stock_move(state)
    return moves + [turn] if turn else moves


def play(state: State, move: str) -> State:
    if is_won(state):
        raise IllegalMove(say("already-won"))
    if move == DRAW:
        check_draw(state.stock)
        return state.with_talon(state.stock[1:], state.waste + state.stock[:1], state.recycles)
    if move == RECYCLE:
        check_recycle(state.stock, state.waste, state.recycles)
        return state.with_talon(state.waste, (), state.recycles - 1)
    cards = read_move(move)
    for card in cards:
        check_open(state, card)
    if sum(RANK[card] for card in cards) != TOTAL:
        raise IllegalMove(what_it_needs(cards[0]))
    return without(state, sorted(cards, key=lambda card: RANK[card]))


def without(state: State, cards: Sequence[str]) -> State:
    pyramid = tuple(["" if card in cards else card for card in state.pyramid])
    stock = state.stock[1:] if state.stock and state.stock[0] in cards else state.stock
    waste = state.waste[:-1] if state.waste and state.waste[-1] in cards else state.waste
    return State(state.setup, pyramid, stock, waste, state.removed + tuple(cards), state.recycles)


def check_open(state: State, card: str) -> None:
    if card in state.removed:
        raise IllegalMove(f"The {NAME[card]} has already been removed")
    if card in state.pyramid:
        covers = [state.pyramid[place] for place in COVERED_BY[state.setup.ids[card]]]
        names = " and the ".join([NAME[cover] for cover in covers if cover])
        if names:
            raise IllegalMove(f"The {NAME[card]} is covered by the {names}")
    elif card not in state.waste[-1:] + state.stock[:1]:
        raise IllegalMove("Only the top cards of the stock and the waste can be played")


def what_it_needs(card: str) -> str:
    if RANK[card] == KING:
        return "A king is removed on its own"
    wanted = RANK_NAMES[TOTAL - RANK[card]]
    return f"The {NAME[card]} needs {'an' if wanted[0] in 'ae' else 'a'} {wanted} to make 13"
