"""What can still be done without a deal, and so what is stuck.

A move makes progress if it finishes a run, turns a card, or lifts a run off a card that it doesn't
build on. Everything here works on `Columns`, which hold only what the player can see.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, RANK, SUIT
from ...game import PLAYING, STUCK, WON
from ...tableau.building import replaced
from ...tableau.progress import BRIEF_SEARCH, NO_WAY, first_shift
from ...tableau.text import FACE_DOWN
from .notation import column_move
from .rules import NEXT_IN_SUIT, is_won, moves_between, run_length
from .state import COLUMNS

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State

    Columns = tuple[tuple[str, ...], ...]  # One FACE_DOWN stands for all of a column's.
    Move = tuple[int, int, int]


def visible(state: State) -> Columns:
    return tuple(
        (FACE_DOWN,) * min(down, 1) + state.face_up(column)
        for column, down in enumerate(state.face_down)
    )


def moved(columns: Columns, move: Move) -> Columns:
    source, target, count = move
    grown = replaced(columns, target, columns[target] + columns[source][-count:])
    return replaced(grown, source, columns[source][:-count])


def run_joined(columns: Columns, move: Move) -> int:
    """The length of the run in their own suit that the cards land on."""
    source, target, count = move
    cards = columns[target]
    in_suit = cards and NEXT_IN_SUIT.get(cards[-1]) == columns[source][-count]
    return run_length(cards) if in_suit else 0


def finishes_a_run(columns: Columns, move: Move) -> bool:
    return run_joined(columns, move) + move[2] == KING


def makes_progress(columns: Columns, move: Move) -> bool:
    cards, count = columns[move[0]], move[2]
    uncovers = count < len(cards) and RANK.get(cards[-count - 1]) != RANK[cards[-count]] + 1
    return uncovers or finishes_a_run(columns, move)


def useful_moves(columns: Columns) -> list[Move]:
    """One empty column is as good as another, and no better than the column that a run fills."""
    empty = columns.index(()) if () in columns else None
    return [
        (source, target, count)
        for source, target, count in moves_between(columns)
        if columns[target] or (target == empty and count < len(columns[source]))
    ]


def can_progress(columns: Columns) -> bool:
    return any(makes_progress(columns, move) for move in useful_moves(columns))


def shift_towards_progress(columns: Columns, most_positions: int) -> str | None:
    """Shifts from card to card are too many to search, but are easy to reason about.

    Each covers one card and bares another of the same rank, so the ranks on top stay the same
    until a column is emptied. A card can be shifted off its parent only if that rank is on top.
    """
    on_top = {RANK[cards[-1]]: column for column, cards in enumerate(columns) if cards}
    loose = [_loose_cards(cards, on_top) for cards in columns]
    digs, room = [], () in columns
    for column, cards in enumerate(columns):
        if cards and RANK[loose[column][0]] + 1 in on_top:
            if loose[column] == cards:
                room = True
            else:
                digs.append((_changes_of_suit(loose[column]), column))
    if digs:
        column = min(digs)[1]
        count = run_length(columns[column])
        return column_move(column, on_top[RANK[columns[column][-count]] + 1], count)
    if room or _might_finish_a_run(loose):
        return first_shift(columns, _shifts, can_progress, essence, most_positions)
    return NO_WAY


def _loose_cards(cards: tuple[str, ...], on_top: dict[int, int]) -> tuple[str, ...]:
    """The cards at the top of a column that shifts can make into one run or take away."""
    start = len(cards) - 1
    while start > 0:
        parent, card = cards[start - 1], cards[start]
        can_shift = RANK.get(parent) == RANK[card] + 1 and RANK[parent] in on_top
        if not (can_shift or NEXT_IN_SUIT.get(parent) == card):
            break
        start -= 1
    return cards[start:]


def _changes_of_suit(cards: tuple[str, ...]) -> int:
    return sum(SUIT[parent] != SUIT[card] for parent, card in zip(cards, cards[1:]))


def _might_finish_a_run(loose: list[tuple[str, ...]]) -> bool:
    """A run can be put together only from loose cards."""
    suits = [SUIT[card] for card in {card for cards in loose for card in cards}]
    return any(suits.count(suit) == KING for suit in range(4))


def _shifts(columns: Columns) -> Iterator[tuple[str, Columns]]:
    for move in useful_moves(columns):
        yield column_move(*move), moved(columns, move)


def essence(columns: Columns) -> object:
    return " ".join(sorted(["".join(cards) for cards in columns]))


def too_few_to_deal(state: State) -> bool:
    """Any ten cards can be spread over the columns. Fewer can neither do that nor make a run."""
    return bool(state.stock) and sum(len(pieces) for pieces in state.columns) < COLUMNS


def status(state: State) -> str:
    if is_won(state):
        return WON
    if state.stock:
        return STUCK if too_few_to_deal(state) else PLAYING
    columns = visible(state)
    if can_progress(columns):
        return PLAYING
    return STUCK if shift_towards_progress(columns, BRIEF_SEARCH) == NO_WAY else PLAYING
