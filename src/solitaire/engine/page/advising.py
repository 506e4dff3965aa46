"""Hints, and how another move compares with one, in the second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import record
from ..coach.comparing import Answer, Comparer
from ..errors import IllegalMove, Refusal
from ..patience.held import alike, why_no_move
from ..patience.position import Position
from ..view import picks_of
from ..words import say, sentences
from .coaches import coach_for
from .following import history_of
from .hints import ordinary_advice

if TYPE_CHECKING:
    from ..coach import hints
    from ..game import Game
    from ..history import History
    from ..words import Message
    from .advising_shapes import Comparison, Side
    from .shapes import Advice, View

# Of a card's moves, each of which takes a search.
MOST_TRIED = 4


def hint(save: str, peek: bool, tidy: bool) -> Advice | None:
    history = history_of(save)
    if not history.game.has_solver:
        return ordinary_advice(history, True)
    advice = coach_for(history.game.name).adviser.advise(history.state, peek, tidy)
    return _told(history.game, history.state, advice, peek) if advice else None


def compare(save: str, peek: bool, tidy: bool, held: list[int]) -> Comparison:
    """The best move of the pieces that are held, or with none, the player's last move."""
    history = history_of(save)
    history.game.require_solver()
    count = len(history.played) if held else _last_choice(history, save)
    game, coach, state = history.game, coach_for(history.game.name), history.state_after(count)
    advice = coach.adviser.advise(state, peek, tidy)
    if advice is None:
        raise Refusal(say("compare-was-stuck"))
    view, comparer, hinted = history.view(state), Comparer(coach, state, advice), advice.line[0]
    moves = _moves_of(game, state, view, held) if held else [history.played[count]]
    move = None
    if _kind(state, hinted) in [_kind(state, each) for each in moves]:
        move, answer = hinted if held else moves[0], comparer.answer(hinted)
    elif moves:
        move = comparer.best_of(moves[:MOST_TRIED])
        answer = comparer.answer(move)
    else:
        answer = _without_a_move(game, state, held[0])

    def side(move: str) -> Side:
        return {"picks": picks_of(view, move), "say": game.say_move(state, move)}

    return {
        "count": count,
        "answer": answer.words,
        "isWorse": answer.is_worse,
        "tellsTheCost": answer.tells_the_cost,
        "yours": side(move) if move and move != hinted else None,
        "hint": side(hinted),
        "advice": _told(game, state, advice, peek),
    }


def _told(game: Game, state: Any, advice: hints.Advice, peek: bool) -> Advice:
    reason = sentences(advice.reason, advice.aside)
    return {
        "basis": advice.basis,
        "moves": advice.moves,
        "reason": reason,
        # A table shows no numbers on its columns until a hint speaks of one.
        "tags": {"t" + str(column): str(column) for column in _columns_in(reason)},
        "peeked": peek and bool(coach_for(game.name).solver.coaching.masked(state)[1]),
    }


def _columns_in(value: Any) -> list[int]:
    if type(value) is dict:
        return [value["column"]] if "column" in value else _columns_in(list(value.values()))
    return [each for part in value for each in _columns_in(part)] if type(value) is list else []


def _last_choice(history: History, save: str) -> int:
    """Its place in the history. Safe cards may have gone home since."""
    automatic = record.parse(save).get("attempt", {}).get("automatic", ())
    count = len(history.played) - 1
    while count in automatic:
        count -= 1
    if count < 0:
        raise Refusal(say("compare-nothing", piece=history.game.piece))
    return count


def _kind(state: Any, move: str) -> str:
    return alike(state, move) if isinstance(state, Position) else move


def _moves_of(game: Game, state: Any, view: View, held: list[int]) -> list[str]:
    """One of each kind, beginning with the one that a double tap would make."""
    listed = [each for each in view["moves"] if any(piece in each["picks"] for piece in held)]
    moves = [each["move"] for each in listed]
    try:
        moves.insert(0, game.best_move(state, held[0]))
    except IllegalMove:
        pass
    kinds = [_kind(state, move) for move in moves]
    return [move for place, move in enumerate(moves) if kinds.index(kinds[place]) == place]


def _without_a_move(game: Game, state: Any, piece: int) -> Answer:
    why: Message | str | None = why_no_move(state, piece) if isinstance(state, Position) else None
    try:
        game.best_move(state, piece)
    except IllegalMove as refusal:
        why = why or refusal.message
    return Answer(say("compare-no-move", piece=game.piece, why=why))
