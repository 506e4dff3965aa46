"""A Klondike position, and the deal that starts one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...shuffle import shuffled
from .scoring import opening_points

if TYPE_CHECKING:
    from ...options import Rules

COLUMNS = 7


class Setup:
    """What stays the same all game."""

    def __init__(self, cards: list[str], rules: Rules) -> None:
        self.cards = cards
        # A card's id is its place in the deal, which says nothing of its face.
        self.ids = {card: place for place, card in enumerate(cards)}
        self.draw: int = rules["draw"]
        self.recycles: int | None = rules["recycles"]
        self.scoring: str = rules["scoring"]


class State:
    """Only `rules.play` assigns to a state, and only to the copy that it is about to return."""

    def __init__(
        self,
        setup: Setup,
        columns: tuple[tuple[str, ...], ...],  # Each from its buried card to its top one.
        face_down: tuple[int, ...],  # How many cards of each column.
        stock: tuple[str, ...],  # The next card to be drawn is the first.
        waste: tuple[str, ...],  # The top card is the last.
        homes: tuple[int, ...],  # The top rank of each suit's foundation, or 0.
        recycled: int,
        points: int,
    ) -> None:
        self.setup = setup
        self.columns = columns
        self.face_down = face_down
        self.stock = stock
        self.waste = waste
        self.homes = homes
        self.recycled = recycled
        self.points = points

    def copy(self) -> State:
        return State(
            self.setup,
            self.columns,
            self.face_down,
            self.stock,
            self.waste,
            self.homes,
            self.recycled,
            self.points,
        )

    def recycles_left(self) -> int | None:
        limit = self.setup.recycles
        return None if limit is None else limit - self.recycled


def start(text: str, rules: Rules) -> State:
    """Deal columns of one to seven cards with only the top one face up. The rest are the stock."""
    cards = text.split()
    columns = tuple(
        tuple(cards[size * (size - 1) // 2 : size * (size + 1) // 2])
        for size in range(1, COLUMNS + 1)
    )
    stock = tuple(cards[COLUMNS * (COLUMNS + 1) // 2 :])
    setup = Setup(cards, rules)
    points = opening_points(setup.scoring)
    return State(setup, columns, tuple(range(COLUMNS)), stock, (), (0, 0, 0, 0), 0, points)


def numbered_deal(number: int, _rules: Rules) -> str:
    """Face-down cards row by row from the right, then face-up ones from the right, as PySolFC."""
    deck = shuffled(number)
    columns: list[list[str]] = [[] for _ in range(COLUMNS)]
    rows = list(range(1, COLUMNS))
    rows.append(0)
    for leftmost in rows:
        for column in range(COLUMNS - 1, leftmost - 1, -1):
            columns[column].append(deck.pop(0))
    return " ".join([card for column in columns for card in column] + deck)
