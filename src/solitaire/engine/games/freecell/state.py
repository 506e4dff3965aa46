"""A FreeCell position, and the deal that starts one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK
from ...tableau.building import NO_HOMES
from ...tableau.notation import FOUNDATION_PILES, numbered_piles
from ...tableau.setup import Setup

if TYPE_CHECKING:
    from ...options import Rules

COLUMNS = 8
CELLS = 4


class State:
    """Only `rules.play` assigns to a state, and only to the copy that it is about to return."""

    def __init__(
        self,
        setup: Setup,
        columns: tuple[tuple[str, ...], ...],  # Each from its buried card to its top one.
        cells: tuple[str, ...],  # Each a card, or "" if it is free.
        homes: tuple[int, ...],  # The top rank of each suit's foundation, or 0.
    ) -> None:
        self.setup = setup
        self.columns = columns
        self.cells = cells
        self.homes = homes

    def copy(self) -> State:
        return State(self.setup, self.columns, self.cells, self.homes)


def start(text: str, _rules: Rules) -> State:
    """Deal every card face up, row by row across the columns."""
    cards = text.split()
    columns = tuple(tuple(cards[column::COLUMNS]) for column in range(COLUMNS))
    return State(Setup(cards), columns, ("",) * CELLS, NO_HOMES)


def arrange(piles: dict[str, list[str]]) -> State:
    return State(
        Setup(list(DECK)),
        tuple(tuple(piles.get(name, ())) for name in numbered_piles("t", COLUMNS)),
        tuple("".join(piles.get(name, ())) for name in numbered_piles("c", CELLS)),
        tuple(len(piles.get(name, ())) for name in FOUNDATION_PILES),
    )
