"""The piles that a file describes, and the check that they are a fresh deal of the game."""

import re
from collections import Counter
from typing import Any, NamedTuple

from solitaire.engine.game import Game
from solitaire.engine.words import counted
from solitaire.formats.lines import Card, refusal

FREECELL_COLUMNS = (7, 7, 7, 7, 6, 6, 6, 6)
_MOST_NAMED = 6


class Pile(NamedTuple):
    line: int
    cards: list[Card]


class Board(NamedTuple):
    line: int
    columns: list[Pile]  # Each from its buried card.
    stock: Pile  # First drawn first.


class Layout:
    """What every fresh deal of a game has in common, learnt by dealing one."""

    def __init__(self, game: Game[Any], rules: dict[str, Any]) -> None:
        cards = game.shuffle(1, rules)
        piles = game.view(game.start(cards, rules))["piles"]
        self.title = game.title
        self.deck = Counter(cards.split())
        self.size = self.deck.total()
        # For each column, whether each of its cards is face down.
        self.columns = [
            ["card" not in piece for piece in pile["pieces"]]
            for pile in piles
            if re.fullmatch(r"t\d+", pile["name"])
        ]
        self.heights = [len(column) for column in self.columns]
        self.stock = self.size - sum(self.heights)

    def deal(self, cards: list[Card]) -> Board:
        """Lay out a whole deck that is listed in our order."""
        piles, start = [], 0
        for height in [*self.heights, self.stock]:
            piles.append(Pile(cards[0].line, cards[start : start + height]))
            start += height
        return Board(cards[0].line, piles[:-1], piles[-1])

    def cards_of(self, board: Board) -> str:
        """The board as the game's `cards`, if it is a fresh deal."""
        self._check_columns(board)
        cards = [card for pile in [*board.columns, board.stock] for card in pile.cards]
        self._check_sizes(board, cards)
        self.check_deck(cards)
        self._check_marks(board)
        return " ".join(card.name for card in cards)

    def check_deck(self, cards: list[Card]) -> None:
        if faults := self._deck_faults(cards):
            if len(cards) != self.size:
                faults.insert(0, f"a deal has {self.size} cards, not {len(cards)}")
            lines = [card.line for card in cards]
            raise refusal(min(lines), "; ".join(faults), max(lines))

    def _deck_faults(self, cards: list[Card]) -> list[str]:
        found = Counter(card.name for card in cards)
        if found.items() == self.deck.items():
            return []
        doubled = sorted(found - self.deck)
        missing = sorted(self.deck - found)
        faults = [f"{name} is doubled{_lines_with(name, cards)}" for name in doubled[:_MOST_NAMED]]
        if len(doubled) > _MOST_NAMED:
            faults.append(f"{len(doubled) - _MOST_NAMED} more are doubled")
        if missing:
            more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
            verb = "is" if len(missing) == 1 else "are"
            faults.append(f"{', '.join(missing[:_MOST_NAMED])}{more} {verb} missing")
        return faults

    def _check_columns(self, board: Board) -> None:
        heights = [len(column.cards) for column in board.columns]
        if heights == self.heights:
            return
        if tuple(heights) == FREECELL_COLUMNS:
            raise refusal(board.line, f"this is a FreeCell board, not a {self.title} deal")
        if len(heights) != len(self.heights):
            cause = f"a {self.title} deal has {len(self.heights)} columns, not {len(heights)}"
            raise refusal(board.line, cause)
        if heights[::-1] == self.heights:
            raise refusal(board.line, "the columns are in reverse: list the shortest first")

    def _check_sizes(self, board: Board, cards: list[Card]) -> None:
        names = [f"column {number}" for number in range(1, len(self.heights) + 1)]
        for name, pile, size in zip(
            [*names, "the stock"],
            [*board.columns, board.stock],
            [*self.heights, self.stock],
            strict=True,
        ):
            if len(pile.cards) != size:
                cause = f"{name} has {counted(len(pile.cards), 'card')}, not {size}"
                faults = self._deck_faults(cards) or ["only a fresh deal can be read"]
                raise refusal(pile.line, "; ".join([cause, *faults]))

    def _check_marks(self, board: Board) -> None:
        """A fresh deal needs no face-down marks, but any that it has must all be right."""
        if len({card.face_down for card in board.stock.cards}) > 1:
            raise refusal(board.stock.line, "only part of the stock is marked face down")
        if not any(card.face_down for column in board.columns for card in column.cards):
            return
        for number, (column, marks) in enumerate(zip(board.columns, self.columns, strict=True), 1):
            for card, face_down in zip(column.cards, marks, strict=True):
                if card.face_down != face_down:
                    found, wanted = ("up", "down") if face_down else ("down", "up")
                    raise refusal(
                        card.line,
                        f"{card.name} in column {number} is marked face {found}, "
                        f"but in a fresh deal it is face {wanted}",
                    )


def _lines_with(name: str, cards: list[Card]) -> str:
    """Where a card is, if the deal has more than one line to search."""
    if len({card.line for card in cards}) == 1:
        return ""
    lines = sorted({card.line for card in cards if card.name == name})
    return f" (line {lines[0]})" if len(lines) == 1 else f" (lines {lines[0]} and {lines[1]})"
