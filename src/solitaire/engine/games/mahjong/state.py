"""A Mahjong position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .layouts import LAYOUTS

if TYPE_CHECKING:
    from ...options import Rules
    from .layouts import Layout

    Pair = tuple[int, int]  # Two places, the lower number first.


class State:
    def __init__(
        self,
        layout: Layout,
        tiles: list[str],  # For each place its tile, or "".
        free: list[int],  # The places of the free tiles, in order.
        removed: tuple[tuple[int, str], ...],  # Each with the place that it left.
        shuffles: int,
    ) -> None:
        self.layout = layout
        self.tiles = tiles
        self.free = free
        self.removed = removed
        self.shuffles = shuffles

    @property
    def tiles_left(self) -> int:
        return len(self.tiles) - len(self.removed)

    def is_hidden(self, place: int) -> bool:
        lid = self.layout.lid[place]
        return lid is not None and self.tiles[lid] != ""

    def top_of(self, stack: str) -> int | None:
        filled = [place for place in self.layout.places_in[stack] if self.tiles[place]]
        return filled[-1] if filled else None

    def without(self, pair: Pair) -> State:
        tiles = list(self.tiles)
        tiles[pair[0]] = tiles[pair[1]] = ""
        removed = self.removed + tuple((place, self.tiles[place]) for place in pair)
        free = self.layout.free_after(tiles, self.free, pair)
        return State(self.layout, tiles, free, removed, self.shuffles)

    def rearranged(self, tiles: list[str], shuffles: int) -> State:
        """With other tiles in the same places."""
        return State(self.layout, tiles, self.free, self.removed, shuffles)


def layout_for(rules: Rules) -> Layout:
    return next(layout for layout in LAYOUTS if layout.name == rules["layout"])


def start(text: str, rules: Rules) -> State:
    layout, tiles = layout_for(rules).survey(), text.split()
    return State(layout, tiles, layout.all_free(tiles), (), 0)
