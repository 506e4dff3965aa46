"""The registry of games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import Refusal, quote
from ..words import say

if TYPE_CHECKING:
    from ..game import Game

NAMES = (
    "klondike",
    "freecell",
    "spider",
    "pyramid",
    "mahjong",
    "peg",
    "high-low",
    "hearts",
    "gin-rummy",
    "crazy-eights",
    "tripeaks",
    "golf",
    "black-hole",
    "yukon",
    "russian",
    "easthaven",
    "canfield",
    "forty-thieves",
    "bakers-game",
    "eight-off",
    "seahaven-towers",
    "beleaguered-castle",
    "bakers-dozen",
    "spiderette",
    "simple-simon",
    "scorpion",
)
DEFAULT = NAMES[0]
# What the names of games, rules and their values are made of, in any release.
IN_NAMES = "abcdefghijklmnopqrstuvwxyz0123456789-"
# Of all the games, so that a link can be read before any game's code has been fetched.
RULE_NAMES = (
    "draw",
    "recycles",
    "scoring",
    "suits",
    "cells",
    "layout",
    "board",
    "level",
    "players",
    "gaps",
    "lift",
    "wrap",
    "faces",
)
# Apps use such names for fields of their own, so a link means one only in a game that has it.
HOUSE_RULES = ("goal", "jack", "queen", "oklahoma", "drawing", "actions")


class NotFetched(Exception):
    """The page has yet to fetch the game, or the coach, that this names."""


def check_name(name: object) -> str:
    if not isinstance(name, str) or name not in NAMES:
        raise Refusal(say("game-unknown", game=quote(name), known=NAMES))
    return name


def find_game(name: object) -> Game:
    game: Game = game_module(check_name(name), "").GAME
    return game


def game_module(name: str, part: str) -> Any:
    return fetched_module(name, "games." + name.replace("-", "_") + part)


def fetched_module(pack: str, module: str) -> Any:
    """Import code when it is first needed: the page fetches each game's apart."""
    try:
        return __import__(__name__.rpartition(".")[0] + "." + module, None, None, ("__name__",))
    except ImportError as fault:
        raise NotFetched(pack, str(fault)) from None
