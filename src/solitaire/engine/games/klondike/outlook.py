"""What can still be done without turning a card or playing from the waste, and so what is stuck.

Two cards of one rank and colour are twins. Whatever lies on one can hop to the other when that is
bare, and back again, so the search here leaves out what lies on what. It counts, for each rank
and colour, the cards that are bare. That makes it small enough to run after every move.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, IS_RED, KING, RANK, SUIT, card_of
from ...game import PLAYING, STUCK, WON
from ...tableau.building import can_go_home, is_safe_home, replaced
from ...tableau.notation import HOME, write_move
from .rules import card_moves, is_won
from .state import COLUMNS

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .state import State

    Step = tuple[str, bool]  # A card, and whether it goes home or else to a column.

_KIND = {card: RANK[card] * 2 + IS_RED[card] for card in DECK}
_EMPTY_COLUMN = 0  # The kind of place that a king needs.
_KIND_NEEDED = {
    card: _EMPTY_COLUMN if RANK[card] == KING else (RANK[card] + 1) * 2 + (not IS_RED[card])
    for card in DECK
}


class Prospect:
    """One arrangement that the face-up cards can reach."""

    def __init__(
        self,
        in_play: set[str],  # The cards that are face up in a column, or home.
        covers: list[str],  # The cards that lie directly on a face-down one.
        homes: tuple[int, ...],
        footings: tuple[str, ...],  # The face-up cards at the very bottom of a column, sorted.
        first_step: Step | None,
    ) -> None:
        self.in_play = in_play
        self.covers = covers
        self.homes = homes
        self.footings = footings
        self.first_step = first_step
        bare = [0] * (2 * KING + 2)
        bare[_EMPTY_COLUMN] = COLUMNS - len(covers) - len(footings)
        for card in in_play:
            if RANK[card] > homes[SUIT[card]]:
                bare[_KIND[card]] += 1
                if card not in covers and card not in footings:
                    bare[_KIND_NEEDED[card]] -= 1
        self._bare = bare

    def has_place_for(self, card: str) -> bool:
        return self._bare[_KIND_NEEDED[card]] > 0

    def can_send_home(self, card: str) -> bool:
        """For a card in a column, which must be bare or have a bare twin."""
        return can_go_home(self.homes, card) and self._bare[_KIND[card]] > 0

    def turning_step(self) -> Step | None:
        for card in self.covers:
            if self.has_place_for(card) or self.can_send_home(card):
                return card, not self.has_place_for(card)
        return None

    def can_play_any(self, waste_cards: list[str]) -> bool:
        return any(
            self.has_place_for(card) or can_go_home(self.homes, card) for card in waste_cards
        )

    def steps(self, take_back: bool) -> Iterator[tuple[Step, tuple[int, ...], tuple[str, ...]]]:
        """Each step that turns no card, with the foundations and footings that it leaves."""
        homes, footings = self.homes, self.footings
        for suit, rank in enumerate(homes):
            card = card_of(rank + 1, suit) if rank < KING else ""
            if card in self.in_play and card not in self.covers and self.can_send_home(card):
                yield (card, True), replaced(homes, suit, rank + 1), _without(footings, card)
        for card in footings:
            if RANK[card] != KING and self.has_place_for(card):
                yield (card, False), homes, _without(footings, card)
        for suit, rank in enumerate(homes if take_back else ()):
            card = card_of(rank, suit) if rank else ""
            if card and self.has_place_for(card) and not is_safe_home(homes, card):
                grown = tuple(sorted(footings + (card,))) if rank == KING else footings
                yield (card, False), replaced(homes, suit, rank - 1), grown


def _without(cards: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(card for card in cards if card != gone)


def prospects(state: State, take_back: bool) -> Iterator[Prospect]:
    """Every arrangement within reach, nearest first, beginning with the present one."""
    in_play: set[str] = set()
    covers, bottoms = [], []
    for column, face_down in zip(state.columns, state.face_down):
        in_play.update(column[face_down:])
        if face_down:
            covers.append(column[face_down])
        elif column:
            bottoms.append(column[0])
    for suit, top in enumerate(state.homes):
        in_play.update([card_of(rank, suit) for rank in range(1, top + 1)])
    start = (state.homes, tuple(sorted(bottoms)))
    queue: list[tuple[tuple[int, ...], tuple[str, ...], Step | None]] = [(start[0], start[1], None)]
    seen = {start}
    for homes, footings, first_step in queue:
        prospect = Prospect(in_play, covers, homes, footings, first_step)
        yield prospect
        for step, next_homes, next_footings in prospect.steps(take_back):
            if (next_homes, next_footings) not in seen:
                seen.add((next_homes, next_footings))
                queue.append((next_homes, next_footings, first_step or step))


def move_towards(state: State, step: Step) -> str:
    """The move that makes a step, or that first hops what covers its card over to the twin."""
    card, goes_home = step
    for column in state.columns:
        if goes_home and card in column[:-1]:
            card, goes_home = column[column.index(card) + 1], False
    return next(
        write_move(source, target, count)
        for moved, source, target, count in card_moves(state)
        if moved == card and (target == HOME) == goes_home
    )


def reachable_waste_cards(state: State) -> list[str]:
    """The cards that drawing and recycling alone can bring to the top of the waste."""
    draw = state.setup.draw
    cards = list(state.waste[-1:]) + _tops_of_pass(state.stock, draw)
    if state.recycles_left() != 0:
        cards += _tops_of_pass(state.waste + state.stock, draw)
    return cards


def _tops_of_pass(stock: tuple[str, ...], draw: int) -> list[str]:
    return [stock[place] for place in range(draw - 1, len(stock) - 1, draw)] + list(stock[-1:])


def stock_turned_through(state: State) -> bool:
    return state.recycled > 0 or not state.stock


def status(state: State) -> str:
    if is_won(state):
        return WON
    if not stock_turned_through(state):
        return PLAYING
    waste_cards = reachable_waste_cards(state)
    home_now = sum(state.homes)
    for prospect in prospects(state, take_back=True):
        gains = sum(prospect.homes) > home_now
        if gains or prospect.turning_step() or prospect.can_play_any(waste_cards):
            return PLAYING
    return STUCK
