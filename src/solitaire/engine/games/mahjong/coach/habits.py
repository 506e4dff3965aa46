"""The habits that lose games of Mahjong. A pair can lose only by the two that it leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import say
from ..advice import like_tiles
from ..notation import read_move
from ..speech import say_pair

if TYPE_CHECKING:
    from ..state import State

HABITS = (
    ("stacked-twins", say("mahjong-stacked-twins")),
    ("wrong-two", say("mahjong-wrong-two")),
    ("hasty-pair", say("mahjong-hasty-pair")),
)


def habit_of(state: State, move: str, _better: list[str]) -> str | None:
    pair = read_move(state, move)
    others = [place for place in like_tiles(state, pair[0]) if place not in pair]
    free = [place for place in others if place in state.free]
    if len(free) == len(others):
        return None
    if state.layout.stack_of[others[0]] == state.layout.stack_of[others[1]]:
        return "stacked-twins"
    return "wrong-two" if free else "hasty-pair"


def harm(state: State, move: str, better: list[str]) -> str:
    """How the better line pairs the same kind. It names only tiles that were free."""
    stacked = habit_of(state, move, better) == "stacked-twins"
    said = "It left the other two of that kind in one stack. " if stacked else ""
    taken, later = read_move(state, move), state
    for each in better:
        pair = read_move(later, each)
        if (pair[0] in taken or pair[1] in taken) and all(place in state.free for place in pair):
            return f"{said}A win pairs {say_pair(state, pair)}."
        later = later.without(pair)
    return said + "A win keeps each of the two for a match that wasn't yet free."
