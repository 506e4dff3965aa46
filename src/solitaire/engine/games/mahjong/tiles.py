"""The 144 tiles: how each is written and spoken, and which are alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import words_in
from ...errors import Refusal, quoted
from ...words import counted

if TYPE_CHECKING:
    from ...options import Rules

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SUITS = (("D", "dots"), ("B", "bamboo"), ("C", "characters"))

# There are four of each of these.
_PLAIN = [
    (letter + str(number), f"{word} of {suit}")
    for letter, suit in _SUITS
    for number, word in enumerate(_NUMBERS, 1)
]
_PLAIN += [(wind[0].upper() + "W", wind + " wind") for wind in ("east", "south", "west", "north")]
_PLAIN += [(colour[0].upper() + "D", colour + " dragon") for colour in ("red", "green", "white")]
# And one of each of these. Any flower is like any flower, and any season like any season.
_FLOWERS = [
    (f"F{number}", name + " flower")
    for number, name in enumerate(("plum", "orchid", "chrysanthemum", "lotus"), 1)
]
_SEASONS = [
    (f"S{number}", name + " season")
    for number, name in enumerate(("spring", "summer", "autumn", "winter"), 1)
]
_KINDS = [[each] * 4 for each in _PLAIN] + [_FLOWERS, _SEASONS]

SET = tuple(tile for kind in _KINDS for tile, _ in kind)
NAME = dict(_PLAIN + _FLOWERS + _SEASONS)
KIND = {tile: number for number, kind in enumerate(_KINDS) for tile, _ in kind}


def what_it_needs(tile: str) -> str:
    like = {"F": "flower", "S": "season"}.get(tile[0]) if tile[1].isdigit() else None
    return f"The {NAME[tile]} needs another {like or NAME[tile]}"


def read_tiles(text: str, _rules: Rules) -> str:
    """The whole set, in either case, with or without spaces or commas."""
    letters = "".join(words_in(text, "tile")).upper()
    tiles = [letters[at : at + 2] for at in range(0, min(len(letters), 4 * len(SET)), 2)]
    for tile in tiles:
        if tile not in NAME:
            raise Refusal(f"There is no tile {quoted(tile)}: tiles are written as D1, EW or F4")
    if len(letters) != 2 * len(SET):
        raise Refusal(f"Mahjong needs {len(SET)} tiles, not {len(letters) // 2}")
    for tile in sorted(NAME):
        found, wanted = tiles.count(tile), SET.count(tile)
        if found > wanted:
            raise Refusal(f"The set has {counted(wanted, tile + ' tile')}, not {found}")
    return " ".join(tiles)
