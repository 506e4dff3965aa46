"""What stays the same all game, where no two cards are alike."""

from __future__ import annotations


class Setup:
    def __init__(self, cards: list[str]) -> None:
        self.cards = cards
        # A card's id is its place in the deal, which says nothing of its face.
        self.ids = {card: place for place, card in enumerate(cards)}
