"""The ways to play Klondike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...options import Limit, Option, Variants
from ...words import counted
from .scoring import NONE, STANDARD, VEGAS

if TYPE_CHECKING:
    from ...options import Rules

# One pass at draw 1, and three at draw 3.
_VEGAS_RECYCLES = {1: 0, 3: 2}


def _complete(given: Rules) -> Rules:
    draw = given.get("draw", 1)
    scoring = given.get("scoring", STANDARD)
    usual_recycles = _VEGAS_RECYCLES[draw] if scoring == VEGAS else None
    return {"draw": draw, "recycles": given.get("recycles", usual_recycles), "scoring": scoring}


def _describe(rules: Rules) -> str:
    draw, recycles, scoring = rules["draw"], rules["recycles"], rules["scoring"]
    parts = [f"Vegas, draw {draw}" if scoring == VEGAS else f"Draw {draw}"]
    if recycles != _complete({"draw": draw, "scoring": scoring})["recycles"]:
        if recycles is None:
            parts.append("unlimited recycles")
        else:
            parts.append(counted(recycles, "recycle") if recycles else "one pass")
    if scoring == NONE:
        parts.append("no score")
    return ", ".join(parts)


VARIANTS = Variants(
    options=(
        Option("draw", "Draw", ((1, "One card"), (3, "Three cards"))),
        Limit(
            "recycles", "Recycles", ((0, "0"), (1, "1"), (2, "2"), (3, "3"), (None, "Unlimited"))
        ),
        Option("scoring", "Scoring", ((NONE, "None"), (STANDARD, "Standard"), (VEGAS, "Vegas"))),
    ),
    presets=(
        ("Draw 1", "One card at a time, as often as you like", {}),
        ("Draw 1, three recycles", "Four passes through the stock", {"recycles": 3}),
        ("Draw 3", "Three cards at a time, as often as you like", {"draw": 3}),
        ("Vegas, draw 1", "Pay $52, win $5 a card. One pass", {"scoring": VEGAS}),
        ("Vegas, draw 3", "Pay $52, win $5 a card. Three passes", {"scoring": VEGAS, "draw": 3}),
    ),
    complete=_complete,
    describe=_describe,
    for_stakes=lambda rules: rules["scoring"] == VEGAS,
)
