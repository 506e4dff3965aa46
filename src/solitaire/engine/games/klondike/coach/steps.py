"""Positions for the kernel, and its steps as moves.

A step is a card, and whether it goes home or to a column. The kernel leaves out the draws that
bring the card up, the hop that uncovers it, and which column it goes to.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK, NAME
from ....errors import IllegalMove
from ....tableau.notation import HOME, write_move
from ....tableau.stock import DRAW, RECYCLE
from ..notation import COLUMN_OF_PILE
from ..rules import card_moves, play

if TYPE_CHECKING:
    from ..state import State

HOMEWARD = 64
LOOK = 128  # A draw of cards that haven't been seen.
_UNLIMITED = 31  # More recycles than the talon has cards.
NUMBER = {card: number for number, card in enumerate(DECK)}


def position(state: State) -> list[int]:
    """As kernel/klondike/layout.c reads it."""
    left = state.recycles_left()
    talon = state.waste + state.stock
    numbers = [state.setup.draw, _UNLIMITED if left is None else min(left, _UNLIMITED)]
    numbers += list(state.homes) + [len(state.waste), len(talon)]
    numbers += [NUMBER[card] for card in talon]
    for cards, face_down in zip(state.columns, state.face_down):
        numbers += [face_down, len(cards)] + [NUMBER[card] for card in cards]
    return numbers


def spell_out(state: State, steps: list[int]) -> list[str]:
    if steps[:1] == [LOOK]:
        return [DRAW] * len(steps)
    moves = []
    leaves_at = {DECK[step % HOMEWARD]: turn for turn, step in enumerate(steps)}
    for step in steps:
        card, goes_home = DECK[step % HOMEWARD], step >= HOMEWARD
        for move in _draws_to(state, card) or _hop_off(state, card, goes_home):
            moves.append(move)
            state = play(state, move)
        moves.append(_move_of(state, card, goes_home, leaves_at))
        state = play(state, moves[-1])
    return moves


def _draws_to(state: State, card: str) -> list[str]:
    talon, drawn, draw = state.waste + state.stock, len(state.waste), state.setup.draw
    if card not in talon:
        return []
    wanted = talon.index(card) + 1
    if wanted >= drawn and ((wanted - drawn) % draw == 0 or wanted == len(talon)):
        return _draws(wanted - drawn, draw)
    return _draws(len(state.stock), draw) + [RECYCLE] + _draws(wanted, draw)


def _draws(cards: int, draw: int) -> list[str]:
    return [DRAW] * ((cards + draw - 1) // draw)


def _hop_off(state: State, card: str, goes_home: bool) -> list[str]:
    for cards in state.columns:
        if goes_home and card in cards[:-1]:
            return [_move_of(state, cards[cards.index(card) + 1], False, {})]
    return []


def _move_of(state: State, card: str, goes_home: bool, leaves_at: dict[str, int]) -> str:
    """Of two parents, the one that is needed later, which may save a hop."""
    choices = []
    for moved, source, target, count in card_moves(state):
        if moved == card and (target == HOME) == goes_home:
            parents = () if goes_home else state.columns[COLUMN_OF_PILE[target]]
            needed = leaves_at.get(parents[-1], len(DECK) ** 2) if parents else 0
            choices.append((-needed, write_move(source, target, count)))
    if not choices:
        raise IllegalMove(f"The {NAME[card]} can't move")
    return min(choices)[1]
