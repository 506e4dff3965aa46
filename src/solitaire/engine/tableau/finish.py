"""The search behind Auto Complete."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

State = TypeVar("State")


def depth_first(
    state: State,
    # Each few moves to try, the obvious first, with the position after them.
    advances: Callable[[State], Iterator[tuple[list[str], State]]],
    # All that decides whether a position has a finish.
    essence_of: Callable[[State], object],
    is_won: Callable[[State], bool],
    budget: int,
) -> list[str] | None:
    """Most finishes need no step retraced."""
    seen = {essence_of(state)}
    lines: list[list[str]] = []
    branches = [advances(state)]
    while branches and len(seen) < budget:
        line, after = next(branches[-1], ([], state))
        if not line:
            branches.pop()
            del lines[-1:]
            continue
        if is_won(after):
            return [move for earlier in lines for move in earlier] + line
        essence = essence_of(after)
        if essence not in seen:
            seen.add(essence)
            lines.append(line)
            branches.append(advances(after))
    return None
