"""`python -m scripts.puzzles` makes whatever puzzles the files in web/puzzles lack.

A puzzle is named by its deal, and players' tries are stored under that name. So none that is there
is ever changed.
"""

from __future__ import annotations

import argparse
import functools
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from solitaire import kernel
from solitaire.engine.coach.solver import SOLVE, UNWINNABLE, WINNABLE, Solver
from solitaire.engine.games import find_game
from solitaire.engine.history import begin
from solitaire.engine.patience.deals import deals_left
from solitaire.engine.patience.diagram import diagram_of
from solitaire.engine.patience.events import Event, events_of
from solitaire.engine.patience.notation import DEAL, HOME, STOCK_MOVES
from solitaire.engine.patience.outlook import useful_moves
from solitaire.engine.patience.position import Position
from solitaire.engine.puzzles import shelf
from solitaire.engine.puzzles.dead_end import dead_end
from solitaire.engine.puzzles.samples import Samples
from solitaire.engine.puzzles.steps import effect_of, until_solved

from .puzzle_ways import (
    Node,
    Prover,
    Unfit,
    beginners_chance,
    choices,
    explore,
    of_cards,
    rating_for,
)

if TYPE_CHECKING:
    from solitaire.engine.options import Rules
    from solitaire.engine.page.puzzle_shapes import Puzzle

FOLDER = Path(__file__).parents[1] / "web" / "puzzles"


class Wanted(NamedTuple):
    rules: Rules
    puzzles: int
    most_of_an_idea: int
    first_deal: int


WANTED = {
    "klondike": [Wanted({"draw": 1}, 80, 34, 100_001), Wanted({"draw": 3}, 240, 95, 300_001)],
    "freecell": [Wanted({}, 360, 85, 1)],
    "spider": [
        Wanted({"suits": 1}, 24, 12, 100_001),
        Wanted({"suits": 2}, 176, 64, 200_001),
        Wanted({"suits": 4}, 110, 44, 400_001),
    ],
}
MOST_OF_A_GRADE = 0.6

# Of the samples: how many the answer wins, and how many of those the trap loses.
ANSWER_WINS, TRAP_COSTS = 16, 12
MOST_BEGINNERS = 0.45
POINT_WITHIN = 5  # Moves of cards.
SHORT_LOSSES = 2 / 3  # Of the wrong first moves, the share that soon come to a dead end.
LONGEST_WALK = 150
# In Spider: how many ways to make the last deals early, and by the number of suits, how many deals.
OPENINGS, EARLY_DEALS = 4, {1: 3, 2: 2, 4: 1}

# The idea where no habit fits, by what the trap stands in the way of.
_IDEAS = {
    "harm-left-table": "early-home",
    "harm-column": "wasted-column",
    "harm-cell": "last-cell",
    "harm-place": "wrong-card",
    "harm-buried": "covered-card",
    "harm-elsewhere": "wrong-place",
    "harm-stock-shifted": "stock-order",
}


def solver_for(game: str) -> Solver:
    return Solver(find_game(game), functools.partial(kernel.search, megabytes=kernel.AS_THE_PAGE))


def after(prover: Prover, position: Position, line: list[str]) -> Position:
    return functools.reduce(prover.game.play, line, position)


def _gaps(position: Position) -> int:
    return position.columns().count(())


def openings(prover: Prover, rules: Rules, deal: int) -> Iterator[Position]:
    """Positions in which the whole stock has been seen."""
    game = prover.game
    position: Position = begin(game, rules, deal, None).state
    stock = position.layout.stock
    if not stock:
        yield position
    elif DEAL not in stock.moves:
        while not position.recycled:
            position = game.play(position, stock.tapped(position))
        yield position
    else:
        # The solver leaves little to think about, so its last deals are made early.
        states = prover.solver.solve(position, prover.nodes, SOLVE).states
        most = EARLY_DEALS[rules["suits"]]
        late = [each for each in states if 0 < deals_left(each) <= most and stock.next_move(each)]
        for position in late[:: len(late) // OPENINGS + 1]:
            while stock.next_move(position):
                position = game.play(position, DEAL)
            if not deals_left(position):
                yield position


def natural_moves(position: Position, hint: str) -> list[str]:
    """The ordinary hint, and in Spider any build that turns a card or is in suit."""
    found = [] if hint in STOCK_MOVES else [hint]
    for move in [] if position.layout.foundations else useful_moves(position):
        onto = position.top(move.target)
        if onto and (onto[1] == move.card[1] or Event(position, move.written()).turns_a_card):
            found.append(move.written())
    return found


def traps(prover: Prover, position: Position) -> Iterator[tuple[Position, str, list[str]]]:
    """Each natural move that loses, with a winning line, in a game by the ordinary hint.

    Where that hint loses, the game goes the solver's way.
    """
    game = prover.game

    def verdict(move: str) -> str:
        moved = game.play(position, move)
        can_lose = effect_of(game, position, move, moved).can_lose
        return prover.verdict(moved) if can_lose else WINNABLE

    if prover.verdict(position) != WINNABLE:
        return
    for _ in range(LONGEST_WALK):
        is_spider = not position.layout.foundations
        is_easy = _gaps(position) > 1 if is_spider else game.near_end(position)
        hint = None if is_easy else game.hint(position)
        if not hint:
            return
        moves = [] if game.safe_move(position, "") else natural_moves(position, hint.move)
        losing = [move for move in moves if verdict(move) == UNWINNABLE]
        is_sound = verdict(hint.move) == WINNABLE
        line = (
            prover.solver.solve(position, prover.nodes, SOLVE).moves
            if losing or not is_sound
            else []
        )
        if line and losing:
            yield position, losing[0], line
        if not (is_sound or line):
            return
        position = after(
            prover, position, [hint.move] if is_sound else until_solved(game, position, line)
        )


def idea_of(prover: Prover, position: Position, trap: str, line: list[str]) -> tuple[str, int]:
    """And how many moves of the line show it."""
    coaching = prover.solver.coaching
    harm = coaching.harm(position, trap, line)
    if not harm or "moves" not in harm or len(of_cards(line[: harm["moves"]])) > POINT_WITHIN:
        return "", 0
    if harm.get("other") == Event(position, trap).card:
        return "", 0  # Its twin, which words can't tell from it.
    idea = _IDEAS.get(harm["$"], "")
    if idea == "early-home" and not harm["home"]:
        idea = "full-cells"
    if idea == "wasted-column" and prover.game.name == "klondike":
        idea = "wrong-king"
    if idea == "wasted-column" and not position.layout.foundations:
        end = after(prover, position, until_solved(prover.game, position, line))
        if _gaps(end) >= _gaps(position):
            return "column-not-regained", harm["moves"]
    habit = None if idea == "stock-order" else coaching.habit_of(position, trap, line)
    return habit or idea, harm["moves"]


def check_fair(prover: Prover, position: Position, trap: str, answer: list[str]) -> Samples:
    last_but_one = after(prover, position, answer[:-1])
    if last_but_one.hidden != position.hidden:
        raise Unfit("the answer rests on a card that it turns")
    samples = Samples(prover.verdict, position, after(prover, last_but_one, answer[-1:]))
    if not samples.answer_wins(ANSWER_WINS):
        raise Unfit("the answer needs luck")
    if not samples.condemn(after(prover, position, [trap]), TRAP_COSTS):
        raise Unfit("the trap is bad luck")
    return samples


def _only_waits(prover: Prover, trap: Event, solved: Node) -> bool:
    """Whether the same trap is still there."""
    if trap.onto is None and not trap.goes_home:
        return False
    for moves, position in choices(prover, solved.position):
        event = Event(position, moves[-1])
        if (event.piece, event.onto, event.goes_home) == (trap.piece, trap.onto, trap.goes_home):
            return prover.verdict(after(prover, position, moves[-1:])) != WINNABLE
    return False


def _only_goes_back(prover: Prover, start: Position, solved: Node) -> bool:
    """Whether its gain is to return a card that it took from home, or put in an empty column."""
    *earlier, last = events_of(prover.game, start, solved.line)
    if last.turns_a_card:
        return False
    if last.goes_home:
        return any(each.piece == last.piece and each.source[0] == HOME for each in earlier)
    return any(each.piece == last.piece and each.fills_a_column for each in earlier[-1:])


def best_answer(prover: Prover, nodes: list[Node], trap: str) -> Node:
    event = Event(nodes[0].position, trap)
    answers = [node for node in nodes if node.is_solved and node.gains]
    answers = [node for node in answers if not _only_goes_back(prover, nodes[0].position, node)]
    if not answers:
        raise Unfit("no answer gains anything")
    answer = min(answers, key=lambda node: (len(of_cards(node.line)), len(node.line)))
    at_once = [node for _, node in nodes[0].ways if node.is_solved]
    if any(_only_waits(prover, event, node) for node in [answer, *at_once]):
        raise Unfit("an answer only puts the choice off")
    if len(of_cards(answer.line)) > POINT_WITHIN:
        raise Unfit("the answer is long")
    return answer


def examine(
    prover: Prover, position: Position, trap: str, line: list[str]
) -> tuple[int, list[str]]:
    """The rating and a winning line. The cheapest checks come first."""
    game, is_hidden = prover.game, bool(position.unseen())
    if dead_end(game, game.play(position, trap)) is None:
        raise Unfit("the trap's loss is far off")
    if is_hidden:
        check_fair(prover, position, trap, until_solved(game, position, line))
    nodes = explore(prover, position)
    answer, chance = best_answer(prover, nodes, trap), beginners_chance(nodes)
    if chance > MOST_BEGINNERS:
        raise Unfit("it is too easy")
    wrong = [node.position for _, node in nodes[0].ways if node.is_lost]
    if is_hidden and not all(map(check_fair(prover, position, trap, answer.line).condemn, wrong)):
        raise Unfit("another move is bad luck")
    if sum(dead_end(game, each) is not None for each in wrong) < SHORT_LOSSES * len(wrong):
        raise Unfit("other losses are far off")
    rest = prover.solver.solve(answer.position, prover.nodes)
    if rest.verdict != WINNABLE:
        raise Unfit("the answer is unproved")
    return rating_for(chance), answer.line + rest.moves


def puzzle_in(
    solver: Solver, rules: Rules, deal: int, has_room: Callable[[str], bool], unfit: Counter[str]
) -> Puzzle | None:
    """`has_room` says whether more of an idea or a grade are wanted."""
    prover = Prover(solver)
    found = (each for start in openings(prover, rules, deal) for each in traps(prover, start))
    for position, trap, first_line in found:
        try:
            guess = "wasted-column" if Event(position, trap).fills_a_column else ""
            if not has_room(idea_of(prover, position, trap, first_line)[0] or guess):
                raise Unfit("there are enough like it")
            rating, line = examine(prover, position, trap, first_line)
            idea, shown_by = idea_of(prover, position, trap, line)
            if not idea:
                raise Unfit("it has no clear point")
            if not (has_room(idea) and has_room(shelf.grade_of(rating))):
                raise Unfit("there are enough like it")
        except Unfit as why:
            unfit[str(why)] += 1
            continue
        length = max(shown_by, len(until_solved(solver.game, position, line)))
        return {
            "game": solver.game.name,
            "id": str(deal),
            "rating": rating,
            "idea": idea,
            "rules": rules,
            "start": diagram_of(position),
            "before": [],
            "trap": [trap],
            "line": line[:length],
        }
    return None


def shipped(game: str, folder: Path = FOLDER) -> list[Puzzle]:
    path = folder / f"{game}.tsv"
    rows = shelf.rows_of(path.read_text("ascii")) if path.exists() else []
    return [shelf.read_row(game, row) for row in rows]


def _tally(puzzles: list[Puzzle]) -> Counter[str]:
    ideas = Counter(each["idea"] or "" for each in puzzles)
    return ideas + Counter(shelf.grade_of(each["rating"] or 0) for each in puzzles)


def top_up(game: str, wanted: Wanted, folder: Path, most: int) -> None:
    """Each is written as it is found, and a run that is cut short goes on from there."""
    solver, unfit = solver_for(game), Counter[str]()
    made = [each for each in shipped(game, folder) if each["rules"] == wanted.rules]

    def has_room(kind: str) -> bool:
        is_grade = kind in (shelf.EASY, shelf.MEDIUM, shelf.HARD)
        room = MOST_OF_A_GRADE * wanted.puzzles if is_grade else wanted.most_of_an_idea
        return _tally(made)[kind] < room

    deal = int(made[-1]["id"]) + 1 if made else wanted.first_deal
    while len(made) < min(wanted.puzzles, most):
        if puzzle := puzzle_in(solver, wanted.rules, deal, has_room, unfit):
            made.append(puzzle)
            with (folder / f"{game}.tsv").open("a", encoding="ascii", newline="") as file:
                file.write("\t".join(shelf.write_row(puzzle)) + "\n")
        deal += 1
    print(game, wanted.rules, dict(_tally(made)), "Passed over:", dict(unfit))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=WANTED, help="only this one")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--most", type=int, default=10**6, help="under each set of rules")
    options = parser.parse_args()
    for game in [options.game] if options.game else WANTED:
        for wanted in WANTED[game]:
            top_up(game, wanted, options.folder, options.most)


if __name__ == "__main__":
    main()
