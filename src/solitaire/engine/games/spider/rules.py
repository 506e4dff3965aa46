"""The rules of Spider.

Columns build down in any suit, but only a run in one suit moves together. Any card or run fills an
empty column. A card that is uncovered turns up by itself. A deal puts a card from the stock on each
column, and isn't allowed while one is empty. A run from king to ace in one suit leaves by itself,
and the game is won when eight have left. The score is 500, less 1 a move, plus 100 a run.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, DECK, KING, RANK, SUIT, card_of
from ...errors import IllegalMove
from ...tableau.building import replaced, what_builds_on
from ...words import say
from .notation import DEAL, column_move, read_move
from .state import COLUMNS, RUNS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .state import State

OPENING_SCORE = 500
POINTS_A_RUN = 100

# The card that carries on each card's run.
NEXT_IN_SUIT = {card: card_of(RANK[card] - 1, SUIT[card]) for card in DECK if RANK[card] != ACE}


def is_won(state: State) -> bool:
    return len(state.finished) == RUNS


def score(state: State) -> int:
    return OPENING_SCORE - state.moves_made + POINTS_A_RUN * len(state.finished)


def run_length(cards: tuple[str, ...]) -> int:
    """How many cards at the top run down in one suit."""
    count = min(len(cards), 1)
    while count < len(cards) and NEXT_IN_SUIT.get(cards[-count - 1]) == cards[-count]:
        count += 1
    return count


def can_deal(state: State) -> bool:
    return bool(state.stock) and () not in state.columns


def shown_columns(state: State) -> list[tuple[str, ...]]:
    return [state.face_up(column) for column in range(COLUMNS)]


def moves_between(columns: Sequence[tuple[str, ...]]) -> list[tuple[int, int, int]]:
    """Every legal move of the face-up cards, as its source, target and number of cards."""
    tops = [RANK[cards[-1]] if cards else 0 for cards in columns]
    moves = []
    for source, cards in enumerate(columns):
        longest = run_length(cards)
        for target, top in enumerate(tops):
            if not top:
                moves.extend([(source, target, count) for count in range(1, longest + 1)])
            elif 0 < top - tops[source] <= longest:
                moves.append((source, target, top - tops[source]))
    return moves


def card_moves(state: State) -> list[tuple[int, int, int]]:
    return moves_between(shown_columns(state))


def legal_moves(state: State) -> list[str]:
    moves = [column_move(source, target, count) for source, target, count in card_moves(state)]
    return moves + [DEAL] if can_deal(state) else moves


def play(state: State, move: str) -> State:
    after = landed(state, move)
    for column in whole_runs(after):
        after.finished += (_lift(after, column, KING),)
    return after


def landed(state: State, move: str) -> State:
    """The position once the cards of a move are down, and before any run has left."""
    if is_won(state):
        raise IllegalMove(say("already-won"))
    after = state.copy()
    after.moves_made += 1
    if move == DEAL:
        _deal(after)
        return after
    source, target, count = read_move(move)
    card, below = lifted(state, source, count)[0], state.face_up(target)
    if target == source:
        raise IllegalMove("The card is already there")
    if below and RANK[card] != RANK[below[-1]] - 1:
        raise IllegalMove(what_builds_on(below[-1], by_colour=False))
    run = _lift(after, source, count)
    after.columns = replaced(after.columns, target, after.columns[target] + run)
    return after


def midway(state: State, move: str) -> State | None:
    after = landed(state, move)
    return after if whole_runs(after) else None


def whole_runs(state: State) -> list[int]:
    """The columns that end in a run from king to ace."""
    return [
        column
        for column, pieces in enumerate(state.columns)
        if len(pieces) >= KING and run_length(state.face_up(column)) == KING
    ]


def lifted(state: State, source: int, count: int) -> tuple[str, ...]:
    cards = state.face_up(source)
    if count > len(cards):
        raise IllegalMove("Only face-up cards can move" if cards else "That column is empty")
    if count > run_length(cards):
        raise IllegalMove("Cards move together only if they run down in one suit")
    return cards[-count:]


def _deal(after: State) -> None:
    if not after.stock:
        raise IllegalMove("The stock is empty")
    if () in after.columns:
        raise IllegalMove("Fill every empty column before you deal")
    after.columns = tuple(pieces + (piece,) for pieces, piece in zip(after.columns, after.stock))
    after.stock = after.stock[COLUMNS:]


def _lift(after: State, column: int, count: int) -> tuple[int, ...]:
    rest, run = after.columns[column][:-count], after.columns[column][-count:]
    after.columns = replaced(after.columns, column, rest)
    if rest and len(rest) == after.face_down[column]:
        after.face_down = replaced(after.face_down, column, len(rest) - 1)
    return run
