"""What the coach needs to know about Pyramid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards import DECK, KING, RANK
from ....patience.coaching import NO_CARD, PatienceCoaching, number_in, numbers
from ....patience.notation import DRAW, STOCK_MOVES, WASTE
from ....words import say
from .. import GAME
from ..advice import from_pyramid, strands
from ..pairs import PYRAMID, in_pyramid, open_cards, uncovered, write
from . import reasons
from .harm import harm_of

if TYPE_CHECKING:
    from ....coach.coaching import Line, Reason
    from ....patience.position import Position
    from ....words import Message


class PyramidCoaching(PatienceCoaching):
    number = 3
    brief_nodes = 300_000
    most_nodes = 5_000_000
    habits = (
        ("needless-pair", say("pyramid-needless-pair")),
        ("spent-spare", say("pyramid-spent-spare")),
        ("wrong-twin", say("pyramid-wrong-twin")),
        ("stranded-card", say("pyramid-stranded-card")),
        ("overlooked-pair", say("pyramid-overlooked-pair")),
    )

    def position(self, position: Position) -> list[int]:
        """As kernel/pyramid/layout.c reads it."""
        found, talon = [position.layout.stock.recycles_left(position) or 0], position.talon()
        found += [number_in(position, pile) for pile in PYRAMID.names]
        return found + [len(position.cards[WASTE]), len(talon)] + numbers(talon)

    def spell_out(self, line: Line, steps: list[int]) -> None:
        """A step is the two cards of a pair. The kernel leaves out the draws, and kings."""
        if steps == [NO_CARD]:
            line.play(DRAW)
            return
        pairs = [(DECK[steps[at]], DECK[steps[at + 1]]) for at in range(0, len(steps), 2)]
        while pairs:
            line.play(_towards(line.state, pairs))
        # Only a line that wins goes on to its last kings: advice must stop at the next card shown.
        left = [card for pile in PYRAMID.names for card in line.state.cards[pile]]
        for king in left[::-1] if all(RANK[card] == KING for card in left) else ():
            line.play(king)

    def grade_bounds(self, position: Position) -> tuple[int, int]:
        return 5, 30

    def explain(self, position: Position, line: list[str]) -> Reason:
        return reasons.explain(position, line)

    def harm(
        self, position: Position, move: str, better: list[str], hindsight: bool = False
    ) -> Message | None:
        return harm_of(position, move, better, hindsight)

    def habit_of(self, position: Position, move: str, better: list[str]) -> str | None:
        if move in STOCK_MOVES:
            return None if better[0] in STOCK_MOVES else "overlooked-pair"
        cards, partners, places = move.split("+"), reasons.partners_in(better), in_pyramid(position)
        taken = from_pyramid(position, cards)
        # Each card that the better line gives to another card, one of the pyramid.
        wanted = [
            card for card in cards if partners.get(card) in places and partners[card] not in cards
        ]
        if wanted and not taken:
            return "needless-pair"
        for card in wanted:
            if partners[card] in uncovered(position):
                return "spent-spare" if taken == 1 and card in places else "wrong-twin"
        return "stranded-card" if strands(position, cards) else None


def _towards(position: Position, pairs: list[tuple[str, str]]) -> str:
    """A king, or the next pair, which is taken off the list, or else a draw towards it."""
    cards = open_cards(position)
    for card in cards:
        if RANK[card] == KING:
            return card
    if pairs[0][0] in cards and pairs[0][1] in cards:
        return write(pairs.pop(0))
    return position.layout.stock.tapped(position)


COACHING = PyramidCoaching(GAME)
