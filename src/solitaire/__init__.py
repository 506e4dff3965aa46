"""Solitaire, by the same rules that run in the page.

>>> game = new("klondike", deal=24, draw=3)
>>> game.play("draw")
>>> load(game.save()).history
['draw']
"""

from ._api import Game, Review, Solution, load, new
from .engine.errors import IllegalMove
from .engine.game import Hint

__all__ = ["Game", "Hint", "IllegalMove", "Review", "Solution", "load", "new"]
