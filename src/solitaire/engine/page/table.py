"""The game on the table. Each command answers with a scene: all that the page draws and stores."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import links, record
from ..errors import IllegalMove
from ..game import PLAYING, STUCK, WON
from ..games import find_game
from ..history import begin
from . import attempt as attempts
from .attempt import Attempt

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Json, Pick
    from ..history import History
    from ..options import Rules

_ENDINGS = {WON: " You won!", STUCK: " No moves are left that can help."}


class Table:
    def __init__(self) -> None:
        self._attempt: Attempt | None = None
        self._now = 0

    @property
    def attempt(self) -> Attempt:
        if self._attempt is None:
            raise ValueError("No game is on the table")
        return self._attempt

    def pass_time(self, now: int, spent_ms: int) -> None:
        """Before each command, the page tells the time and how long the clock has run."""
        self._now = now
        if self._attempt and not self._attempt.won:
            self._attempt.ms += spent_ms

    # Changing games. Each builds the next game first, so that a refusal leaves this one as it is.

    def resume(self, save: str) -> Json:
        self._attempt = attempts.from_data(record.parse(save))
        return self._scene("", [])

    def deal(self, name: str, game: str, rules: Rules, deal: object) -> Json:
        return self._begin(name, begin(find_game(game), rules, deal, None), "New game.")

    def restart(self, name: str) -> Json:
        if not (self.attempt.history.played or self.attempt.made):
            return self._scene("The game is already at its start.", [])
        return self._begin(name, self.attempt.history.restarted(), "Restarted.")

    def open_link(self, name: str, query: str, any_deal: int) -> Json | None:
        """None if the link asks for nothing, or for the very position that is on the table."""
        history = links.read_link(query, any_deal)
        if history is None or (self._attempt and _is_same(history, self._attempt.history)):
            return None
        return self._begin(name, history, "Opened the link.")

    def take_up(self, save: str) -> Json:
        """Go back to an earlier game. One that was dealt by a slip leaves no trace."""
        earlier = attempts.from_data(record.parse(save))
        left = self.attempt
        left.set_aside(self._now, False)
        if left.made:
            earlier.previous = left.id
        self._attempt = earlier
        return self._changed("Back to your earlier game.", [left])

    def fork(self, name: str) -> Json:
        """Carry on under another id, because another tab has stored other moves under this one."""
        attempt = self.attempt
        attempt.previous, attempt.id = attempt.id, name
        if attempt.result:
            attempt.result["id"] = name
        return self._changed("", [])

    def _begin(self, name: str, history: History, said: str) -> Json:
        left = self._attempt
        if left:
            left.set_aside(self._now, True)
        self._attempt = Attempt(history, name, left.id if left else None)
        return self._changed(said, [left] if left else [])

    # Playing. `tidy` is the player's setting that sends safe cards home.

    def play(self, choices: list[list[Pick]], tidy: bool) -> Json:
        """Play the first choice of picks that is legal, or refuse with the reason for the first."""
        refusals = []
        for picks in choices:
            try:
                return self._play_meant(self.attempt.history.game.interpret, picks, tidy)
            except IllegalMove as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def send_home(self, piece: int, tidy: bool) -> Json:
        return self._play_meant(self.attempt.history.game.home_move, piece, tidy)

    def play_best(self, piece: int, tidy: bool) -> Json:
        return self._play_meant(self.attempt.history.game.best_move, piece, tidy)

    def _play_meant(self, meaning: Callable[[Any, Any], str], touched: object, tidy: bool) -> Json:
        attempt, history = self.attempt, self.attempt.history
        first_frame = len(history.played) + 1
        move: str | None = meaning(history.state, touched)
        said: list[str] = []
        while move:
            before = history.state
            attempt.play(move, bool(said))
            said.append(history.game.narrate(before, move, history.state))
            move = history.game.safe_move(history.state, move) if tidy else None
        return self._changed(" ".join(said), [], first_frame)

    def complete(self, moves: list[str]) -> Json:
        """Play a finish that was found elsewhere, once the rules have shown that it wins."""
        attempt, history = self.attempt, self.attempt.history
        state = history.state
        for move in moves:
            state = history.game.play(state, move)
        if history.game.status(state) != WON:
            raise IllegalMove("Those moves don't finish the game")
        first_frame = len(history.played) + 1
        for place, move in enumerate(moves):
            attempt.play(move, place > 0)
        return self._changed("Every card went home.", [], first_frame)

    def undo(self) -> Json:
        history = self.attempt.history
        if not history.played:
            raise IllegalMove("There is nothing to undo")
        self.attempt.undo()
        return self._changed("Undid: " + _words_for(history, history.undone[-1])["say"] + ".", [])

    def redo(self) -> Json:
        history = self.attempt.history
        if not history.undone:
            raise IllegalMove("There is nothing to redo")
        first, state = len(history.played), history.state
        self.attempt.redo()
        said = ["Redid:"]
        for move in history.played[first:]:
            before, state = state, history.game.play(state, move)
            said.append(history.game.narrate(before, move, state))
        return self._changed(" ".join(said), [])

    def hint(self) -> Json:
        history = self.attempt.history
        hint = history.game.hint(history.state)
        if hint is None:
            raise IllegalMove(_ENDINGS.get(history.status, "The game is over.").strip())
        self.attempt.hints += 1
        words = _words_for(history, hint.move)
        scene = self._changed(f"{words['say']}. This {hint.reason}.", [])
        scene["hint"] = words["picks"]
        return scene

    def keep_time(self) -> Json:
        return self._scene("", [self.attempt])

    # Questions, which change nothing.

    def frame(self, count: int) -> Json:
        history = self.attempt.history
        return history.game.view(history.state_after(count))

    def save(self) -> str:
        return self.attempt.to_text()

    def link(self, with_moves: bool) -> str:
        return links.write_link(self.attempt.history, with_moves)

    def _changed(self, said: str, left: list[Attempt], first_frame: int | None = None) -> Json:
        self.attempt.carry_on(self._now)
        ending = _ENDINGS.get(self.attempt.history.status, "")
        scene = self._scene(said + ending, left + [self.attempt])
        if first_frame is not None:
            scene["firstFrame"] = first_frame
        return scene

    def _scene(self, said: str, to_store: list[Attempt]) -> Json:
        attempt, history, game = self.attempt, self.attempt.history, self.attempt.history.game
        return {
            "id": attempt.id,
            "view": history.view(),
            "said": said,
            "title": game.title,
            "variant": game.variants.describe(history.rules),
            "rulesKey": game.variants.write(history.rules),
            "forStakes": game.variants.for_stakes(history.rules),
            "deal": history.deal,
            "moves": len(history.played),
            "firstFrame": len(history.played),
            "ms": attempt.ms,
            "clockRuns": attempt.made > 0 and not attempt.won and history.status == PLAYING,
            "begun": attempt.made > 0,
            "canRedo": bool(history.undone),
            "previous": attempt.previous,
            "undoGoesBack": bool(attempt.previous) and not (history.played or history.undone),
            "nearEnd": game.near_end(history.state),
            "result": attempt.result,
            "writes": [_write(each) for each in to_store],
        }


def _write(attempt: Attempt) -> Json:
    return {
        "id": attempt.id,
        "game": attempt.history.game.name,
        "save": attempt.to_text(),
        "result": attempt.result,
    }


def _words_for(history: History, move: str) -> Json:
    moves: list[Json] = history.game.view(history.state)["moves"]
    return next(each for each in moves if each["move"] == move)


def _is_same(one: History, other: History) -> bool:
    return all(
        getattr(one, name) == getattr(other, name) for name in ("game", "rules", "cards", "played")
    )
