"""Each game's coach in the second engine, joined to the page's kernel."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..coach import Coach
from ..games import find_game

if TYPE_CHECKING:
    from collections.abc import Callable

_hosts: list[Callable[[str], str]] = []
_coaches: dict[str, Coach] = {}


def connect(kernel: Callable[[str], str]) -> None:
    """The page's kernel takes and gives JSON."""
    _hosts[:] = [kernel]
    _coaches.clear()


def coach_for(game: str) -> Coach:
    if game not in _coaches:
        _coaches[game] = Coach(find_game(game), _search)
    return _coaches[game]


def _search(request: list[int], nodes: int) -> tuple[int, int, list[int]]:
    verdict, spent, answer = json.loads(_hosts[0](json.dumps([request, nodes])))
    return verdict, spent, answer
