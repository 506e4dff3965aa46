"""Positions for the kernel, and its steps as moves.

A step is the two cards of a pair. The kernel leaves out the draws that bring them up, and kings.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK
from ....errors import IllegalMove
from ....tableau.stock import DRAW
from ..advice import safe_move
from ..notation import write_move
from ..outlook import unseen_cards
from ..rules import open_cards, play, stock_move

if TYPE_CHECKING:
    from ..state import State

NO_CARD = len(DECK)  # An empty place. As a step, a draw.
NUMBER = {card: number for number, card in enumerate(DECK + ("",))}


def position(state: State) -> list[int]:
    """As kernel/pyramid/layout.c reads it."""
    talon = state.waste + state.stock
    numbers = [state.recycles] + [NUMBER[card] for card in state.pyramid]
    return numbers + [len(state.waste), len(talon)] + [NUMBER[card] for card in talon]


def masked(state: State) -> tuple[State, list[int]]:
    cards = unseen_cards(state)
    if not cards:
        return state, []
    after = state.with_talon(state.stock[:1] + tuple(cards), state.waste, state.recycles)
    return after, [len(cards)] + [NUMBER[card] for card in cards]


def spell_out(state: State, steps: list[int]) -> list[str]:
    if steps == [NO_CARD]:
        return [DRAW]
    pairs = [(DECK[steps[each]], DECK[steps[each + 1]]) for each in range(0, len(steps), 2)]
    moves: list[str] = []
    while pairs:
        move = safe_move(state, "") or _towards(state, pairs)
        moves.append(move)
        state = play(state, move)
    # Only a line that wins goes on to its last kings: advice must stop at the next card shown.
    kings = [card for card in state.pyramid if card]
    return moves + kings[::-1] if all(card[0] == "K" for card in kings) else moves


def _towards(state: State, pairs: list[tuple[str, str]]) -> str:
    """The next pair, which is taken off the list, or else a draw towards it."""
    cards = open_cards(state)
    if pairs[0][0] in cards and pairs[0][1] in cards:
        return write_move(pairs.pop(0))
    turn = stock_move(state)
    if turn is None:
        raise IllegalMove(f"{write_move(pairs[0])} never comes up")
    return turn
