"""Positions for the kernel, and its steps as moves. A step is the two places of a pair."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..layouts import LAYOUTS
from ..notation import write_move
from ..tiles import KIND

if TYPE_CHECKING:
    from ..state import State

_NO_TILE = 255
_POINTS = {each.name: [part for point in each.points for part in point] for each in LAYOUTS}


def position(state: State) -> list[int]:
    """As kernel/mahjong/layout.c reads it."""
    return _POINTS[state.layout.name] + [KIND.get(tile, _NO_TILE) for tile in state.tiles]


def masked(state: State) -> tuple[State, list[int]]:
    places = [place for place in range(len(state.tiles)) if state.is_hidden(place)]
    hidden = sorted([state.tiles[place] for place in places])
    if not hidden or hidden[0] == hidden[-1]:  # Counting tells the player what they are.
        return state, []
    tiles = list(state.tiles)
    for place, tile in zip(places, hidden):
        tiles[place] = tile
    return state.rearranged(tiles, state.shuffles), [len(places)] + places


def spell_out(state: State, steps: list[int]) -> list[str]:
    return [write_move(state, (steps[at], steps[at + 1])) for at in range(0, len(steps), 2)]
