"""Judges each move in a puzzle as it is made, so that any way that wins is accepted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..coach.choices import percent, until_news, weigh
from ..coach.solver import SOLVE, UNKNOWN, WINNABLE
from ..game import WON
from ..patience.diagram import begin_at
from ..patience.notation import STOCK_MOVES
from ..words import say
from .dead_end import dead_end
from .samples import Samples
from .steps import effect_of, until_solved

if TYPE_CHECKING:
    from ..coach.solver import Solver
    from ..page.puzzle_shapes import Puzzle, Refutation, Ruling
    from ..words import Message

_SOUND, _LOST, _WORSE, _UNLUCKY = "sound", "lost", "worse", "unlucky"


class Judge:
    def __init__(self, solver: Solver, puzzle: Puzzle) -> None:
        self._solver, self._game, self.puzzle = solver, solver.game, puzzle
        # A mistake was found by its chances, so the real deal may be lost or won either way.
        self._is_own = puzzle["rating"] is None
        history = begin_at(self._game, puzzle["rules"], puzzle["start"])
        history.play_all(puzzle["before"])
        self.start, self.rules = history.state, history.rules
        self._played: list[str] = []
        self._states = [self.start]
        self.answer = until_solved(self._game, self.start, puzzle["line"])
        key, states = solver.coaching.key, self.states_of(self.answer)
        self._places = {key(state): place for place, state in enumerate(states)}
        self._answered = states[-1]
        self._trapped = self.states_of(puzzle["trap"])[-1]

    def states_of(self, played: list[str]) -> list[Any]:
        """From the start on. Most lines are the last one and a move more."""
        if played[: len(self._played)] != self._played:
            self._played, self._states = [], [self.start]
        for move in played[len(self._played) :]:
            self._states.append(self._game.play(self._states[-1], move))
            self._played.append(move)
        return list(self._states)

    def rule(self, played: list[str]) -> Ruling:
        """On the last of these moves. The others have been allowed."""
        states, key = self.states_of(played), self._solver.coaching.key
        effects = [effect_of(self._game, *each) for each in zip(states, played, states[1:])]
        effect, before, after = effects[-1], states[-2], states[-1]
        place = self._places.get(key(after))
        is_first = all(move in STOCK_MOVES for move in played[:-1])
        finding = _SOUND
        if effect.can_lose and not place:
            finding = self._examine(before, played[-1], after, is_first)
        if finding in (_UNLUCKY, UNKNOWN):
            words = say("puzzle-unlucky") if finding == _UNLUCKY else say("puzzle-undecided")
            return {"outcome": "undecided", "words": words, "line": []}
        if finding != _SOUND:
            told = self._refute(before, played[-1], after, finding)
            return {"outcome": "wrong", "words": told["words"], "line": told["line"]}
        steps = len([each for each in effects[:-1] if each.is_step])
        # The better way in a mistake may end before it has gained anything.
        is_over = (self._is_own and place == len(self.answer)) or self._game.status(after) == WON
        if effect.solves(steps) or is_over:
            return {"outcome": "solved", "words": self.moral(True), "line": []}
        if effect.is_step:
            return {"outcome": "onward", "words": say("puzzle-onward"), "line": []}
        return {"outcome": "harmless", "words": None, "line": []}

    def _examine(self, before: Any, move: str, after: Any, is_first: bool) -> str:
        solver, coaching = self._solver, self._solver.coaching
        masked, unseen = coaching.masked(before)
        if coaching.key(after) == coaching.key(self._trapped):
            return _WORSE if self._is_own else _LOST
        if self._is_own and unseen:
            return _WORSE if self._lower_chance(masked, move, unseen) else _SOUND
        verdict = solver.solve(after, coaching.most_nodes, SOLVE).verdict
        if verdict in (WINNABLE, UNKNOWN):
            return _SOUND if verdict == WINNABLE else UNKNOWN
        # A position is a puzzle only if no first move of cards is merely unlucky.
        if not unseen or (is_first and move not in STOCK_MOVES):
            return _LOST
        # Once a harmless move has turned a card, the answer no longer compares.
        is_as_begun = before.hidden == self.start.hidden
        samples = Samples(self._glance, before, self._answered if is_as_begun else before)
        return _LOST if samples.condemn(after) else _UNLUCKY

    def _glance(self, state: Any) -> str:
        is_won = state.layout.goal.is_won(state)
        return WINNABLE if is_won else self._solver.glance(state, self._solver.coaching.brief_nodes)

    def _lower_chance(self, masked: Any, move: str, unseen: list[int]) -> Message | None:
        """If it is clearly lower than the better way's."""
        best, unseen_at_start = self._solver.coaching.masked(self.start)
        if unseen == unseen_at_start:
            best = until_news(self._solver, best, unseen, self.puzzle["line"])[0]
        else:
            best = masked
        found = weigh(self._solver, self._game.play(masked, move), best, unseen)
        if not (found.is_clear and found.yours < found.other):
            return None
        return say("puzzle-lower-chance", yours=percent(found.yours), other=percent(found.other))

    def _harm(self, before: Any, move: str) -> Message | None:
        coaching = self._solver.coaching
        place = self._places.get(coaching.key(before))
        better = [] if place is None else self.puzzle["line"][place:]
        harm = coaching.harm(before, move, better) if better else None
        if harm:
            return harm
        masked, unseen = coaching.masked(before)
        if self._is_own and unseen:
            return self._lower_chance(masked, move, unseen)
        better = self._solver.solve(before, coaching.brief_nodes).moves
        return coaching.harm(before, move, better) if better else None

    def _refute(self, before: Any, move: str, after: Any, finding: str) -> Refutation:
        harm, is_lost = self._harm(before, move), finding == _LOST
        words = (
            say("puzzle-loses", harm=harm or "")
            if is_lost
            else say("puzzle-worse", harm=harm or "")
        )
        return {"words": words, "line": (dead_end(self._game, after) or []) if is_lost else []}

    def _trap(self) -> tuple[Any, str]:
        """Its first move that can lose, and the position that it is made in."""
        moves = self.puzzle["trap"]
        states = self.states_of(moves)
        for before, move, after in zip(states, moves, states[1:]):
            if effect_of(self._game, before, move, after).can_lose:
                return before, move
        return self.start, moves[0]

    def trap(self) -> Refutation:
        """What to say once it has been played, and how the game then runs out."""
        before, move = self._trap()
        return self._refute(before, move, self._trapped, _WORSE if self._is_own else _LOST)

    def moral(self, is_solved: bool) -> Message:
        """Why the answer is right: what the natural move would have cost."""
        before, move = self._trap()
        said, harm = self._game.say_move(before, move), self._harm(before, move)
        return say("puzzle-moral", solved=is_solved, own=self._is_own, move=said, harm=harm or "")
