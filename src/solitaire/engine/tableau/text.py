"""Piles as plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import card_of

if TYPE_CHECKING:
    from collections.abc import Sequence

FACE_DOWN = "##"
EMPTY = "--"


def foundations_text(homes: tuple[int, ...]) -> str:
    tops = [card_of(rank, suit) if rank else EMPTY for suit, rank in enumerate(homes)]
    return "Foundations: " + " ".join(tops)


def columns_text(columns: Sequence[tuple[str, ...]], face_down: Sequence[int]) -> str:
    """Side by side, under their names."""
    shown = [
        (f"t{place + 1}",) + ((FACE_DOWN,) * down + cards[down:] or (EMPTY,))
        for place, (cards, down) in enumerate(zip(columns, face_down))
    ]
    return "\n".join(
        "  ".join(cards[row] if row < len(cards) else "  " for cards in shown).rstrip()
        for row in range(max(len(cards) for cards in shown))
    )
