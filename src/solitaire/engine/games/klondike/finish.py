"""Auto Complete: a way to win once no column has a face-down card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import RANK
from .notation import COLUMN_PILES, HOME, WASTE, write_move
from .outlook import is_safe_home
from .rules import accepted_by, can_go_home, card_moves, is_won, play, stock_move

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State


def near_end(state: State) -> bool:
    return not any(state.face_down) and not is_won(state)


def finish(state: State, budget: int) -> list[str] | None:
    """Search depth first, trying the obvious first. Most finishes need no step retraced."""
    if not near_end(state):
        return None
    seen: set[object] = set()
    lines: list[list[str]] = []
    branches = [_advances(state)]
    while branches and len(seen) < budget:
        line, after = next(branches[-1], ([], state))
        if not line:
            branches.pop()
            del lines[-1:]
            continue
        if is_won(after):
            return [move for earlier in lines for move in earlier] + line
        key = (tuple(sorted(after.columns)), after.waste, after.stock, after.recycles_left())
        if key not in seen:
            seen.add(key)
            lines.append(line)
            branches.append(_advances(after))
    return None


def _advances(state: State) -> Iterator[tuple[list[str], State]]:
    """Each next move, with the draws that it needs, and the position after it."""
    moves = [move for move in card_moves(state) if move[1] != WASTE]
    for _, card, source in sorted((RANK[c], c, source) for c, source, to, _ in moves if to == HOME):
        move = write_move(source, HOME, 1)
        yield [move], play(state, move)
        if is_safe_home(state.homes, card):
            return
    for draws, drawn in _waste_tops(state):
        if can_go_home(state.homes, drawn.waste[-1]):
            move = write_move(WASTE, HOME, 1)
            yield draws + [move], play(drawn, move)
    for draws, drawn in _waste_tops(state):
        for pile, column in zip(COLUMN_PILES, state.columns):
            if drawn.waste[-1] in accepted_by(column):
                move = write_move(WASTE, pile, 1)
                yield draws + [move], play(drawn, move)
                break
    for card, source, target, count in moves:
        if target != HOME and not (source[0] == HOME and is_safe_home(state.homes, card)):
            move = write_move(source, target, count)
            yield [move], play(state, move)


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
