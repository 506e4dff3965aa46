"""Hints, and whether the game can still be won.

Two searches from neighbouring positions may each send the player towards the other. So a line is
remembered, and hints keep to it for as long as the player does. A line repeats no position, and
ends in a win or a newly shown card, so following hints can't loop.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import PLAYING, WON
from ..words import say
from .choices import until_news
from .coaching import Line
from .solver import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from ..words import Message
    from .solver import Found, Solver

FAIR = "fair"
LINES_REMEMBERED = 32
# What a reason promises must come within so many more moves, unless it says how many.
SOON = 6
# No reason looks further than this, even past a long run of draws.
FARTHEST = 40


class Advice:
    def __init__(
        self,
        basis: str,
        line: list[str],
        reason: Message,
        count: int = 1,
        aside: Message | None = None,
    ) -> None:
        self.basis = basis  # A verdict, or FAIR.
        self.line = line  # As far as it has been planned.
        self.moves = line[:count]  # What the reason accounts for.
        self.reason = reason
        self.aside = aside


class Adviser:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        # Newest first: each line, with the place in it of each position that it passes through.
        self._lines: list[tuple[dict[object, int], list[str]]] = []

    def advise(self, state: Any, peek: bool, tidy: bool = False) -> Advice | None:
        """None when the game is over or stuck. With `tidy`, safe moves are made for the player."""
        game, coaching = self._solver.game, self._solver.coaching
        if game.status(state) != PLAYING:
            return None
        masked, unseen = (state, []) if peek else coaching.masked(state)
        if unseen:
            state, basis, line = masked, FAIR, self._fair_line(masked, unseen)
        else:
            basis, line = self.winning_line(state, self._solver.hint_nodes)
        if line:
            puts_safe_first = tidy or (unseen and not coaching.plans_safe_moves)
            played = self._as_played(state, unseen, line) if puts_safe_first else line
            if unseen and len(set(played)) > 1:
                # A plan is made afresh once a card is shown. Only a run of draws outlasts that.
                played = played[: until_news(self._solver, state, unseen, played)[1]]
            why = coaching.explain(state, played)
            return Advice(basis, line, why.text, why.moves, why.aside)
        ordinary = game.hint(state)
        if ordinary is None:
            return None
        reason = ordinary.reason
        if basis == UNWINNABLE:
            reason = say("hint-though-lost", reason=reason, rescue=game.rescue)
        elif basis == UNKNOWN:
            reason = say("hint-though-unsure", reason=reason, rescue=game.rescue)
        return Advice(basis, [ordinary.move], reason)

    def verdict(self, state: Any, nodes: int) -> str:
        status = self._solver.game.status(state)
        if status != PLAYING:
            return WINNABLE if status == WON else UNWINNABLE
        return self.winning_line(state, nodes)[0]

    def winning_line(self, state: Any, nodes: int) -> tuple[str, list[str]]:
        line = self._recall(state, [])
        if line:
            return WINNABLE, line
        found = self._solver.solve(state, nodes)
        return found.verdict, self._remember(found, [])

    def _fair_line(self, masked: Any, unseen: list[int]) -> list[str]:
        safe = self._solver.game.safe_move(masked, "")
        if safe and not self._solver.coaching.plans_safe_moves:
            return [safe]
        line = self._recall(masked, unseen)
        return line or self._remember(self._solver.plan(masked, unseen), unseen)

    def _as_played(self, state: Any, unseen: list[int], line: list[str]) -> list[str]:
        """With safe moves as soon as they can be made. Where that leaves the line, it ends."""
        game, coaching, count = self._solver.game, self._solver.coaching, 0
        while count < min(len(line), FARTHEST):
            state, count = game.play(state, line[count]), count + 1
            safe = Line(game, state)
            move = game.safe_move(state, line[count - 1])
            while move and (not unseen or coaching.masked(safe.state)[1] == unseen):
                safe.play(move)
                move = game.safe_move(safe.state, move)
            end = count + len(safe.moves)
            for move in line[count:end]:
                state = game.play(state, move)
            if safe.moves and coaching.key(state) != coaching.key(safe.state):
                return line[:count] + safe.moves
            line, state, count = line[:count] + safe.moves + line[end:], safe.state, end
        return line

    def _key(self, state: Any, unseen: list[int]) -> object:
        return self._solver.coaching.key(state), bytes(unseen)

    def _recall(self, state: Any, unseen: list[int]) -> list[str]:
        key = self._key(state, unseen)
        for age, (places, line) in enumerate(self._lines):
            if key in places:
                # So that no other line takes over where the two cross.
                self._lines.insert(0, self._lines.pop(age))
                return line[places[key] :]
        return []

    def _remember(self, found: Found, unseen: list[int]) -> list[str]:
        keys = [self._key(state, unseen) for state in found.states]
        last = {key: place for place, key in enumerate(keys)}
        places: dict[object, int] = {}
        line: list[str] = []
        place = 0
        while place < len(keys):
            # Should a position come twice, going on from its later place cuts out the detour.
            places[keys[place]], place = len(line), last[keys[place]] + 1
            line.append(found.moves[place - 1])
        if line:
            self._lines = [(places, line)] + self._lines[: LINES_REMEMBERED - 1]
        return line
