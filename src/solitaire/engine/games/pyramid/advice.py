"""Ordinary good play, from the cards that the player has seen.

Following `hint` can't loop, as no move of Pyramid can be reversed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK
from ...game import PLAYING, Hint
from ...tableau.stock import DRAW
from .notation import write_move
from .outlook import has_partner, status, stranded_card, unseen_cards
from .rules import COVERED_BY, is_won, removals, stock_move, uncovered, without
from .speech import named

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .state import State


def hint(state: State) -> Hint | None:
    """None when the game is won or stuck."""
    if status(state) != PLAYING:
        return None
    choices = best_first(state, removals(state))
    useful = [cards for cards in choices if len(cards) == 1 or from_pyramid(state, cards)]
    if useful and not strands(state, useful[0]):
        return Hint(write_move(useful[0]), what_it_does(state, useful[0]))
    # A pair that strands a card waits for as long as the stock may bring something better.
    turn = stock_move(state)
    coming = state.stock[1:] + (state.waste[:-1] if state.recycles else ())
    if turn and any(has_partner(card, coming) for card in uncovered(state)):
        unseen = turn == DRAW and unseen_cards(state)
        return Hint(turn, "shows a card that you haven't seen" if unseen else "leads to a pair")
    if useful:
        return Hint(write_move(useful[0]), what_it_does(state, useful[0]))
    move = write_move(choices[0]) if choices else DRAW
    return Hint(move, "leads to a card that is buried in the waste")


def safe_move(state: State, _last_move: str) -> str | None:
    kings = [cards[0] for cards in removals(state) if len(cards) == 1]
    return kings[0] if kings else None


def best_first(state: State, choices: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Kings, and then the pairs that strand no card and do most for the pyramid."""

    def merit(cards: tuple[str, ...]) -> tuple[int, int, int, int, tuple[str, ...]]:
        gains = -from_pyramid(state, cards), -len(uncovered_by(state, cards))
        return len(cards), int(strands(state, cards) is not None), gains[0], gains[1], cards

    return sorted(choices, key=merit)


def from_pyramid(state: State, cards: Sequence[str]) -> int:
    return len([card for card in cards if card in state.pyramid])


def uncovered_by(state: State, cards: Sequence[str]) -> list[str]:
    before = uncovered(state)
    return [card for card in uncovered(without(state, cards)) if card not in before]


def strands(state: State, cards: Sequence[str]) -> str | None:
    """A card that removing these would leave short of a partner, where none was before."""
    rank = RANK[cards[0]]
    if len(cards) == 1 or stranded_card(state, rank):
        return None
    return stranded_card(without(state, cards), rank)


def what_it_does(state: State, cards: Sequence[str]) -> str:
    """Completes "This …"."""
    if is_won(without(state, cards)):
        return "clears the pyramid"
    opened = uncovered_by(state, cards)
    if opened:
        return "uncovers " + named(opened)
    places = [state.setup.ids[card] for card in cards]
    for card, covers in zip(state.pyramid, COVERED_BY):
        if any(place in covers for place in places):
            return "helps to uncover the " + NAME[card]
    if len(cards) == 1:
        return "is safe, as no card needs a king"
    return "thins out the stock and the waste"
