"""One hand of a game against the computer. Seat 0 is the player's, and play passes to the left."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove
from ..words import say

if TYPE_CHECKING:
    from typing import Self

    from ..options import Rules
    from ..words import Message

    Cards = tuple[str, ...]

YOU = 0
GOAL = 100
# For each number of players, the keywords by which the catalogue knows the seats.
SEATS = {2: ("you", "north"), 3: ("you", "west", "east"), 4: ("you", "west", "north", "east")}


class Outcome:
    def __init__(self, points: tuple[int, ...], words: Message) -> None:
        self.points = points  # For each seat.
        self.words = words  # How the hand ended, and why it scored so.


class Hand:
    """A game's subclass holds its rules. Once made, a hand never changes.

    It deals from a deck, the match's rules and the hand's place in the match, from 0. The player
    must be first to move in hand 0.
    """

    def __init__(self, deck: Cards, rules: Rules, held: tuple[Cards, ...], turn: int) -> None:
        self.rules = rules  # One that is left out has its usual value.
        self.goal: int = rules.get("goal", GOAL)
        self.is_open = False  # Whether every seat's cards are shown.
        self.ids = {card: place for place, card in enumerate(deck)}
        self.held = held
        self.turn = turn
        self.outcome: Outcome | None = None

    def moves(self) -> list[str]:
        """For whichever seat has the turn. Like `play`, it is asked only while the hand lasts."""
        raise NotImplementedError

    def play(self, move: str) -> Self:
        raise NotImplementedError

    def midway(self, move: str) -> Self | None:
        return None

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[len(self.held)]

    def has_rule(self, name: str, value: str = "yes") -> bool:
        return self.rules.get(name) == value

    def check_holds(self, card: str) -> None:
        if card not in self.held[self.turn]:
            raise IllegalMove(say("match-not-held", card=card))

    def changed(self, **fields: Any) -> Self:
        other = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(other, name, fields.pop(name, value))
        if fields:
            raise AttributeError(min(fields))
        return other

    def holding(self, cards: Cards) -> tuple[Cards, ...]:
        """`held`, with other cards for the seat to move."""
        return self.held[: self.turn] + (cards,) + self.held[self.turn + 1 :]
