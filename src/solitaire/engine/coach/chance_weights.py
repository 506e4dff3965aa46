"""Fitted by `scripts/chances.py`.

Each row has the rules that it is for, how often hints win where nothing is unseen and a brief
search can't tell, and the weights of the kernel's omens. The first weight stands alone.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .chance import Row

WEIGHTS: dict[str, list[Row]] = {
    "klondike": [
        ({"draw": 1}, 0.5, (0.0, 1.0)),
        ({"draw": 3}, 0.5, (0.0, 1.0)),
    ],
    "freecell": [
        ({"cells": 4}, 0.5, ()),
        ({"cells": 2}, 0.5, ()),
    ],
    "spider": [
        ({"suits": 1}, 0.5, (0.0, 1.0)),
        ({"suits": 2}, 0.5, (0.0, 1.0)),
        ({"suits": 4}, 0.5, (0.0, 1.0)),
    ],
    "pyramid": [
        ({}, 0.5, (0.0, 1.0)),
    ],
    "mahjong": [
        ({}, 0.5, (0.0, 1.0)),
    ],
    "peg": [
        ({}, 0.5, ()),
    ],
    "tripeaks": [
        ({"faces": "down"}, 0.5, (0.329, 0.782)),
        ({"faces": "up"}, 0.5, (1.053, 0.728)),
    ],
    "golf": [
        ({"wrap": "no"}, 0.5, (0.0, 1.0)),
        ({"wrap": "yes"}, 0.5, (0.0, 1.0)),
    ],
    "black-hole": [
        ({}, 0.5, ()),
    ],
    "yukon": [
        ({"gaps": "kings"}, 0.5, (0.0, 1.0)),
        ({"gaps": "any"}, 0.5, (0.0, 1.0)),
    ],
    "russian": [
        ({}, 0.5, (0.0, 1.0)),
    ],
    "easthaven": [
        ({"gaps": "any"}, 0.5, (0.0, 1.0)),
        ({"gaps": "kings"}, 0.5, (0.0, 1.0)),
    ],
    "canfield": [
        ({"draw": 3}, 0.5, (0.0, 1.0)),
        ({"draw": 1}, 0.5, (0.0, 1.0)),
    ],
    "forty-thieves": [
        ({"lift": "card"}, 0.5, (0.0, 1.0)),
        ({"lift": "run"}, 0.5, (0.0, 1.0)),
    ],
    "bakers-game": [
        ({"gaps": "any"}, 0.5, ()),
        ({"gaps": "kings"}, 0.5, ()),
    ],
    "eight-off": [
        ({}, 0.5, ()),
    ],
    "seahaven-towers": [
        ({}, 0.5, ()),
    ],
    "beleaguered-castle": [
        ({}, 0.5, ()),
    ],
    "bakers-dozen": [
        ({}, 0.5, ()),
    ],
    "spiderette": [
        ({"suits": 4}, 0.5, (0.0, 1.0)),
        ({"suits": 1}, 0.5, (0.0, 1.0)),
        ({"suits": 2}, 0.5, (0.0, 1.0)),
    ],
    "simple-simon": [
        ({}, 0.5, ()),
    ],
    "scorpion": [
        ({"gaps": "kings"}, 0.5, (0.0, 1.0)),
        ({"gaps": "any"}, 0.5, (0.0, 1.0)),
    ],
}
