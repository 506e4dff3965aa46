"""Each game's coach in the second engine, joined to the page's kernel."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .. import searching
from ..coach import Coach
from ..games import find_game

if TYPE_CHECKING:
    from collections.abc import Callable

_coaches: dict[str, Coach] = {}


def connect(kernel: Callable[[str], str]) -> None:
    """The page's kernel takes and gives JSON."""

    def search(request: list[int], nodes: int) -> tuple[int, int, list[int]]:
        verdict, spent, answer = json.loads(kernel(json.dumps([request, nodes])))
        return verdict, spent, answer

    searching.connect(search)
    _coaches.clear()


def coach_for(game: str) -> Coach:
    if game not in _coaches:
        _coaches[game] = Coach(find_game(game), searching.search)
    return _coaches[game]
