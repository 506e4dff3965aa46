"""Mahjong solitaire.

Remove all 144 tiles, two at a time. The two must be alike, and both free: with nothing on them, and
their left or right side open (`Layout.is_free`). Any flower is like any flower, and any season like
any season.

At a dead end the tiles may be shuffled, as often as it takes, and can then always be cleared. Two
tiles in one stack are beyond any shuffle. So it is a dead end, too, when every pair that is left
would lead to such a remainder.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...game import PLAYING, STUCK, WON
from .dealing import could_be_cleared, reshuffled
from .notation import SHUFFLE, read_move, write_move
from .tiles import KIND, NAME, what_it_needs

if TYPE_CHECKING:
    from .state import Pair, State

# Only a stack with over half of the tiles defeats a shuffle, and none is more than five high.
FEW_TILES = 10
TOO_STACKED = "Too many of the tiles are in one stack for any shuffle to help"


def check_free(state: State, place: int) -> None:
    if place in state.free:
        return
    if not state.tiles[place]:
        raise IllegalMove("That tile has been removed")
    if state.is_hidden(place):
        raise IllegalMove("That tile is under another")
    covered = any(state.tiles[other] for other in state.layout.above[place])
    why = "has a tile on it" if covered else "is blocked on both sides"
    raise IllegalMove(f"The {NAME[state.tiles[place]]} {why}")


def check_pair(state: State, pair: Pair) -> None:
    one, other = pair
    check_free(state, one)
    check_free(state, other)
    if one == other or KIND[state.tiles[one]] != KIND[state.tiles[other]]:
        raise IllegalMove(what_it_needs(state.tiles[one]))


def pairs(state: State) -> list[Pair]:
    found = []
    alike: dict[int, list[int]] = {}
    for place in state.free:
        earlier = alike.setdefault(KIND[state.tiles[place]], [])
        found += [(other, place) for other in earlier]
        earlier.append(place)
    return sorted(found)


def useful_pairs(state: State) -> list[Pair]:
    """Those after which the rest could still be cleared, if only with a shuffle."""
    if state.tiles_left > FEW_TILES:
        return pairs(state)
    return [pair for pair in pairs(state) if could_be_cleared(state.without(pair))]


def status(state: State) -> str:
    return WON if not state.tiles_left else PLAYING if useful_pairs(state) else STUCK


def can_shuffle(state: State) -> bool:
    return status(state) == STUCK and could_be_cleared(state)


def legal_moves(state: State) -> list[str]:
    moves = [write_move(state, pair) for pair in pairs(state)]
    return moves + [SHUFFLE] if can_shuffle(state) else moves


def play(state: State, move: str) -> State:
    if not state.tiles_left:
        raise IllegalMove("The game is over")
    if move != SHUFFLE:
        pair = read_move(state, move)
        check_pair(state, pair)
        return state.without(pair)
    if status(state) == PLAYING:
        raise IllegalMove("You can shuffle only at a dead end, and there is still a pair")
    if not could_be_cleared(state):
        raise IllegalMove(TOO_STACKED)
    return state.rearranged(reshuffled(state), state.shuffles + 1)
