"""What the coach needs to know about Mahjong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...coach.coaching import Coaching, Reason
from ...words import say, sentences
from .advice import freed_by, is_safe, like_tiles, what_it_does
from .layouts import LAYOUTS
from .tiles import KIND

if TYPE_CHECKING:
    from ...coach.coaching import Line
    from ...words import Message
    from .state import State

_NO_TILE = 255
_POINTS = {each.name: [part for point in each.points for part in point] for each in LAYOUTS}


class MahjongCoaching(Coaching):
    number = 4
    brief_nodes = 50_000
    most_nodes = 1_000_000
    habits = (
        ("stacked-twins", say("mahjong-stacked-twins")),
        ("wrong-two", say("mahjong-wrong-two")),
        ("hasty-pair", say("mahjong-hasty-pair")),
    )

    def position(self, state: State) -> list[int]:
        """As kernel/mahjong/layout.c reads it."""
        return _POINTS[state.layout.name] + [KIND.get(tile, _NO_TILE) for tile in state.tiles]

    def spell_out(self, line: Line, steps: list[int]) -> None:
        """A step is the two places of a pair."""
        for at in range(0, len(steps), 2):
            line.play(line.state.write_move((steps[at], steps[at + 1])))

    def masked(self, state: State) -> tuple[State, list[int]]:
        places = [place for place in range(len(state.tiles)) if state.is_hidden(place)]
        hidden = sorted([state.tiles[place] for place in places])
        if not hidden or hidden[0] == hidden[-1]:  # Counting tells the player what they are.
            return state, []
        tiles = list(state.tiles)
        for place, tile in zip(places, hidden):
            tiles[place] = tile
        return state.rearranged(tiles, state.shuffles), [len(places)] + places

    def grade_bounds(self, state: State) -> tuple[int, int]:
        """About a third of each layout's deals get each grade."""
        return {"turtle": (28, 45), "pagoda": (34, 52), "fortress": (15, 38)}[state.layout.name]

    def explain(self, state: State, line: list[str]) -> Reason:
        """What the first pair does, or what the line goes on to do with it."""
        pair = state.read_move(line[0])
        if is_safe(state, pair):
            return Reason(what_it_does(state, pair))
        keep = None
        for place in like_tiles(state, pair[0]):
            if place in state.free and place not in pair:
                keep = say("mahjong-keep", tile=state.name_at(place), here=state.say_place(place))
        following = state.without(pair).read_move(line[1]) if len(line) > 1 else ()
        for place in freed_by(state, pair):
            if place in following and not state.is_hidden(place):
                return Reason(say("mahjong-frees-for-next", tile=state.name_at(place)), 1, keep)
        return Reason(what_it_does(state, pair), 1, keep)

    def habit_of(self, state: State, move: str, better: list[str]) -> str | None:
        """A pair can lose only by the two that it leaves."""
        pair = state.read_move(move)
        others = [place for place in like_tiles(state, pair[0]) if place not in pair]
        free = [place for place in others if place in state.free]
        if len(free) == len(others):
            return None
        if state.layout.stack_of[others[0]] == state.layout.stack_of[others[1]]:
            return "stacked-twins"
        return "wrong-two" if free else "hasty-pair"

    def harm(
        self, state: State, move: str, better: list[str], hindsight: bool = False
    ) -> Message | None:
        """How the better line pairs the same kind. It names only tiles that were free."""
        is_stacked = self.habit_of(state, move, better) == "stacked-twins"
        said = say("mahjong-left-stacked") if is_stacked else None
        if 2 * len(better) < state.tiles_left:
            return said  # A fair plan is no win.
        taken, later = state.read_move(move), state
        for each in better:
            one, other = pair = later.read_move(each)
            if (one in taken or other in taken) and one in state.free and other in state.free:
                return sentences(said, say("mahjong-win-pairs", pair=state.say_pair(pair)))
            later = later.without(pair)
        return sentences(said, say("mahjong-win-waits"))


COACHING = MahjongCoaching()
