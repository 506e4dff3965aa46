"""From what the player touches to the move that they mean. A tile's id is its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from .advice import best_of
from .notation import DISCARD, SHUFFLE, top_tile, write_move
from .rules import check_free, check_pair, pairs, useful_pairs
from .tiles import NAME

if TYPE_CHECKING:
    from ...game import Pick
    from .state import State


def interpret(state: State, picks: list[Pick]) -> str:
    if picks[-1] == SHUFFLE:
        return SHUFFLE
    place = _free_tile(state, picks[0])
    if len(picks) == 1:
        raise IllegalMove(f"Choose a match for the {NAME[state.tiles[place]]}")
    pair = place, _free_tile(state, picks[1])
    check_pair(state, pair)
    return write_move(state, pair)


def best_move(state: State, piece: int) -> str:
    """With the match that does most."""
    check_free(state, piece)
    for among in (useful_pairs(state), pairs(state)):
        choices = [pair for pair in among if piece in pair]
        if choices:
            return write_move(state, best_of(state, choices))
    raise IllegalMove(f"No free tile matches the {NAME[state.tiles[piece]]}")


def _free_tile(state: State, pick: Pick) -> int:
    if pick == DISCARD:
        raise IllegalMove("Pairs come here once they are removed")
    place = top_tile(state, pick) if isinstance(pick, str) else pick
    check_free(state, place)
    return place
