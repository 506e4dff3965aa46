"""Hearts, for the expert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import DECK, SUIT
from ...match.expert import UNSEEN, Expert
from ...words import say
from . import GAME, moon, reasons
from .rules import HEIGHT, PASS_SIZE

if TYPE_CHECKING:
    from ...match.expert import Weighed
    from ...words import Message
    from .rules import HeartsHand
    from .sight import Sight

# A moon is the plan once it comes off so often, and is feared if a move makes it this likelier.
MOON_IN_SIGHT = 0.3
MOON_FEARED = 0.08


class HeartsExpert(Expert):
    number = 0
    nodes = 400_000
    codes = {card: 16 * SUIT[card] + HEIGHT[card] - 2 for card in DECK}  # noqa: RUF012
    rules = (("jack", "yes"), ("queen", "yes"))
    events = ("trick", "queen", "jack", "moon", "their-moon", "clean")
    welcome = ("jack", "moon", "clean")
    least_cost = 1

    def opening(self, dealt: HeartsHand) -> int:
        return dealt.direction

    def steps(self, move: str) -> list[int]:
        return [self.codes[card] for card in move.split("+")]

    def steps_seen(self, hand: HeartsHand, seat: int, move: str) -> list[int]:
        if hand.is_passing:
            return []
        is_secret = "+" in move and seat not in (hand.turn, hand.passer_to(hand.turn))
        return [UNSEEN] * PASS_SIZE if is_secret else self.steps(move)

    def reason(self, sight: Sight, best: Weighed, others: list[Weighed]) -> Message:
        shooter, feared = moon.sole_taker(sight), best.events["their-moon"] + MOON_FEARED
        if len(sight.legal) != 1 and best.events["moon"] > MOON_IN_SIGHT:
            return reasons.for_moon(sight)
        if shooter and any(other.events["their-moon"] > feared for other in others):
            return say("hearts-guards-moon", seat=sight.seats[shooter])
        return reasons.for_move(sight, best.move)

    def say_odds(self, event: str, better: int, yours: int) -> Message:
        return say("hearts-odds", event=event, better=better, yours=yours)


EXPERT = HeartsExpert(GAME)
