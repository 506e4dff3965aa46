"""What the moves of a line do to the cards. Faces may repeat, so it speaks of pieces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.hints import SOON
from .notation import CELL, COLUMN, HOME, STOCK_MOVES

if TYPE_CHECKING:
    from .notation import Move
    from .pile_game import PileGame
    from .position import Position


class Event:
    """A move of cards. What it lands on and what it uncovers are pieces, or None."""

    def __init__(self, position: Position, text: str, moves: int = 1) -> None:
        move = self.move = position.layout.read(position, text)
        self.before = position
        self.moves = moves  # Its number in the line.
        self.card, self.source, self.target = move.card, move.source, move.target
        lifted, below = position.ids[move.source], position.ids[move.target]
        left = () if move.source[0] == HOME else lifted[: -move.count]
        self.piece = lifted[-move.count]
        self.onto = below[-1] if below and not move.goes_home else None
        self.uncovers = left[-1] if left else None
        self.goes_home = move.goes_home
        self.turns_a_card = 0 < len(left) == position.hidden.get(move.source)
        self.fills_a_cell, self.frees_a_cell = move.target[0] == CELL, move.source[0] == CELL
        self.fills_a_column = move.target[0] == COLUMN and not below
        self.frees_a_column = move.source[0] == COLUMN and not left

    def is_safe(self) -> bool:
        """Whether it sends home a card that no other could need."""
        home = self.before.layout.foundations
        return bool(home and self.goes_home and home.is_safe(self.before, self.card))

    def completed(self) -> Move | None:
        """The run that then leaves, where whole suits do."""
        return self.before.layout.goal.sequel(self.before.moved(self.move))

    def follows_home(self, earlier: Event) -> bool:
        below = self.before.ids[self.target][-1:]
        return self.goes_home and earlier.goes_home and below == (earlier.piece,)


def events_of(game: PileGame, position: Position, line: list[str]) -> list[Event]:
    events = []
    for count, move in enumerate(line, 1):
        if move not in STOCK_MOVES:
            events.append(Event(position, move, count))
        position = game.play(position, move)
    return events


def soon(line: list[str]) -> list[str]:
    """As much of it as a reason may promise. A run of draws counts as one move."""
    steps = 0
    for place in range(1, len(line)):
        steps += int(line[place] not in STOCK_MOVES or line[place - 1] not in STOCK_MOVES)
        if steps > SOON:
            return line[:place]
    return line


def next_use(piece: int | None, later: list[Event]) -> Event | None:
    """The first move that lifts this card, or puts another on it."""
    uses = [each for each in later if piece is not None and piece in (each.piece, each.onto)]
    return uses[0] if uses else None


def helped_by(first: Event, later: list[Event]) -> list[Event]:
    """The moves that use a pile which this one has changed, or which such a move has."""
    found, changed = [], [first.source, first.target]
    for each in later:
        if each.source in changed or each.target in changed:
            found.append(each)
            changed += [each.source, each.target]
    return found


def seen_faces(position: Position, hindsight: bool = False) -> dict[int | None, str]:
    """The card of each piece that the player has seen. No reason may name another."""
    unseen = {} if hindsight else dict(position.unseen())
    faces: dict[int | None, str] = {}
    for pile, cards in position.cards.items():
        start = unseen.get(pile, 0)
        faces.update(dict(zip(position.ids[pile][start:], cards[start:])))
    return faces
