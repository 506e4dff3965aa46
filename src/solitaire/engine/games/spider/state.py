"""A Spider position, and the deal that starts one.

Faces repeat, so piles hold pieces. A piece is its card's place in the deal, which says nothing of
its face.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, check_deck, read_cards
from ...errors import Refusal
from ...shuffle import shuffled

if TYPE_CHECKING:
    from ...options import Rules

COLUMNS = 10
RUNS = 8
_HEIGHTS = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
_SUITS = {1: "s", 2: "hs", 4: "cdhs"}
_NEEDED = {1: "eight of each spade", 2: "four of each heart and spade", 4: "two of each card"}


class Setup:
    """What stays the same all game."""

    def __init__(self, cards: list[str], suits: int) -> None:
        self.cards = cards  # The face of each piece.
        self.suits = suits


class State:
    """Only `rules` assigns to a state, and only to the copy that it is about to return."""

    def __init__(
        self,
        setup: Setup,
        columns: tuple[tuple[int, ...], ...],  # Each from its buried piece to its top one.
        face_down: tuple[int, ...],  # How many pieces of each column.
        stock: tuple[int, ...],  # The first goes to column 1 in the next deal.
        finished: tuple[tuple[int, ...], ...],  # The runs that have left, each from its king.
        moves_made: int,
    ) -> None:
        self.setup = setup
        self.columns = columns
        self.face_down = face_down
        self.stock = stock
        self.finished = finished
        self.moves_made = moves_made

    def copy(self) -> State:
        return State(
            self.setup, self.columns, self.face_down, self.stock, self.finished, self.moves_made
        )

    def faces(self, pieces: tuple[int, ...]) -> tuple[str, ...]:
        cards = self.setup.cards
        return tuple([cards[piece] for piece in pieces])

    def face_up(self, column: int) -> tuple[str, ...]:
        return self.faces(self.columns[column][self.face_down[column] :])

    def deals_left(self) -> int:
        return len(self.stock) // COLUMNS


def start(text: str, rules: Rules) -> State:
    """Deal 54 cards, a column at a time, with only the top ones face up. The rest are the stock."""
    cards = text.split()
    columns, dealt = [], 0
    for height in _HEIGHTS:
        columns.append(tuple(range(dealt, dealt + height)))
        dealt += height
    face_down = tuple(height - 1 for height in _HEIGHTS)
    stock = tuple(range(dealt, len(cards)))
    return State(Setup(cards, rules["suits"]), tuple(columns), face_down, stock, (), 0)


def deck_of(suits: int) -> tuple[str, ...]:
    return tuple(card for card in DECK if card[1] in _SUITS[suits]) * (RUNS // suits)


def numbered_deal(number: int, rules: Rules) -> str:
    return " ".join(shuffled(number, deck_of(rules["suits"])))


def read_deal(text: str, rules: Rules) -> str:
    cards, suits = read_cards(text), rules["suits"]
    for other in _SUITS:
        if other != suits and sorted(cards) == sorted(deck_of(other)):
            raise Refusal(f"These cards need suits to be {other}, not {suits}")
    check_deck(cards, deck_of(suits), "104 cards, " + _NEEDED[suits])
    return " ".join(cards)
