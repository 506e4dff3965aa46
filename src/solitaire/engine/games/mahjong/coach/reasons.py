"""The reason for a line's first move: what it does, or what the line goes on to do with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....coach.coaching import Reason
from ..advice import freed_by, is_safe, like_tiles, what_it_does
from ..notation import read_move
from ..speech import say_tile
from ..tiles import NAME

if TYPE_CHECKING:
    from ..state import Pair, State


def explain(state: State, line: list[str]) -> Reason:
    pair = read_move(state, line[0])
    if is_safe(state, pair):
        return Reason(what_it_does(state, pair))
    following = read_move(state.without(pair), line[1]) if len(line) > 1 else ()
    for place in freed_by(state, pair):
        if place in following and not state.is_hidden(place):
            text = f"frees the {NAME[state.tiles[place]]} for the next pair"
            return Reason(text, 1, _tile_to_leave(state, pair))
    return Reason(what_it_does(state, pair), 1, _tile_to_leave(state, pair))


def _tile_to_leave(state: State, pair: Pair) -> str:
    """The third of three free tiles."""
    for place in like_tiles(state, pair[0]):
        if place in state.free and place not in pair:
            return f"Keep {say_tile(state, place)} for the fourth of its kind."
    return ""
