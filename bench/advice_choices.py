"""Advice that is one choice in Klondike. Each piece tests two moves: the advised, and the other.

A test looks only at cards that the player can see.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from solitaire.engine.cards import KING, RANK
from solitaire.engine.patience.events import Event
from solitaire.engine.patience.notation import DRAW, HOME, RECYCLE, WASTE
from solitaire.engine.patience.position import Position

Rules = dict[str, Any]


def events_in(position: Position) -> list[Event]:
    moves = position.layout.moves(position)
    return [Event(position, move.written()) for move in moves if move.source[0] != HOME]


def after(event: Event) -> Position:
    return event.before.moved(event.move)


def hides(event: Event) -> int:
    """How many face-down cards its column has."""
    return event.before.hidden.get(event.source, 0)


def are_rivals(one: Event, other: Event) -> bool:
    """They both want the same card to build on."""
    return one.onto is not None and one.onto == other.onto and one.piece != other.piece


def covering(position: Position, rank: int) -> list[str]:
    """The cards of this rank that lie right on hidden ones."""
    cards = [position.face_up(pile)[0] for pile, count in position.hidden.items() if count]
    return [card for card in cards if RANK[card] == rank]


def has_one_gap(position: Position) -> bool:
    return position.columns().count(()) == 1


def column_before_waste(good: Event, bad: Event) -> bool:
    return are_rivals(good, bad) and good.turns_a_card and bad.source == WASTE


def turn_before_emptying(good: Event, bad: Event) -> bool:
    is_idle = bad.frees_a_column and not covering(bad.before, KING)
    return are_rivals(good, bad) and good.turns_a_card and is_idle


def deepest_first(good: Event, bad: Event) -> bool:
    both_turn = good.turns_a_card and bad.turns_a_card
    return are_rivals(good, bad) and both_turn and hides(good) >= hides(bad) + 2


def king_that_turns(good: Event, bad: Event) -> bool:
    both_fill = good.fills_a_column and bad.fills_a_column and has_one_gap(good.before)
    return both_fill and good.turns_a_card and bad.source == WASTE


def from_the_waste(event: Event) -> bool:
    return event.source == WASTE


def is_awaited(event: Event) -> bool:
    """It comes from the waste, and a card can then be turned by building on it."""
    sequels = events_in(after(event)) if from_the_waste(event) else []
    return any(each.onto == event.piece and each.turns_a_card for each in sequels)


@dataclass(frozen=True)
class Advice:
    game: str
    rules: Rules
    lesson: str
    words: str
    # Of two moves of cards, or else of one, which is then set against the `stock`'s move.
    test: Callable[..., bool]
    stock: str = ""

    def choices(self, position: Position) -> Iterator[tuple[str, str]]:
        events = events_in(position)
        if not self.stock:
            pairs = ((good, bad) for good in events for bad in events if self.test(good, bad))
            yield from ((good.move.written(), bad.move.written()) for good, bad in pairs)
        elif position.layout.stock.next_move(position) == self.stock:
            yield from ((good.move.written(), self.stock) for good in events if self.test(good))


ADVICE = (
    Advice("klondike", {}, "turn-first", "turn a card, not play its twin", column_before_waste),
    Advice("klondike", {}, "turn-first", "turn a card, not make an idle gap", turn_before_emptying),
    Advice("klondike", {}, "deepest", "the deeper of two piles", deepest_first),
    Advice("klondike", {}, "which-king", "the king that turns a card", king_that_turns),
    Advice("klondike", {"recycles": 0}, "one-pass", "play a needed card", is_awaited, DRAW),
    Advice("klondike", {"recycles": 1}, "recycle", "play before it", from_the_waste, RECYCLE),
)
