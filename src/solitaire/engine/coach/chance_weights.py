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
        ({"draw": 3, "recycles": None}, 0.5, (0.442, 1.041)),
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
        ({"suits": 1}, 0.5, (0.866, 1.027, 0.275)),
        ({"suits": 2}, 0.5, (0.576, 1.01, 0.265)),
        ({"suits": 4}, 0.5, (0.844, 1.004, 0.271)),
    ],
    "pyramid": [
        ({}, 0.5, (0.715, 0.967)),
    ],
    "mahjong": [
        ({}, 0.5, (1.502, 0.357, 0.149, -0.216)),
    ],
    "peg": [
        ({}, 0.03, ()),
    ],
    "tripeaks": [
        ({"faces": "down"}, 0.5, (0.602, 1.03)),
        ({"faces": "up"}, 0.5, (0.839, 1.063)),
    ],
    "golf": [
        ({"wrap": "no"}, 0.5, (0.766, 1.064)),
        ({"wrap": "yes"}, 0.5, (0.971, 0.946)),
    ],
    "black-hole": [
        ({}, 0.79, ()),
    ],
    "yukon": [
        ({"gaps": "kings"}, 0.5, (0.266, 0.632, 0.429, 0.038)),
        ({"gaps": "any"}, 0.5, (0.238, 0.606, 0.39, 0.031)),
    ],
    "russian": [
        ({}, 0.5, (0.057, 0.648, 0.48, 0.014)),
    ],
    "easthaven": [
        ({"gaps": "any"}, 0.5, (0.477, 0.609, 0.419, 0.027)),
        ({"gaps": "kings"}, 0.5, (0.094, 0.668, 0.451, 0.036)),
    ],
    "canfield": [
        ({"draw": 3}, 0.5, (1.293, 0.473, 0.444, 0.0)),
        ({"draw": 1}, 0.5, (0.43, 0.612, 0.433, 0.034)),
    ],
    "forty-thieves": [
        ({"lift": "card"}, 0.33, (0.671, 0.597, 0.398, 0.076)),
        ({"lift": "run"}, 0.5, (0.163, 0.64, 0.423, 0.036)),
    ],
    "bakers-game": [
        ({"gaps": "any"}, 0.67, ()),
        ({"gaps": "kings"}, 0.17, ()),
    ],
    "eight-off": [
        ({}, 0.5, ()),
    ],
    "seahaven-towers": [
        ({}, 0.14, ()),
    ],
    "beleaguered-castle": [
        ({}, 0.56, ()),
    ],
    "bakers-dozen": [
        ({}, 0.75, ()),
    ],
    "spiderette": [
        ({"suits": 4}, 0.5, (0.817, 0.6, 0.401, 0.062)),
        ({"suits": 1}, 0.5, (0.692, 0.605, 0.369, 0.046)),
        ({"suits": 2}, 0.5, (0.611, 0.627, 0.422, 0.046)),
    ],
    "simple-simon": [
        ({}, 0.83, ()),
    ],
    "scorpion": [
        ({"gaps": "kings"}, 0.5, (-0.649, 0.587, 0.394, 0.076)),
        ({"gaps": "any"}, 0.5, (1.084, 0.619, 0.395, 0.045)),
    ],
}
