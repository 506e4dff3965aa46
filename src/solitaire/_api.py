"""The public face of the engine: it checks types, and hands out only copies."""

import functools
import json
import operator
import random
import time
from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import kernel
from .decoding import read_text
from .engine import record, searching
from .engine.coach import Coach
from .engine.coach.chance import chance_of
from .engine.coach.solver import Solver
from .engine.errors import IllegalMove, Refusal
from .engine.games import DEFAULT, NAMES, find_game
from .engine.history import History, begin
from .engine.shuffle import LAST_DEAL
from .english import english, quoted

searching.connect(functools.partial(kernel.search, megabytes=kernel.AS_THE_PAGE))


@dataclass(frozen=True, kw_only=True)
class Hint:
    """What `Game.hint` found."""

    move: str
    reason: str  # Completes "This …".


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What `Game.solve` found."""

    verdict: str  # "winnable", "unwinnable" or "unknown"
    moves: list[str]  # A winning line, or none.
    nodes: int
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Review:
    """What `Game.review` found."""

    losing_move: int | None  # Its index in the history.
    better: list[str]  # A line that wins from the position before that move.
    cause: str | None  # "mistake" or "bad luck"
    habit: str | None
    summary: str


class Game:
    """A game in progress. Only `new` and `load` make one."""

    def __init__(self, _history: object = None, /, **_: object) -> None:
        if not isinstance(_history, History):
            raise TypeError("Start a game with solitaire.new or solitaire.load")
        self._history = _history
        # The page may have saved a game between two opponents' moves.
        _history.let_opponents_play()

    @property
    def cards(self) -> str:
        """The starting cards."""
        return self._history.cards

    @property
    def history(self) -> list[str]:
        """The player's moves, less those that were undone."""
        return list(self._history.own_moves)

    @property
    def status(self) -> str:
        """One of "playing", "stuck", "won" and "lost"."""
        return self._history.status

    def moves(self) -> list[str]:
        """Every legal move."""
        return self._history.game.moves(self._history.state)

    def play(self, move: str) -> None:
        """Make a move, and then any opponents', or raise `IllegalMove` and change nothing."""
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, as moves() lists it, not {quoted(move)}")
        self._history.play(move)
        self._history.let_opponents_play()

    def undo(self) -> bool:
        """Take back the player's last move. False if there is none, or the game has no undo."""
        return self._history.undo()

    def redo(self) -> bool:
        """Play the last undone move again. False if there is none."""
        was_undone = self._history.redo()
        self._history.let_opponents_play()
        return was_undone

    def solve(
        self,
        seconds: float | None = kernel.SECONDS,
        *,
        nodes: int | None = None,
        megabytes: int = kernel.MEGABYTES,
    ) -> Solution:
        """Search from the present position, knowing every card, until any limit is reached.

        With `seconds=None`, the same `nodes` give the same answer on every machine.
        """
        kernel.check_budget(seconds, _plain(nodes), _plain(megabytes))
        kernel.warm_up()
        search = functools.partial(kernel.search, seconds=seconds, megabytes=int(megabytes))
        solver, start = Solver(self._history.game, search), time.perf_counter()
        found = solver.solve(self._history.state, int(nodes or kernel.MOST_NODES))
        taken = time.perf_counter() - start
        return Solution(verdict=found.verdict, moves=found.moves, nodes=found.nodes, seconds=taken)

    def hint(self, peek: bool = True) -> Hint | None:
        """A good move and its reason, or None when the game is over or stuck.

        In a game with a solver it knows the hidden cards, unless `peek` is False. In the others
        it uses only what the player has seen.
        """
        if not isinstance(peek, bool):
            raise Refusal(f"peek must be True or False, not {quoted(peek)}")
        if not self._history.game.has_solver:
            plain = self._history.game.best_hint(self._history.state)
            return _hint(plain.move, plain.reason) if plain else None
        advice = _coach(self._history.game.name).adviser.advise(self._history.state, peek)
        return _hint(advice.moves[0], advice.reason) if advice else None

    def chance(self) -> float:
        """From 0 to 1: how often fair hints win from here, judged only from what has been seen."""
        return chance_of(_coach(self._history.game.name).solver, self._history.state)

    def review(self) -> Review:
        """Find the move that lost the game, if one did, and what would have won."""
        found = _coach(self._history.game.name).review(self._history)
        return Review(
            losing_move=found["losingMove"],
            better=found["better"],
            cause=found["cause"],
            habit=found["habit"],
            summary=" ".join(english(found["summary"])),
        )

    def view(self) -> dict[str, Any]:
        """What the player may know, as JSON-ready data."""
        history = self._history
        view: Any = history.view()
        for each in view["moves"]:
            each["say"] = history.game.say_move(history.state, each["move"])
        worded: dict[str, Any] = english(view)
        return worded

    def save(self) -> str:
        """The whole game, with its undone moves, as text for `load`."""
        save = json.dumps(record.to_data(self._history))
        record.check_length(save)
        return save

    def __str__(self) -> str:
        return str(english(self._history.game.text(self._history.state)))

    def __repr__(self) -> str:
        history = self._history
        deal = "" if history.deal is None else f" deal {history.deal}"
        title = english(history.game.title)
        return f"<{title}{deal} at move {len(history.own_moves)}, {self.status}>"

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        # A copy or a pickle goes by way of a save, so that it shares nothing with this game.
        return load, (self.save(),)


def games() -> list[str]:
    """Every game's name, as `new` takes it."""
    return list(NAMES)


def new(
    game: str = DEFAULT, *, deal: int | None = None, cards: str | None = None, **rules: object
) -> Game:
    """Start from a deal number or from cards. Given neither, deal a random number."""
    if deal is None and cards is None:
        deal = random.randint(1, LAST_DEAL)
    given = {name: _plain(value) for name, value in rules.items()}
    return Game(begin(find_game(game), given, _plain(deal), cards))


def load(save: str | bytes) -> Game:
    """Resume a game from what `Game.save` gave, or from the bytes of a file that holds it."""
    return Game(record.from_data(record.parse(read_text(save, "The save", record.LONGEST_SAVE))))


@functools.cache
def _coach(game: str) -> Coach:
    """Shared, so that a game that is saved and loaded between hints keeps to one line."""
    return Coach(find_game(game), searching.search)


def _hint(move: str, reason: object) -> Hint:
    return Hint(move=move, reason=english(reason).removeprefix("This ").removesuffix("."))


def _plain(value: object) -> object:
    """NumPy's integers, and their like, as Python's own."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        try:
            return operator.index(value)
        except TypeError:  # An array has the method, but refuses.
            pass
    return value
