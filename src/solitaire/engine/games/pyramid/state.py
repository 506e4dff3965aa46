"""A Pyramid position, and the deal that starts one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...tableau.setup import Setup

if TYPE_CHECKING:
    from ...options import Rules

ROWS = 7
RECYCLES = 2

# Each place's row, and how far along it is. Places are counted in rows from the apex, so a
# card's id is also its place.
PLACES = tuple((row, along) for row in range(ROWS) for along in range(row + 1))


class State:
    def __init__(
        self,
        setup: Setup,
        pyramid: tuple[str, ...],  # For each place its card, or "".
        stock: tuple[str, ...],  # The face-up card is the first.
        waste: tuple[str, ...],  # The top card is the last.
        removed: tuple[str, ...],
        recycles: int,  # How many are left.
    ) -> None:
        self.setup = setup
        self.pyramid = pyramid
        self.stock = stock
        self.waste = waste
        self.removed = removed
        self.recycles = recycles

    def with_talon(self, stock: tuple[str, ...], waste: tuple[str, ...], recycles: int) -> State:
        return State(self.setup, self.pyramid, stock, waste, self.removed, recycles)


def start(text: str, _rules: Rules) -> State:
    cards = text.split()
    size = len(PLACES)
    return State(Setup(cards), tuple(cards[:size]), tuple(cards[size:]), (), (), RECYCLES)
