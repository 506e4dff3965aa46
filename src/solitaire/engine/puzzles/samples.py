"""Whether a move that loses was wrong, or only unlucky in the cards that are face down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.solver import UNWINNABLE, WINNABLE
from ..shuffle import shuffled

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..patience.position import Position

SAMPLES = 24
# Of the deals that the answer wins, a wrong move loses at least so many, and it wins at most one
# of the others. Between two equal moves, chance does that one time in fifty.
WRONG_COSTS = 8


class Samples:
    """Other deals of the unseen cards, and which of them the answer wins."""

    def __init__(self, verdict: Callable[[Position], str], start: Position, answer: Position):
        self._verdict, self._answer = verdict, answer
        self._pieces = [
            piece for pile, count in start.unseen() for piece in start.ids[pile][:count]
        ]
        cards = [card for pile, count in start.unseen() for card in start.cards[pile][:count]]
        self._cards = tuple(sorted(cards))
        self._found: list[tuple[dict[int, str], bool]] = []

    def _deal(self, number: int) -> tuple[dict[int, str], bool]:
        while len(self._found) <= number:
            deal = dict(zip(self._pieces, shuffled(len(self._found) + 1, self._cards)))
            self._found.append((deal, self._verdict_on(deal, self._answer) == WINNABLE))
        return self._found[number]

    def _verdict_on(self, deal: dict[int, str], position: Position) -> str:
        dealt = position.copy()
        for pile in position.layout.column_names:
            faces = zip(position.ids[pile], position.cards[pile])
            dealt.cards[pile] = tuple([deal.get(piece, card) for piece, card in faces])
        return self._verdict(dealt)

    def answer_wins(self, least: int) -> bool:
        failures = 0
        for number in range(SAMPLES):
            failures += int(not self._deal(number)[1])
            if failures > SAMPLES - least:
                return False
        return True

    def condemn(self, wrong: Position, costs: int = WRONG_COSTS) -> bool:
        """Whether it is clearly worse than the answer."""
        saved = 0
        for number in range(SAMPLES):
            deal, answer_wins = self._deal(number)
            if not answer_wins:
                saved += int(self._verdict_on(deal, wrong) == WINNABLE)
            elif costs:
                costs -= int(self._verdict_on(deal, wrong) == UNWINNABLE)
        return not costs and saved <= 1
