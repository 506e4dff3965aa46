"""The parts of any game's view. docs/python.md describes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .game import Json


def pile(
    name: str, label: str, ids: Sequence[int], face_up: Sequence[str], free: int, mark: str = ""
) -> Json:
    """`face_up` are the faces of the last pieces. The others lie face down."""
    down = len(ids) - len(face_up)
    pieces: list[Json] = [{"id": piece} for piece in ids[:down]]
    pieces += [{"id": piece, "card": card} for piece, card in zip(ids[down:], face_up)]
    return {"name": name, "label": label, "pieces": pieces, "free": free, "mark": mark}


def button(name: str, label: str, shy: bool = False) -> Json:
    """Its name is a move's last pick. A shy one shows only once the pieces held make a move."""
    return {"name": name, "label": label, "shy": shy}


def sign(name: str, title: str, text: str = "", lit: bool = False) -> Json:
    """Words that lie on the table."""
    return {"name": name, "title": title, "text": text, "lit": lit}
