"""High or Low: call whether the next card is higher or lower. Aces are high, and suits don't count.

A right call adds one to the streak. An equal rank keeps the streak as it is. A wrong call ends the
run, and getting through the deck wins.
"""

from __future__ import annotations

from ...cards import ACE, KING, RANK
from ...errors import IllegalMove, quoted
from ...game import LOST, PLAYING, WON

HIGHER = "higher"
LOWER = "lower"


class State:
    def __init__(self, cards: tuple[str, ...], turned: int, streak: int, wrong: bool) -> None:
        self.cards = cards
        self.turned = turned  # How many are face up.
        self.streak = streak
        self.wrong = wrong

    @property
    def seen(self) -> tuple[str, ...]:
        return self.cards[: self.turned]


def start(cards: str, _rules: object) -> State:
    return State(tuple(cards.split()), 1, 0, False)


def height(card: str) -> int:
    return KING + 1 if RANK[card] == ACE else RANK[card]


def status(state: State) -> str:
    return LOST if state.wrong else WON if state.turned == len(state.cards) else PLAYING


def legal_moves(state: State) -> list[str]:
    return [HIGHER, LOWER] if status(state) == PLAYING else []


def play(state: State, call: str) -> State:
    if call not in (HIGHER, LOWER):
        raise IllegalMove(f"{quoted(call)} is not a call: say higher or lower")
    if status(state) != PLAYING:
        raise IllegalMove("The run is over")
    rise = height(state.cards[state.turned]) - height(state.seen[-1])
    margin = rise if call == HIGHER else -rise
    return State(state.cards, state.turned + 1, state.streak + (margin > 0), margin < 0)
