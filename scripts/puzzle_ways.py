"""The ways through a puzzle that a beginner is likely to take, and so how hard it is."""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast

from solitaire.engine.coach.solver import UNKNOWN, UNWINNABLE, WINNABLE, Solver
from solitaire.engine.patience.notation import HOME, STOCK_MOVES, WASTE
from solitaire.engine.patience.outlook import useful_moves
from solitaire.engine.patience.pile_game import PileGame
from solitaire.engine.patience.position import Position
from solitaire.engine.puzzles.steps import Effect, effect_of

# Far under the page's budgets, so that it judges any of these moves at once.
NODES = {"klondike": 20_000, "freecell": 5_000, "spider": 12_000}
POSITIONS = 40

# The model beginner looks no further than the move. This is how much each kind tempts them.
ORDINARY_HINT, GAIN, BUILD, OTHER, TAKE_BACK = 16, 8, 4, 2, 1
BEGINNER_RATING = 700


class Unfit(Exception):
    """Why a position is no puzzle."""


class Prover:
    """It spares replaying the lines, which only a puzzle's own answer needs."""

    def __init__(self, solver: Solver) -> None:
        self.solver, self.game = solver, cast(PileGame, solver.game)
        self.nodes = NODES[self.game.name]
        self._known: dict[bytes, str] = {}

    def verdict(self, position: Position) -> str:
        if position.layout.goal.is_won(position):
            return WINNABLE
        key = bytes(self.solver.coaching.position(position))
        if key not in self._known:
            self._known[key] = self.solver.glance(position, self.nodes)
        return self._known[key]


@dataclass(eq=False)
class Node:
    position: Position
    line: list[str]
    steps: int = 0
    is_solved: bool = False
    is_lost: bool = False
    gains: bool = False
    ways: list[tuple[int, "Node"]] = field(default_factory=list)  # With how much each tempts.


def of_cards(line: list[str]) -> list[str]:
    return [move for move in line if move not in STOCK_MOVES]


def choices(prover: Prover, start: Position) -> Iterator[tuple[list[str], Position]]:
    """Each move of cards, after any draws that it needs, and the position that it is made in."""
    yield from (([move.written()], start) for move in useful_moves(start))
    stock, position, draws = start.layout.stock, start, list[str]()
    if WASTE not in start.cards:
        return
    waiting = set(stock.coming(start)) - {start.top(WASTE)}
    wanted = {
        card
        for pile in start.layout.targets
        for card in start.layout.kind[pile].accepts(start, pile)
    }
    waiting &= wanted
    while waiting:
        draws.append(stock.tapped(position))
        position = prover.game.play(position, draws[-1])
        if position.top(WASTE) in waiting:
            waiting.remove(position.top(WASTE) or "")
            moves = [move.written() for move in useful_moves(position) if move.source == WASTE]
            yield from (([*draws, move], position) for move in moves)


def _temptation(position: Position, move: str, effect: Effect) -> int:
    made = position.layout.read(position, move)
    if made.source[0] == HOME:
        return TAKE_BACK
    return GAIN if effect.gains else BUILD if position.cards[made.target] else OTHER


def _key(position: Position) -> object:
    """Which cell or which column holds what makes no difference."""
    return tuple(sorted((name[0], cards) for name, cards in position.cards.items()))


def explore(prover: Prover, start: Position) -> list[Node]:
    """The likeliest positions are looked at first. Any that were only glimpsed have no ways."""
    game, nodes = prover.game, [Node(start, [])]
    known, waiting = {(_key(start), 0, False): nodes[0]}, [(-1.0, 0)]
    for _ in range(POSITIONS):
        if not waiting:
            break
        likelihood, place = heapq.heappop(waiting)
        node, first_new = nodes[place], len(nodes)
        hint = game.hint(node.position)
        for moves, before in choices(prover, node.position):
            after = game.play(before, moves[-1])
            effect = effect_of(game, before, moves[-1], after)
            solves = effect.solves(node.steps)
            if not solves and after.hidden != before.hidden:
                raise Unfit("harmless moves turn a card")
            key = _key(after), node.steps + effect.is_step, solves
            if key not in known:
                verdict = prover.verdict(after) if effect.can_lose or moves[1:] else WINNABLE
                if verdict == UNKNOWN:
                    raise Unfit("a move is undecided")
                lost = verdict == UNWINNABLE
                new = Node(
                    after, node.line + moves, key[1], solves and not lost, lost, effect.gains
                )
                nodes.append(known.setdefault(key, new))
            is_hinted = hint and [hint.move] == moves
            weight = ORDINARY_HINT if is_hinted else _temptation(before, moves[-1], effect)
            node.ways.append((weight, known[key]))
        total = sum(weight for weight, _ in node.ways)
        for place, new in enumerate(nodes[first_new:], first_new):
            if not (new.is_solved or new.is_lost):
                share = sum(weight for weight, each in node.ways if each is new) / total
                heapq.heappush(waiting, (likelihood * share, place))
        if node is nodes[0] and 2 * sum(weight for weight, to in node.ways if to.is_solved) > total:
            raise Unfit("it is too easy")
    return nodes


def beginners_chance(nodes: list[Node]) -> float:
    """How often they solve it, keeping to the positions that were looked at."""
    open_ways = {
        node: [(weight, to) for weight, to in node.ways if to.ways or to.is_solved or to.is_lost]
        for node in reversed(nodes)
    }
    open_ways = {node: ways for node, ways in open_ways.items() if ways}
    solved = {node: float(node.is_solved) for node in nodes}
    lost = {node: float(node.is_lost) for node in nodes}
    for _ in range(30):
        for node, ways in open_ways.items():
            total = sum(weight for weight, _ in ways)
            for ends in (solved, lost):
                ends[node] = sum(weight * ends[to] for weight, to in ways) / total
    return solved[nodes[0]] / (solved[nodes[0]] + lost[nodes[0]])


def rating_for(chance: float) -> int:
    """Elo's: 400 more for each tenfold in the odds against the beginner."""
    return 10 * round((BEGINNER_RATING + 400 * math.log10(1 / chance - 1)) / 10)
