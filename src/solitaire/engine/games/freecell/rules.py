"""The rules of FreeCell.

Every card is face up. Columns build down in alternating colours, and any card fills an empty one.
Each of four cells holds one card from a column. A run moves at once if it could have been moved a
card at a time through the free cells and empty columns. Foundations build up by suit from the ace,
and a card that is home stays there. The game is won when all 52 cards are home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...errors import IllegalMove
from ...tableau.building import BUILDERS, all_home, can_go_home, replaced, sent_home, what_builds_on
from ...tableau.notation import HOME, write_move
from ...words import counted, say
from .notation import CELL_OF_PILE, CELL_PILES, COLUMN_OF_PILE, COLUMN_PILES, SOURCES, read_move

if TYPE_CHECKING:
    from .state import State


def is_won(state: State) -> bool:
    return all_home(state.homes)


def cards_in(state: State, pile: str) -> tuple[str, ...]:
    if pile in COLUMN_OF_PILE:
        return state.columns[COLUMN_OF_PILE[pile]]
    card = state.cells[CELL_OF_PILE[pile]]
    return (card,) if card else ()


def top_run(cards: tuple[str, ...]) -> tuple[str, ...]:
    """The top card, and those under it for as long as each builds on the next."""
    start = len(cards) - 1
    while start > 0 and cards[start] in BUILDERS[cards[start - 1]]:
        start -= 1
    return cards[start:]


def longest_move(state: State, to_empty_column: bool) -> int:
    """One card and one for each free cell, doubled for each empty column but the target."""
    return (state.cells.count("") + 1) << (state.columns.count(()) - int(to_empty_column))


def card_moves(state: State) -> list[tuple[str, str, str, int]]:
    """Every legal move, as its leading card, source, target and number of cards."""
    builds: dict[str, list[str]] = {}
    for pile, column in zip(COLUMN_PILES, state.columns):
        for card in BUILDERS[column[-1]] if column else ():
            builds.setdefault(card, []).append(pile)
    empty_columns = [pile for pile, column in zip(COLUMN_PILES, state.columns) if not column]
    free_cells = [pile for pile, card in zip(CELL_PILES, state.cells) if not card]
    longest = longest_move(state, False)
    moves = []
    for source in SOURCES:
        run = top_run(cards_in(state, source))
        if run and can_go_home(state.homes, run[-1]):
            moves.append((run[-1], source, HOME, 1))
        for count in range(1, min(len(run), longest) + 1):
            targets = builds.get(run[-count], [])
            if empty_columns and count <= longest_move(state, True):
                targets = targets + empty_columns
            if count == 1 and source in COLUMN_OF_PILE:
                targets = targets + free_cells
            for target in targets:
                moves.append((run[-count], source, target, count))
    return moves


def legal_moves(state: State) -> list[str]:
    return [write_move(source, target, count) for _, source, target, count in card_moves(state)]


def play(state: State, move: str) -> State:
    if is_won(state):
        raise IllegalMove(say("already-won"))
    source, target, count = read_move(move)
    run = lifted(state, source, count)
    if target == source:
        raise IllegalMove("The card is already there")
    after = state.copy()
    if target == HOME:
        after.homes = sent_home(state.homes, run)
    else:
        if target in CELL_OF_PILE:
            _check_cell(state, run, source, target)
        else:
            _check_column(state, run, target)
        _set_pile(after, target, cards_in(state, target) + run)
    _set_pile(after, source, cards_in(state, source)[:-count])
    return after


def lifted(state: State, source: str, count: int) -> tuple[str, ...]:
    run = top_run(cards_in(state, source))
    if not run:
        raise IllegalMove(f"That {'cell' if source in CELL_OF_PILE else 'column'} is empty")
    if count > len(run):
        raise IllegalMove("Cards move together only if they run down in alternating colours")
    return run[-count:]


def _check_cell(state: State, run: tuple[str, ...], source: str, target: str) -> None:
    held = state.cells[CELL_OF_PILE[target]]
    if source in CELL_OF_PILE:
        raise IllegalMove("The card is already in a cell")
    if len(run) > 1:
        raise IllegalMove("A cell holds only one card")
    if held:
        raise IllegalMove(f"That cell holds the {NAME[held]}")


def _check_column(state: State, run: tuple[str, ...], target: str) -> None:
    cards = cards_in(state, target)
    if cards and run[0] not in BUILDERS[cards[-1]]:
        raise IllegalMove(what_builds_on(cards[-1], by_colour=True))
    longest = longest_move(state, not cards)
    if len(run) > longest:
        room = counted(longest, "card")
        raise IllegalMove(f"There is room to move {room}, not {len(run)}: free a cell or a column")


def _set_pile(after: State, pile: str, cards: tuple[str, ...]) -> None:
    if pile in COLUMN_OF_PILE:
        after.columns = replaced(after.columns, COLUMN_OF_PILE[pile], cards)
    else:
        after.cells = replaced(after.cells, CELL_OF_PILE[pile], "".join(cards))
