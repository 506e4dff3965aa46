"""What the player may know of a position: every tile but those that are wholly covered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...game import STUCK
from ...view import button, sign
from ...words import counted
from .notation import DISCARD, SHUFFLE, write_move
from .rules import TOO_STACKED, can_shuffle, pairs, status
from .speech import say_pair, say_place

if TYPE_CHECKING:
    from ...game import Json
    from .state import State


def view(state: State) -> Json:
    moves: list[Json] = [
        {
            "move": write_move(state, pair),
            "picks": list(pair),
            "say": "Pair " + say_pair(state, pair),
        }
        for pair in pairs(state)
    ]
    piles = [_stack(state, name, places) for name, places in state.layout.stacks]
    gone = [{"id": place, "card": tile} for place, tile in state.removed]
    piles.append({"name": DISCARD, "label": "removed", "pieces": gone, "free": 0, "mark": ""})
    left, free = counted(state.tiles_left, "tile"), counted(len(moves), "pair") + " free"
    seen: Json = {
        "piles": piles,
        "counters": {"score": None, "tiles": state.tiles_left, "pairs": len(moves)},
        "moves": moves,
        "signs": [sign("left", left, free)] if state.tiles_left else [],
        "round": state.shuffles,
    }
    if can_shuffle(state):
        why = "Any pair would leave too tall a stack." if moves else "No two free tiles match."
        seen["ending"] = why + " After a shuffle, the rest can be cleared."
        seen["buttons"] = [button(SHUFFLE, "Shuffle")]
        moves.append({"move": SHUFFLE, "picks": [SHUFFLE], "say": "Shuffle the tiles"})
    elif status(state) == STUCK:
        seen["ending"] = TOO_STACKED + "."
    elif state.shuffles and not state.tiles_left:
        seen["ending"] = f"Cleared with {counted(state.shuffles, 'shuffle')}."
    return seen


def _stack(state: State, name: str, places: range) -> Json:
    layout, tiles = state.layout, state.tiles
    pieces: list[Json] = []
    for place in places:
        if not tiles[place]:
            break
        piece: Json = {"id": place}
        if not state.is_hidden(place):
            piece["card"] = tiles[place]
        across, down, _ = layout.points[place]
        if across % 2 or down % 2:
            piece["nudge"] = [across % 2, down % 2]
        pieces.append(piece)
    free = int(bool(pieces) and pieces[-1]["id"] in state.free)
    label = say_place(state, places[0])
    if pieces:
        label += f", {len(pieces)} high" if len(pieces) > 1 else ""
        label += "" if free else ", blocked"
    return {"name": name, "label": label, "pieces": pieces, "free": free, "mark": ""}
