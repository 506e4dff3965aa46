"""A whole game, judged: its chance at each move, and how much of that was choice or luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import turning_point
from .chance import chance_of, estimate
from .choices import accuracy_of, least_difference
from .finds import best_find
from .slips import losing_slip, slip_in
from .turns import MOST_MOVES, turns_of

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..history import History
    from . import Coach
    from .finds import Find
    from .slips import Slip
    from .turns import Turn

MOST_SUSPECTS = 8
MOST_UNDONE_TURNS = 12  # Of each line that was taken back.
HOPELESS = 0.01


class Played:
    """Moves from the deal. Those from `first` on are judged, unless they are `excused`."""

    def __init__(
        self, history: History, first: int, excused: set[int], automatic: set[int]
    ) -> None:
        self.history, self.first = history, first
        self.excused, self.automatic = excused, automatic
        self.known = turning_point.unexplored(history)
        self.turns: list[Turn] = []

    def chose(self, first: int, count: int) -> bool:
        places = set(range(first, first + count))
        return bool(places - self.automatic) and not places & self.excused


class Analysis:
    def __init__(self, coach: Coach, standing: Played, undone: list[Played]) -> None:
        self.coach, self.solver = coach, coach.solver
        self.standing, self.undone = standing, undone
        self.slips: list[Slip] = []
        self.find: Find | None = None
        self.progress = 0.0

    def steps(self) -> Iterator[None]:
        """Each is brief, so that a hint can come between two."""
        standing = self.standing
        yield from self._explore(standing)
        for turn in turns_of(self.solver, standing.history):
            self._judge(standing, turn)
            self.progress = 0.5 * turn.first / min(len(standing.history.played) + 1, MOST_MOVES)
            yield
        for line in self.undone:
            yield from self._take_up(line)
        yield from self._look_for_slips()
        self.progress = 0.85
        flawless = [turn for turn in self.choices() if not self.slip_of(turn)]
        self.find = yield from best_find(self.solver, flawless)
        self.progress = 1

    def _explore(self, line: Played) -> Generator[None, None, None]:
        coach, history = self.coach, line.history
        while coach.explore(history, line.known):
            yield
        losing = turning_point.losing_move(history, line.known)
        if losing is not None and losing >= line.first:
            win = coach.winning_line(history, losing)
            yield
            self.slips += [losing_slip(self.solver, history, losing, win)] if win else []

    def _take_up(self, line: Played) -> Generator[None, None, None]:
        """A line that was undone is lost, if at all, after it left the moves that stand."""
        known, played = line.known, self.standing.history.played
        if played[: line.first] == line.history.played[: line.first]:
            known["winnable"] = min(line.first, self.standing.known["winnable"])
            if self.standing.known["lost"] <= line.first:
                known["lost"] = self.standing.known["lost"]
        known["long"] = [-1] * turning_point.MOST_LONG_SEARCHES  # It isn't worth the wait.
        yield from self._explore(line)
        for turn in turns_of(self.solver, line.history, line.first):
            if not (turn.unseen and turn.moves) or len(line.turns) == MOST_UNDONE_TURNS:
                break
            self._judge(line, turn)
            yield

    def _judge(self, line: Played, turn: Turn) -> None:
        solver, known, end = self.solver, line.known, turn.first + len(turn.moves)

        def proved(count: int) -> float | None:
            is_lost = known["lost"] <= count < known.get("rescued", count + 1)
            return 1 if count <= known["winnable"] else 0 if is_lost else None

        sure = None if turn.unseen else proved(turn.first)
        turn.before = turn.after = chance_of(solver, turn.state) if sure is None else sure
        can_choose = len(solver.game.moves(turn.state)) > 1 or len(turn.moves) > 1
        turn.is_own = can_choose and line.chose(turn.first, len(turn.moves))
        if not turn.unseen:
            turn.after = proved(end) or 0
        elif turn.is_own and turn.before > HOPELESS and solver.game.rescue not in turn.moves:
            turn.after = estimate(solver, turn.masked_after(len(turn.moves)), turn.unseen)
        line.turns.append(turn)

    def _look_for_slips(self) -> Generator[None, None, None]:
        """The sharpest falls are weighed again, on other samples."""
        falls: list[tuple[float, int, Turn]] = []
        for turn in [turn for line in [self.standing] + self.undone for turn in line.turns]:
            known = self.slip_of(turn)
            fall = (turn.before - turn.after) / least_difference(turn.before)
            if turn.unseen and fall > 0.7 and not (known and known.is_mistake):
                falls.append((-fall, len(falls), turn))
        suspects = sorted(falls)[:MOST_SUSPECTS]
        for place, (_, _, turn) in enumerate(suspects):
            self.progress = 0.5 + 0.35 * place / len(suspects)
            slip = yield from slip_in(self.solver, turn)
            known = self.slip_of(turn)
            if slip and known and known.count == slip.count:
                self.slips.remove(known)
                slip.lost_the_game = True
            self.slips += [slip] if slip else []
            yield

    def slip_of(self, turn: Turn) -> Slip | None:
        for slip in self.slips:
            if slip.history is turn.history and 0 <= slip.count - turn.first < len(turn.moves):
                return slip
        return None

    def line_of(self, slip: Slip) -> Played:
        return next(line for line in [self.standing] + self.undone if line.history is slip.history)

    def choices(self) -> list[Turn]:
        """The turns that stand, in which the player chose with something still to play for."""
        return [turn for turn in self.standing.turns if turn.is_own and turn.before > HOPELESS]

    def mistakes(self) -> list[Slip]:
        """The player's own, costliest first. One that was made again counts once."""
        found: dict[object, tuple[float, int, Slip]] = {}
        for place, slip in enumerate(self.slips):
            if slip.is_mistake and self.line_of(slip).chose(slip.count, 1):
                key = self.solver.coaching.key(slip.state), slip.move
                if key not in found or self._stands(slip):
                    found[key] = -slip.cost, place, slip
        return [slip for _, _, slip in sorted(found.values())]

    def accuracy(self) -> int | None:
        mistakes = self.mistakes()
        undone = [slip for slip in mistakes if not self._stands(slip)]
        lost = [slip.share_lost for slip in mistakes]
        return accuracy_of(lost, len(self.choices()) + len(undone))

    def course(self) -> tuple[list[float], list[float]]:
        """For each position so far: the chance, and how much of its last change was a mistake."""
        costs = {slip.count: slip for slip in self.mistakes() if self._stands(slip)}
        chances, chosen = [], [0.0]
        for turn in self.standing.turns:
            chance = turn.before
            chances.append(chance)
            for count in range(turn.first, turn.first + len(turn.moves)):
                chosen.append(-chance * costs[count].share_lost if count in costs else 0)
                chance += chosen[-1]
                chances.append(chance)
            if turn.moves:
                chances.pop()  # The next turn begins with what its card made of it.
        return chances, chosen[: len(chances)]

    def _stands(self, slip: Slip) -> bool:
        return slip.history is self.standing.history
