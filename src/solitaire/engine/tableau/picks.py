"""What a touch means, wherever there are columns."""

from __future__ import annotations

from ..cards import NAME, RANK, SUIT
from ..errors import IllegalMove
from .notation import FOUNDATION_PILES, HOME, SUIT_OF_PILE


def target_named(pile: str) -> str:
    """Any foundation will do: the card finds its own."""
    return HOME if pile in SUIT_OF_PILE else pile


def find_card(
    card: str, names: tuple[str, ...], piles: tuple[tuple[str, ...], ...], homes: tuple[int, ...]
) -> tuple[str, int]:
    """A card's pile, and how many cards it is from the top, counting itself."""
    for name, cards in zip(names, piles):
        if card in cards:
            return name, len(cards) - cards.index(card)
    return FOUNDATION_PILES[SUIT[card]], homes[SUIT[card]] - RANK[card] + 1


def steps_right(source: str, target: str, columns: dict[str, int]) -> int:
    """Of equal columns a tap chooses the next to the right, so that more taps try the others."""
    return (columns.get(target, 0) - columns.get(source, -1) - 1) % len(columns)


def first_choice(card: str, choices: list[tuple[int, int, str]]) -> str:
    """Of targets, each after its merit and its steps to the right, with the least first."""
    if not choices:
        raise IllegalMove(f"The {NAME[card]} has nowhere to go")
    return min(choices)[-1]


def needs_a_place(card: str) -> IllegalMove:
    return IllegalMove(f"Choose a place for the {NAME[card]}")
