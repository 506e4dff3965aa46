"""What is stuck, and what Auto Complete can finish.

A move makes progress if it sends a card home, or lifts a run off a card that it doesn't build on.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from ...game import PLAYING, STUCK, WON
from ...tableau.building import can_go_home
from ...tableau.notation import HOME, write_move
from ...tableau.progress import first_shift
from .dead_ends import is_dead_end, letters_in
from .notation import SOURCES
from .rules import card_moves, cards_in, is_won, play, top_run

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State


def progress_moves(state: State) -> list[tuple[str, str, str, int]]:
    return [
        (card, source, target, count)
        for card, source, target, count in card_moves(state)
        if target == HOME or _uncovers(cards_in(state, source), count)
    ]


def _uncovers(cards: tuple[str, ...], count: int) -> bool:
    return count < len(cards) and count == len(top_run(cards))


def shift_towards_progress(state: State, most_positions: int) -> str | None:
    letters = letters_in(state)

    def essence(position: State) -> object:
        columns = ["".join([letters[card] for card in cards]) for cards in position.columns]
        return " ".join(sorted(columns))

    return first_shift(state, _shifts, _can_progress, essence, most_positions)


def _can_progress(state: State) -> bool:
    return bool(progress_moves(state))


def _shifts(state: State) -> Iterator[tuple[str, State]]:
    tried = set()
    for card, source, target, count in card_moves(state):
        # One free cell is as good as another, and so is one empty column.
        kind = card, target if cards_in(state, target) else target[0]
        if kind not in tried:
            tried.add(kind)
            move = write_move(source, target, count)
            yield move, play(state, move)


def status(state: State) -> str:
    if is_won(state):
        return WON
    # A player who still has room is left to use it, even in vain.
    if "" in state.cells or () in state.columns:
        return PLAYING
    return STUCK if is_dead_end(state) else PLAYING


def homeward_moves(state: State) -> list[tuple[str, str]]:
    """Each card that can go home, with its move, the lowest first."""
    tops = [(cards_in(state, pile)[-1:], pile) for pile in SOURCES]
    ready = [(top[0], pile) for top, pile in tops if top and can_go_home(state.homes, top[0])]
    ready.sort(key=lambda each: (RANK[each[0]], each[0]))
    return [(card, write_move(pile, HOME, 1)) for card, pile in ready]


def near_end(state: State) -> bool:
    return finish(state, 0) is not None


def finish(state: State, _budget: int) -> list[str] | None:
    """The cards go straight home, if they all can. One that goes is never in another's way."""
    moves = []
    ready = homeward_moves(state)
    while ready:
        moves.append(ready[0][1])
        state = play(state, moves[-1])
        ready = homeward_moves(state)
    return moves if moves and is_won(state) else None
