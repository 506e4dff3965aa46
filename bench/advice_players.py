"""Simple players made of the lessons' advice.

Each piece of advice adds to a move's merit or takes from it, and chance settles the rest. A player
looks no further than its next move, and never comes back to a position.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from solitaire.engine.cards import RANK
from solitaire.engine.games import find_game
from solitaire.engine.history import begin
from solitaire.engine.patience.notation import CELL, COLUMN, HOME, WASTE, Move
from solitaire.engine.patience.picks import is_idle
from solitaire.engine.patience.position import Position

MOST_MOVES = 1000
NEVER = -100.0

Merit = Callable[[Position, Move], float]


def under(position: Position, move: Move) -> tuple[str, ...]:
    """The face-up cards that a move leaves in its column."""
    return position.face_up(move.source)[: -move.count] if move.source[0] == COLUMN else ()


def cards_left(position: Position, move: Move) -> int:
    return len(position.cards[move.source]) - move.count


def fills_a_column(position: Position, move: Move) -> bool:
    return move.target[0] == COLUMN and not position.cards[move.target]


def is_built(position: Position, move: Move) -> bool:
    """It already lies on a card that it could be put on."""
    below = under(position, move)
    return bool(below) and move.card in position.layout.columns.builders[below[-1]]


# Klondike


def klondike_instinct(position: Position, move: Move) -> float:
    """Turn a card if it can, and otherwise play whatever fits."""
    if move.source[0] == HOME or (under(position, move) and not move.goes_home):
        return NEVER
    hidden = 0 if under(position, move) else position.hidden.get(move.source, 0)
    return 20 + hidden if hidden else 10


def is_awaited(position: Position, card: str) -> bool:
    """A card that lies right on hidden ones could go on it."""
    covers = {position.face_up(pile)[0] for pile, count in position.hidden.items() if count}
    return not covers.isdisjoint(position.layout.columns.builders[card])


def wait(position: Position, move: Move) -> float:
    builds = move.source == WASTE and not move.goes_home
    return -15 * (builds and not is_awaited(position, move.card))


def take_back(position: Position, move: Move) -> float:
    return 15 - NEVER if move.source[0] == HOME and is_awaited(position, move.card) else 0


# FreeCell


def nearness(position: Position, cards: tuple[str, ...]) -> float:
    """How near the top of some cards is one that can go home."""
    depths = [
        len(cards) - place
        for place, card in enumerate(cards)
        if RANK[card] == len(position.cards["f" + card[1]]) + 1
    ]
    return 1 / min(depths) if depths else 0


def freecell_instinct(position: Position, move: Move) -> float:
    """Send cards home, and don't shift one from a card to its twin."""
    return 12 * move.goes_home - 8 * (is_built(position, move) and not move.goes_home)


def dig(position: Position, move: Move) -> float:
    return 8 * nearness(position, under(position, move))


def keep_cells(_: Position, move: Move) -> float:
    return 6 * ((move.source[0] == CELL) - (move.target[0] == CELL))


def win_a_column(position: Position, move: Move) -> float:
    """The nearer a column is to empty, the sooner its cards move."""
    return 6 / (1 + cards_left(position, move)) if move.source[0] == COLUMN else 0


def keep_level(position: Position, move: Move) -> float:
    is_ahead = RANK[move.card] > 2 + min(position.layout.foundations.heights(position))
    return -13 * (move.goes_home and move.source[0] == COLUMN and is_ahead)


# Spider


def is_in_suit(position: Position, move: Move) -> bool:
    return (position.top(move.target) or "  ")[1] == move.card[1]


def splits_a_run(position: Position, move: Move) -> bool:
    return move.count < position.layout.columns.free(position, move.source)


def spider_instinct(position: Position, move: Move) -> float:
    """Build, or else fill a column. A card that is built on another stays there."""
    if fills_a_column(position, move):
        return 10 if under(position, move) else 22
    return NEVER if is_built(position, move) else 30 + 12 / (1 + cards_left(position, move))


def in_suit(position: Position, move: Move) -> float:
    return 12 * is_in_suit(position, move)


def tidy(position: Position, move: Move) -> float:
    """Before a deal, move a card from another suit to its own."""
    joins = is_built(position, move) and is_in_suit(position, move)
    return 30 - NEVER if joins and not splits_a_run(position, move) else 0


def whole_runs(position: Position, move: Move) -> float:
    return -20 * (fills_a_column(position, move) and splits_a_run(position, move))


@dataclass(frozen=True)
class Player:
    game: str
    rules: dict[str, Any]
    instinct: Merit
    # By the lesson that teaches each.
    advice: dict[str, Merit]

    def wins(self, deal: int, without: str = "") -> bool:
        game, luck = find_game(self.game), Random(deal)
        merits = [self.instinct, *(each for name, each in self.advice.items() if name != without)]
        position: Position = begin(game, self.rules, deal, None).state
        seen, draws = {key_of(position)}, 0
        for _ in range(MOST_MOVES):
            # A move of no merit waits until a whole pass through the stock has brought nothing.
            passes = draws // (len(position.talon()) + 1) if WASTE in position.cards else 1
            least = NEVER / 2 if passes else 0
            move = game.safe_move(position, "") or best_move(position, merits, least, seen, luck)
            draws = 0 if move else draws + 1
            move = move or (stock_move(position) if passes < 2 else None)
            if not move:
                break
            position = game.play(position, move)
            seen.add(key_of(position))
        return position.layout.goal.is_won(position)


def best_move(
    position: Position, merits: list[Merit], least: float, seen: set[object], luck: Random
) -> str | None:
    # One empty place is as good as another of its kind.
    moves = {
        (move.source, move.count, position.top(move.target) or move.target[0]): move
        for move in position.layout.moves(position)
        if not is_idle(position, move)
    }
    rated = [
        (sum(merit(position, move) for merit in merits) + 3 * luck.random(), move)
        for move in moves.values()
    ]
    for merit, move in sorted(rated, key=lambda each: -each[0]):
        if merit > least and key_of(position.moved(move)) not in seen:
            return move.written()
    return None


def stock_move(position: Position) -> str | None:
    stock = position.layout.stock
    return stock.next_move(position) if stock else None


def key_of(position: Position) -> object:
    return *sorted(position.columns()), position.cards.get(WASTE)


PLAYERS = (
    Player("klondike", {}, klondike_instinct, {"hold-back": wait, "take-back": take_back}),
    Player(
        "freecell",
        {},
        freecell_instinct,
        {"dig": dig, "cells": keep_cells, "empty-column": win_a_column, "hold-back": keep_level},
    ),
    Player(
        "spider",
        {"suits": 2},
        spider_instinct,
        {"in-suit": in_suit, "deal-last": tidy, "whole-runs": whole_runs},
    ),
)
