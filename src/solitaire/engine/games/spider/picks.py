"""From what the player touches to the move that they mean."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...tableau.notation import STOCK, write_move
from ...tableau.picks import first_choice, needs_a_place, steps_right
from .notation import COLUMN_OF_PILE, COLUMN_PILES, DEAL, FINISHED
from .outlook import run_joined, visible
from .rules import card_moves, lifted

if TYPE_CHECKING:
    from ...game import Pick
    from .state import State

_LEAVES_BY_ITSELF = "A run from king to ace in one suit leaves by itself, and stays away"


def interpret(state: State, picks: list[Pick]) -> str:
    if _pile_of(state, picks[0]) == STOCK:
        return DEAL
    if isinstance(picks[0], str):
        raise IllegalMove(_LEAVES_BY_ITSELF if picks[0] == FINISHED else "Choose a card to move")
    source, count = _pick_up(state, picks[0])
    if len(picks) == 1:
        raise needs_a_place(state.setup.cards[picks[0]])
    target = _pile_of(state, picks[1])
    if target not in COLUMN_OF_PILE:
        raise IllegalMove("Cards can't go to the stock" if target == STOCK else _LEAVES_BY_ITSELF)
    return write_move(source, target, count)


def best_move(state: State, piece: int) -> str:
    """Onto its own suit, or else onto any card, or else to an empty column."""
    if piece in state.stock:
        return DEAL
    source, count = _pick_up(state, piece)
    here, columns = COLUMN_OF_PILE[source], visible(state)
    choices = []
    for move in card_moves(state):
        target, onto = COLUMN_PILES[move[1]], columns[move[1]]
        if (move[0], move[2]) == (here, count) and (onto or count < len(columns[here])):
            cost = 0 if run_joined(columns, move) else 1 if onto else 2
            choices.append((cost, steps_right(source, target, COLUMN_OF_PILE), target))
    return write_move(source, first_choice(state.setup.cards[piece], choices), count)


def _pick_up(state: State, piece: int) -> tuple[str, int]:
    """Refuses a card that can't be lifted, before any message can name one that is face down."""
    source = _pile_of(state, piece)
    if source == FINISHED:
        raise IllegalMove(_LEAVES_BY_ITSELF)
    pieces = state.columns[COLUMN_OF_PILE[source]]
    count = len(pieces) - pieces.index(piece)
    lifted(state, COLUMN_OF_PILE[source], count)
    return source, count


def _pile_of(state: State, pick: Pick) -> str:
    if isinstance(pick, str):
        return pick
    for pile, pieces in zip(COLUMN_PILES + (STOCK,), state.columns + (state.stock,)):
        if pick in pieces:
            return pile
    return FINISHED
