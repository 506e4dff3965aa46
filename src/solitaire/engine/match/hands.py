"""The protocol: what a game against the computer says about one hand. Seat 0 is the player's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Hint, Json, Pick
    from ..options import Rules

    Cards = tuple[str, ...]

AnyHand = TypeVar("AnyHand", bound="Hand")


class Outcome:
    def __init__(self, points: tuple[int, ...], words: str) -> None:
        self.points = points  # For each seat.
        self.words = words  # Whole sentences: how the hand ended, and why it scored so.


class Hand:
    """What every game's hand has. Once made, it never changes."""

    def __init__(self, held: tuple[Cards, ...], turn: int) -> None:
        self.held = held
        self.turn = turn
        self.outcome: Outcome | None = None

    def changed(self: AnyHand, **fields: Any) -> AnyHand:
        other = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(other, name, fields.pop(name, value))
        if fields:
            raise AttributeError(min(fields))
        return other

    def holding(self, seat: int, cards: Cards) -> tuple[Cards, ...]:
        """`held`, with other cards for one seat."""
        return self.held[:seat] + (cards,) + self.held[seat + 1 :]


class HandRules(Generic[AnyHand]):
    """But for `table` and `text`, each function is given only a hand that is still in play."""

    def __init__(
        self,
        *,
        players: Callable[[Rules], int],
        lowest_wins: bool,
        # From a deck, the number of players and the hand's place in the match, from 0. The player
        # must be first to move in hand 0.
        deal: Callable[[Cards, int, int], AnyHand],
        # These are for whichever seat has the turn.
        moves: Callable[[AnyHand], list[str]],
        play: Callable[[AnyHand, str], AnyHand],
        midway: Callable[[AnyHand, str], AnyHand | None] = lambda *_: None,
        as_listed: Callable[[str], str] = str,
        # What that seat knows, given the totals. Opponents and hints are given nothing else.
        sight: Callable[[AnyHand, tuple[int, ...]], Any],
        casual: Callable[[Any], str],
        strong: Callable[[Any], Hint],
        # What the player may know: "piles", "prompt", and any "signs", "buttons" and "choose".
        table: Callable[[AnyHand], Json],
        # The words beside a seat's name and total, such as "5 cards".
        standing: Callable[[AnyHand, int], str],
        # One of the player's moves, as a view lists it: "move", "picks" and "say".
        listed: Callable[[AnyHand, str], Json],
        interpret: Callable[[AnyHand, list[Pick]], str],
        # The move for a double tap. Left out, it is what picking that card alone means.
        quick_move: Callable[[AnyHand, int], str] | None = None,
        narrate: Callable[[AnyHand, str, AnyHand], str],
        text: Callable[[AnyHand], str],
    ) -> None:
        self.players = players
        self.lowest_wins = lowest_wins
        self.deal = deal
        self.moves = moves
        self.play = play
        self.midway = midway
        self.as_listed = as_listed
        self.sight = sight
        self.casual = casual
        self.strong = strong
        self.table = table
        self.standing = standing
        self.listed = listed
        self.interpret = interpret
        self.quick_move = quick_move or (lambda hand, piece: interpret(hand, [piece]))
        self.narrate = narrate
        self.text = text
