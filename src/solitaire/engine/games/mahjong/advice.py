"""Hints from the tiles in sight, safe pairs and Auto Complete."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...game import Hint
from ...words import joined
from .notation import write_move
from .rules import useful_pairs
from .tiles import KIND, NAME

if TYPE_CHECKING:
    from .state import Pair, State


def like_tiles(state: State, place: int) -> list[int]:
    """The places of all that are left of its kind. Only their number is known to the player."""
    kind = KIND[state.tiles[place]]
    return [other for other, tile in enumerate(state.tiles) if tile and KIND[tile] == kind]


def is_safe(state: State, pair: Pair) -> bool:
    """With all of a kind free, no way of pairing them is better than another."""
    return all(place in state.free for place in like_tiles(state, pair[0]))


def safe_move(state: State, _last_move: str) -> str | None:
    for pair in useful_pairs(state):
        if is_safe(state, pair):
            return write_move(state, pair)
    return None


def freed_by(state: State, pair: Pair) -> list[int]:
    return [place for place in state.without(pair).free if place not in state.free]


def best_of(state: State, choices: list[Pair]) -> Pair:
    """Where more of a kind are free, less is left to chance. Then the pair that frees most."""

    def worth(pair: Pair) -> tuple[int, int, int, Pair]:
        at_hand = len([place for place in like_tiles(state, pair[0]) if place in state.free])
        levels = sum(state.layout.points[place][2] for place in pair)
        return at_hand, len(freed_by(state, pair)), levels, pair

    return max(choices, key=worth)


def what_it_does(state: State, pair: Pair) -> str:
    if is_safe(state, pair):
        if state.tiles_left == 2:
            return "clears the table"
        if len(like_tiles(state, pair[0])) == 2:
            return "is safe, as they are the last two of their kind"
        return "is safe, as all four of their kind are free"
    after = state.without(pair)
    below = [place for gone in pair for place in state.layout.below[gone]]
    shown = [place for place in below if state.is_hidden(place) and not after.is_hidden(place)]
    freed = [place for place in freed_by(state, pair) if place not in shown]
    deeds = [("uncovers a tile", "uncovers two tiles")[len(shown) - 1]] if shown else []
    if len(freed) > 2:
        deeds.append(f"frees {len(freed)} tiles")
    elif freed:
        names = ["the " + NAME[state.tiles[place]] for place in freed]
        is_twice = len(names) == 2 and names[0] == names[1]
        deeds.append("frees two like tiles" if is_twice else "frees " + joined(names))
    return ", and ".join(deeds) or "leaves two tiles fewer to clear"


def hint(state: State) -> Hint | None:
    choices = useful_pairs(state)
    if not choices:
        return None
    pair = best_of(state, [pair for pair in choices if is_safe(state, pair)] or choices)
    return Hint(write_move(state, pair), what_it_does(state, pair))


def near_end(state: State) -> bool:
    return bool(finish(state, 0))


def finish(state: State, _budget: int) -> list[str] | None:
    """The rest is routine once no tile lies on another, and safe pairs alone will clear them."""
    if any(len(stack) > 1 and state.tiles[stack[1]] for _, stack in state.layout.stacks):
        return None
    moves = []
    while state.tiles_left:
        safe = [pair for pair in useful_pairs(state) if is_safe(state, pair)]
        if not safe:
            return None
        moves.append(write_move(state, safe[0]))
        state = state.without(safe[0])
    return moves
