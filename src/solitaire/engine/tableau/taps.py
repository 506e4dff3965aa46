"""Which moves are so plain that one tap makes them. Each is given as its picks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .notation import SUIT_OF_PILE

if TYPE_CHECKING:
    from ..game import Json, Pick

# The kinds of place, with the best first. One empty place is as good as another of its kind.
_HOME, _OWN_SUIT, _CARD, _CELL, _EMPTY_COLUMN = range(5)


def plain_moves(view: Json) -> list[list[Pick]]:
    """For each card whose best kind of place offers no choice."""
    piles = {pile["name"]: pile for pile in view["piles"]}
    sources = {
        piece["id"]: (pile["name"], piece["card"])
        for pile in view["piles"]
        if pile["free"] and pile["name"] not in SUIT_OF_PILE  # Only on purpose from a foundation.
        for piece in pile["pieces"][-pile["free"] :]
    }
    places: dict[int, list[tuple[tuple[int, int], int, str]]] = {}
    for order, move in enumerate(view["moves"]):
        piece, target = move["picks"][0], move["picks"][-1]
        if piece in sources:
            source, card = sources[piece]
            kind = _kind_of(piles[target], card)
            is_alone = piles[source]["pieces"][0]["id"] == piece and source[0] == target[0]
            # From one empty place to another of its kind gains nothing.
            if piles[target]["pieces"] or not is_alone:
                places.setdefault(piece, []).append((kind, order, target))
    moves: list[list[Pick]] = []
    for piece in sorted(places):
        best, rest = min(places[piece]), sorted(places[piece])[1:]
        if best[0][0] >= _CELL or not rest or rest[0][0] > best[0]:
            moves.append([piece, best[2]])
    return moves


def _kind_of(target: Json, card: str) -> tuple[int, int]:
    """In its own suit, the longer run is the better place."""
    if target["name"] in SUIT_OF_PILE:
        return _HOME, 0
    if not target["pieces"]:
        return _CELL if target["name"][0] == "c" else _EMPTY_COLUMN, 0
    in_suit = target["pieces"][-1]["card"][1] == card[1]
    return (_OWN_SUIT, -target["free"]) if in_suit else (_CARD, 0)


def homeward(view: Json) -> str | None:
    """A move that sends a card home."""
    moves = [each["move"] for each in view["moves"] if each["picks"][-1] in SUIT_OF_PILE]
    return moves[0] if moves else None
