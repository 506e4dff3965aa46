"""A player's way through one exercise."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..games import find_game
from ..history import begin
from ..patience.notation import CELL, COLUMN
from ..words import say, sentences
from . import Outcome

if TYPE_CHECKING:
    from ..game import Pick
    from ..page.lessons_shapes import Cue, Judged, Telling
    from ..words import Message
    from . import Exercise

RINGED = ("card", "onto", "other")


class Trial:
    def __init__(self, game: str, exercise: Exercise) -> None:
        self.history = begin(find_game(game), exercise.rules, exercise.deal, None)
        self.history.play_all(exercise.moves)
        self.steps = list(exercise.steps)
        # One empty place is as good as another, so the lesson's names may stand for other piles.
        self._piles: dict[str, str] = {}

    def cue(self) -> Cue:
        step = self.steps[0]
        return {
            "told": self._told([step.rule, step.ask], self.history.state),
            "move": _renamed(step.right[0].move, self._piles),
            "isPointed": step.is_pointed,
        }

    def judge(self, move: str) -> Judged:
        """After a wrong move, the step is still to be made."""
        step, history = self.steps[0], self.history
        outcome, piles = Outcome(move, step.missed), self._piles
        for each in step.right + step.wrong:
            names = self._names_if_same(_renamed(each.move, self._piles), move)
            if names is not None:
                outcome, piles = each, names
        line, state = [_renamed(each, piles) for each in outcome.line], history.state
        for played in [move] + line:
            state = history.game.play(state, played)
        told = self._told([outcome.words, say("lesson-loses") if outcome.loses else None], state)
        is_right = outcome in step.right
        if is_right:
            history.play_all([move] + line)
            self.steps, self._piles = self.steps[1:], piles
        return {
            "isRight": is_right,
            "line": line,
            "told": told if outcome.words else None,
            "next": self.cue() if self.steps else None,
        }

    def _names_if_same(self, meant: str, made: str) -> dict[str, str] | None:
        """What each pile then stands for, if the two differ at most by their empty places."""
        if meant == made:
            return self._piles
        view = self.history.view()
        empty = [pile["name"] for pile in view["piles"] if not pile["pieces"]]
        one, other = [move.partition("-")[2].partition("x")[0] for move in (meant, made)]
        swap = {one: other, other: one}
        if one not in empty or other not in empty or one[0] != other[0]:
            return None
        if one[0] not in (CELL, COLUMN) or _renamed(meant, swap) != made:
            return None
        names = {
            pile["name"]: self._piles.get(pile["name"], pile["name"]) for pile in view["piles"]
        }
        return {name: swap.get(pile, pile) for name, pile in names.items()}

    def _told(self, parts: list[Message | None], state: Any) -> Telling:
        views = [self.history.view()["piles"], self.history.view(state)["piles"]]
        messages, marks = [dict(part) for part in parts if part], []
        for message in messages:
            for name in [name for name in RINGED if name in message]:
                message[name], _, pile = message[name].partition("@")
                pieces = [_pieces(piles, message[name], pile) for piles in views]
                marks += (pieces[0] or pieces[1])[-1:]
        return {"words": sentences(*messages), "marks": marks}


def _pieces(piles: Any, card: str, pile: str) -> list[Pick]:
    wanted = [each for each in piles if pile in ("", each["name"])]
    return [piece["id"] for each in wanted for piece in each["pieces"] if piece.get("card") == card]


def _renamed(move: str, piles: dict[str, str]) -> str:
    places, times, count = move.partition("x")
    return "-".join([piles.get(pile, pile) for pile in places.split("-")]) + times + count
