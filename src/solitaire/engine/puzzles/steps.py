"""Which moves count in a puzzle, and when it is over."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove
from ..patience.events import Event
from ..patience.notation import DEAL, HOME, STOCK, STOCK_MOVES, WASTE, write_move

if TYPE_CHECKING:
    from ..game import Game
    from ..patience.position import Position

# A way out that has gained nothing by then has still avoided the trap.
MOST_STEPS = 4


class Effect:
    """What a move does. One that can't lose is harmless, and is neither right nor wrong."""

    def __init__(self, can_lose: bool, is_step: bool, gains: bool) -> None:
        self.can_lose = can_lose
        self.is_step = is_step
        self.gains = gains  # It turns a card, gets cards home or empties a column.

    def solves(self, steps_before: int) -> bool:
        """If it doesn't lose."""
        steps = steps_before + int(self.is_step)
        return steps >= MOST_STEPS or (self.gains and steps > 0)


def effect_of(game: Game, before: Any, move: str, after: Any) -> Effect:
    layout = getattr(before, "layout", None)
    stock = getattr(layout, "stock", None)
    if stock and move in STOCK_MOVES and move != DEAL and stock.recycles is None:
        # Once a card has been taken from a three, the next pass brings up other cards.
        is_shifted = len(before.cards[WASTE]) % stock.draw > 0 and len(before.cards[STOCK]) > 0
        return Effect(is_shifted, False, False)
    if not getattr(layout, "columns", None) or move in STOCK_MOVES:
        is_step = move != game.safe_move(before, "")
        return Effect(is_step, is_step, is_step)
    event = Event(before, move)
    is_safe = event.is_safe() and not (stock and stock.is_spoilt_by(before, event.move))
    is_step = not (is_safe or _can_go_back(game, event, after))
    goal = before.layout.goal.names
    gone_home = sum([len(after.cards[pile]) - len(before.cards[pile]) for pile in goal])
    empties = event.frees_a_column and event.onto is not None
    gains = event.turns_a_card or empties or (gone_home > 0 and (is_step or is_safe))
    return Effect(is_step, is_step, gains)


def _can_go_back(game: Game, event: Event, after: Position) -> bool:
    target = HOME if event.source[0] == HOME else event.source
    try:
        again = game.play(after, write_move(event.target, target, event.move.count))
    except IllegalMove:
        return False
    return bool(again.cards == event.before.cards and again.hidden == event.before.hidden)


def until_solved(game: Game, state: Any, line: list[str]) -> list[str]:
    """As much of a sound line as the player has to find."""
    steps = 0
    for count, move in enumerate(line, 1):
        before, state = state, game.play(state, move)
        effect = effect_of(game, before, move, state)
        if effect.solves(steps):
            return line[:count]
        steps += int(effect.is_step)
    return line
