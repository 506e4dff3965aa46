"""The best move that the player found: one that was clearly better than a tempting one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .chance import estimate
from .choices import Weighing, weigh

if TYPE_CHECKING:
    from collections.abc import Generator

    from .solver import Solver
    from .turns import Turn

LEAST_GAIN = 0.05
MOST_WEIGHED = 2
MOST_OPEN_TURNS = 80
GLANCED_AT = 3  # If so many moves all win, the position is no test.


class Find:
    def __init__(self, turn: Turn, rival: str, odds: Weighing, merit: float) -> None:
        self.turn, self.rival, self.odds, self.merit = turn, rival, odds, merit
        # With nothing unseen: how many moves there were, and how many of them are proved to lose.
        self.moves = self.losers = 0


def best_find(solver: Solver, turns: list[Turn]) -> Generator[None, None, Find | None]:
    """`turns` are the player's own, with no slip in them. It pauses between searches."""
    finds, gains = [], []
    for turn in [each for each in turns if not each.unseen][:MOST_OPEN_TURNS]:
        finds.append(_narrow_way(solver, turn))
        yield
    for turn in [each for each in turns if each.unseen]:
        for rival in _tempting(solver, turn)[:1]:
            ours = turn.after
            if len(turn.moves) > 1:
                ours = estimate(solver, turn.masked_after(1), turn.unseen)
            theirs = estimate(solver, solver.game.play(turn.masked, rival), turn.unseen)
            gains.append((theirs - ours, turn.first, rival, turn))
        yield
    for loss, _, rival, turn in sorted(gains)[:MOST_WEIGHED]:
        if -loss > LEAST_GAIN:
            other = solver.game.play(turn.masked, rival)
            odds = weigh(solver, turn.masked_after(1), other, turn.unseen)
            if odds.is_clear and odds.yours > odds.other:
                finds.append(Find(turn, rival, odds, odds.yours - odds.other))
            yield
    best = None
    for find in finds:
        if find and (best is None or find.merit > best.merit):
            best = find
    return best


def _tempting(solver: Solver, turn: Turn) -> list[str]:
    """Moves that gain something at once, and that the player passed over."""
    game, state = solver.game, turn.masked
    left = game.to_go(state)
    moves = [move for move in game.moves(state) if move not in turn.moves]
    return [move for move in moves if game.to_go(game.play(state, move)) < left]


def _narrow_way(solver: Solver, turn: Turn) -> Find | None:
    """A move that kept the win where a tempting one, or at least half of them all, would not."""
    game, state = solver.game, turn.state

    def loses(move: str) -> bool:
        return solver.is_lost(game.play(state, move), solver.coaching.brief_nodes // 50)

    if turn.after < 1 or game.near_end(state):
        return None
    tempting, moves = _tempting(solver, turn), game.moves(state)
    others = tempting + [move for move in moves if move not in tempting + turn.moves]
    losers = [move for move in others[:GLANCED_AT] if loses(move)]
    losers += [move for move in others[GLANCED_AT:] if losers and loses(move)]
    share = len(losers) / len(moves)
    if not losers or (share < 0.5 and losers[0] not in tempting):
        return None
    # Of two alike, the one with more ways to go wrong.
    find = Find(turn, losers[0], Weighing(1, 0, True), share + len(losers) / 100)
    find.moves, find.losers = len(moves), len(losers)
    return find
