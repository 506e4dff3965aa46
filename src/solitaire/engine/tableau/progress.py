"""The way to a move that makes progress, and so what is stuck.

A move makes progress if no later move can reverse it. Any other is a shift. Every win ends in
progress, so a position from which shifts lead to none can't be won.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

NO_WAY = ""
TOO_FAR = None
# In positions. A status is wanted after every move, and if this can't prove it stuck, play goes on.
BRIEF_SEARCH = 200
LONG_SEARCH = 2000


def first_shift(
    start: Any,
    shifts: Callable[[Any], Iterator[tuple[str, Any]]],  # Each with the position after it.
    can_progress: Callable[[Any], bool],
    essence_of: Callable[[Any], object],
    most_positions: int,
) -> str | None:
    """The first move of a shortest way from a position that has no progress to one that has.

    A distance is searched whole or not at all. So if a way is found within the limit, the rest of
    it is found from the next position, and hints that follow it can't loop.
    """
    seen = {essence_of(start)}
    ring = [(NO_WAY, start)]
    while ring:
        inner, ring = ring, []
        for first, position in inner:
            for move, after in shifts(position):
                essence = essence_of(after)
                if essence not in seen:
                    seen.add(essence)
                    ring.append((first or move, after))
            if len(seen) > most_positions:
                return TOO_FAR
        for first, position in ring:
            if can_progress(position):
                return first
    return NO_WAY
