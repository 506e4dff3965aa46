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
        ({"draw": 1, "recycles": None}, 0.5, (0.0, 1.0)),
        ({"draw": 3, "recycles": None}, 0.5, (0.0, 1.0)),
        ({"draw": 1, "recycles": 0}, 0.5, (-0.253, -0.015, 0.726, 0.394)),
        ({"draw": 1, "recycles": 1}, 0.5, (0.394, 0.084, 0.649, 0.43)),
        ({"draw": 1, "recycles": 2}, 0.5, (0.292, 0.026, 0.634, 0.389)),
        ({"draw": 1, "recycles": 3}, 0.5, (0.115, 0.064, 0.699, 0.418)),
        ({"draw": 3, "recycles": 0}, 0.5, (0.13, 0.024, 0.704, 0.408)),
        ({"draw": 3, "recycles": 1}, 0.5, (0.485, 0.018, 0.625, 0.41)),
        ({"draw": 3, "recycles": 2}, 0.5, (0.522, 0.054, 0.653, 0.403)),
        ({"draw": 3, "recycles": 3}, 0.5, (0.361, 0.016, 0.651, 0.392)),
    ],
    "freecell": [
        ({"cells": 4}, 0.5, ()),
        ({"cells": 2}, 0.5, ()),
    ],
    "spider": [
        ({"suits": 1}, 0.5, (0.4, 1.0, 0.3)),
        ({"suits": 2}, 0.5, (0.5, 1.0, 0.3)),
        ({"suits": 4}, 0.5, (0.4, 1.0, 0.3)),
    ],
    "pyramid": [
        ({}, 0.5, (0.556, 1.057)),
    ],
    "mahjong": [
        ({}, 0.5, (1.618, 0.233, 0.191, -0.392)),
    ],
    "peg": [
        ({}, 0.5, ()),
    ],
    "tripeaks": [
        ({"faces": "down"}, 0.5, (0.365, 1.352)),
        ({"faces": "up"}, 0.5, (1.225, 1.341)),
    ],
    "golf": [
        ({"wrap": "no"}, 0.5, (0.886, 1.374)),
        ({"wrap": "yes"}, 0.5, (1.422, 1.312)),
    ],
    "black-hole": [
        ({}, 0.5, ()),
    ],
    "yukon": [
        ({"gaps": "kings"}, 0.5, (0.1, 0.681, 0.433, -0.052)),
        ({"gaps": "any"}, 0.5, (0.25, 0.691, 0.443, -0.056)),
    ],
    "russian": [
        ({}, 0.5, (0.173, 0.701, 0.475, -0.068)),
    ],
    "easthaven": [
        ({"gaps": "any"}, 0.5, (0.57, 0.668, 0.432, -0.059)),
        ({"gaps": "kings"}, 0.5, (0.473, 0.686, 0.432, -0.038)),
    ],
    "canfield": [
        ({"draw": 3}, 0.5, (1.321, 0.636, 0.43, -0.066)),
        ({"draw": 1}, 0.5, (-0.012, 0.672, 0.445, -0.05)),
    ],
    "forty-thieves": [
        ({"lift": "card"}, 0.33, (0.298, 0.702, 0.437, -0.043)),
        ({"lift": "run"}, 0.5, (0.313, 0.686, 0.429, -0.048)),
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
        ({"suits": 4}, 0.5, (1.032, 0.599, 0.391, -0.025)),
        ({"suits": 1}, 0.5, (0.491, 0.683, 0.432, -0.049)),
        ({"suits": 2}, 0.5, (0.807, 0.676, 0.416, -0.039)),
    ],
    "simple-simon": [
        ({}, 0.5, ()),
    ],
    "scorpion": [
        ({"gaps": "kings"}, 0.5, (-0.3, 0.624, 0.394, -0.024)),
        ({"gaps": "any"}, 0.5, (0.77, 0.677, 0.416, -0.049)),
    ],
}
