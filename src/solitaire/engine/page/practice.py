"""The practice board: a second table, which the page never stores."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..games import find_game
from ..patience.diagram import begin_at
from ..words import sentences
from .attempt import Attempt
from .scenes import ending, midway
from .table import Table

if TYPE_CHECKING:
    from ..game import Pick
    from ..options import Rules
    from ..words import Message
    from .practice_shapes import PracticeStep
    from .shapes import View

_table = Table()


def begin(game: str, rules: Rules, deal: int | str, moves: list[str]) -> PracticeStep:
    """`deal` is a number, the cards or a diagram."""
    history = begin_at(find_game(game), rules, deal)
    history.play_all(moves)
    fresh = Table()
    fresh._attempt = Attempt(history, "", None)
    fresh.attempt.given = len(fresh.attempt.history.played)
    global _table
    _table = fresh
    return _step(False)


def play(choices: list[list[Pick]]) -> PracticeStep:
    _table.play(choices, False)
    return _step(True)


def send_home(piece: int) -> PracticeStep:
    _table.send_home(piece, False)
    return _step(True)


def play_best(piece: int) -> PracticeStep:
    _table.play_best(piece, False)
    return _step(True)


def follow(move: str) -> PracticeStep:
    """A move of a line that is being shown, which may be an opponent's."""
    _table.attempt.history.play(move)
    return _step(True)


def back(count: int) -> PracticeStep:
    """Until so many of the moves since the start stand."""
    attempt = _table.attempt
    attempt.history.rewind(min(attempt.given + count, len(attempt.history.played)))
    return _step(False)


def say_move(move: str) -> Message:
    history = _table.attempt.history
    return history.game.say_move(history.state, move)


def _step(has_moved: bool) -> PracticeStep:
    history = _table.attempt.history
    game, view, count = history.game, history.view(), len(history.played)
    plain_moves = game.plain_moves(history.state, view)
    if plain_moves is not None:
        view["plainMoves"] = [picks for picks in plain_moves if _is_only_choice(view, picks)]
    view["stockCosts"] = game.stock_costs(history.state)
    played = history.played[_table.attempt.given :]
    step: PracticeStep = {"view": view, "played": played, "said": "", "midway": None}
    if has_moved:
        did = game.narrate(history.state_after(count - 1), played[-1], history.state)
        partway = midway(history, count)
        step["said"] = sentences(did, ending(history))
        step["midway"] = history.view(partway) if partway else None
    return step


def _is_only_choice(view: View, plain: list[Pick]) -> bool:
    """A move is judged here, so a tap mustn't choose it. Empty places of a kind are all one."""
    kinds: dict[Any, str] = {
        pile["name"]: pile["name"][0] for pile in view["piles"] if not pile["pieces"]
    }
    places = [each["picks"][-1] for each in view["moves"] if each["picks"][0] == plain[0]]
    return len({kinds.get(place, place) for place in places}) < 2
