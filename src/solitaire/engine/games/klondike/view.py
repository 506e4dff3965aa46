"""What the player may know of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, SUIT, SUIT_NAMES, SUITS, card_of
from ...words import counted
from .notation import COLUMN_PILES, FOUNDATION_PILES, HOME, STOCK, WASTE, write_move
from .rules import can_recycle, card_moves, stock_move
from .scoring import shown_score
from .speech import say_card_move, say_stock_move

if TYPE_CHECKING:
    from ...game import Json
    from .state import State

_SUIT_RUNS = tuple(tuple(card_of(rank, suit) for rank in range(1, KING + 1)) for suit in range(4))


def score(state: State) -> int | None:
    return shown_score(state.setup.scoring, state.points)


def view(state: State) -> Json:
    return {
        "piles": _piles(state),
        "counters": {
            "score": score(state),
            "stock": len(state.stock),
            "recycles": state.recycles_left(),
        },
        "moves": _moves(state),
    }


def _piles(state: State) -> list[Json]:
    ids = state.setup.ids

    def pile(
        name: str, label: str, cards: tuple[str, ...], down: int, free: int, mark: str
    ) -> Json:
        pieces: list[Json] = [{"id": ids[card]} for card in cards[:down]]
        pieces += [{"id": ids[card], "card": card} for card in cards[down:]]
        return {"name": name, "label": label, "pieces": pieces, "free": free, "mark": mark}

    stock_mark = "recycle" if can_recycle(state) else "spent"
    stock = pile(
        STOCK, "stock", state.stock, len(state.stock), 0, "" if state.stock else stock_mark
    )
    stock["note"] = _stock_note(state)
    piles = [stock, pile(WASTE, "waste", state.waste, 0, min(len(state.waste), 1), "")]
    for suit, top in enumerate(state.homes):
        label, cards = SUIT_NAMES[suit] + " foundation", _SUIT_RUNS[suit][:top]
        piles.append(pile(FOUNDATION_PILES[suit], label, cards, 0, min(top, 1), SUITS[suit]))
    for column, cards in enumerate(state.columns):
        label, down = f"column {column + 1}", state.face_down[column]
        piles.append(pile(COLUMN_PILES[column], label, cards, down, len(cards) - down, "K"))
    return piles


def _stock_note(state: State) -> str:
    left = state.recycles_left()
    recycles = "unlimited recycles" if left is None else counted(left, "recycle") + " left"
    if state.stock:
        return counted(len(state.stock), "card") + ", " + recycles
    return "empty, " + recycles if can_recycle(state) else "spent"


def _moves(state: State) -> list[Json]:
    moves = [
        {
            "move": write_move(source, target, count),
            "picks": [
                state.setup.ids[card],
                FOUNDATION_PILES[SUIT[card]] if target == HOME else target,
            ],
            "say": say_card_move(state, card, target, count),
        }
        for card, source, target, count in card_moves(state)
    ]
    turn = stock_move(state)
    if turn:
        moves.append({"move": turn, "picks": [STOCK], "say": say_stock_move(turn)})
    return moves
