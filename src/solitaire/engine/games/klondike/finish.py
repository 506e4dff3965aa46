"""Auto Complete: a way to win once no column has a face-down card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from ...tableau.building import can_go_home, is_safe_home
from ...tableau.finish import depth_first
from ...tableau.notation import HOME, write_move
from ...tableau.stock import WASTE
from .notation import COLUMN_PILES
from .outlook import move_towards, prospects
from .rules import accepted_by, is_won, play, stock_move

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .outlook import Step
    from .state import State


def near_end(state: State) -> bool:
    return not any(state.face_down) and not is_won(state)


def finish(state: State, budget: int) -> list[str] | None:
    if not near_end(state):
        return None
    # Taking cards back swells the search and the line, and is seldom needed.
    return _search(state, budget, take_back=False) or _search(state, budget, take_back=True)


def _search(state: State, budget: int, take_back: bool) -> list[str] | None:
    return depth_first(state, lambda each: _advances(each, take_back), _essence, is_won, budget)


def _essence(state: State) -> object:
    """All that decides whether a finish exists. As in outlook.py, what lies on what doesn't."""
    footings = tuple(sorted([column[0] for column in state.columns if column]))
    return state.homes, footings, state.waste, state.stock, state.recycles_left()


def _advances(state: State, take_back: bool) -> Iterator[tuple[list[str], State]]:
    """Each next move, with the draws or the hop that it needs, and the position after it."""
    steps = [step for step, _, _ in next(prospects(state, take_back)).steps(take_back)]
    homeward = sorted([(RANK[card], card) for card, goes_home in steps if goes_home])
    for _, card in homeward:
        if is_safe_home(state.homes, card):
            yield _stepped(state, (card, True))
            return
    for _, card in homeward:
        yield _stepped(state, (card, True))
    yield from _waste_plays(state)
    for card, goes_home in steps:
        if not goes_home:
            yield _stepped(state, (card, False))


def _stepped(state: State, step: Step) -> tuple[list[str], State]:
    moves = [move_towards(state, step)]
    after = play(state, moves[0])
    if step[1] and after.homes == state.homes:  # That was only the hop.
        moves.append(move_towards(after, step))
        after = play(after, moves[1])
    return moves, after


def _waste_plays(state: State) -> Iterator[tuple[list[str], State]]:
    """Nearest card first, as one that is passed over may never come round again."""
    # One column will do for a card: from there it can hop to the other.
    piles = {
        card: pile
        for pile, column in zip(COLUMN_PILES, state.columns)
        for card in accepted_by(column)
    }
    for draws, drawn in _waste_tops(state):
        card = drawn.waste[-1]
        targets = [HOME] if can_go_home(state.homes, card) else []
        if card in piles and not (targets and is_safe_home(state.homes, card)):
            targets.append(piles[card])
        for target in targets:
            move = write_move(WASTE, target, 1)
            yield draws + [move], play(drawn, move)


def _waste_tops(state: State) -> Iterator[tuple[list[str], State]]:
    draws: list[str] = []
    last_pass = state.recycled + 1
    while state.recycled <= last_pass:
        if state.waste:
            yield draws, state
        move = stock_move(state)
        if move is None:
            return
        draws, state = draws + [move], play(state, move)
