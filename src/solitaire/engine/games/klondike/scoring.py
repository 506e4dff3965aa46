"""Standard and Vegas scoring."""

from __future__ import annotations

NONE = "none"
STANDARD = "standard"
VEGAS = "vegas"

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
CARD_TURNED = 5
TAKE_BACK = -15
RECYCLE_AT_DRAW_1 = -100
RECYCLE_AT_DRAW_3 = -20
FREE_PASSES_AT_DRAW_3 = 3

VEGAS_STAKE = -52
VEGAS_PER_CARD = 5


def opening_points(scoring: str) -> int:
    return VEGAS_STAKE if scoring == VEGAS else 0


def shown_score(scoring: str, points: int) -> int | None:
    if scoring == NONE:
        return None
    return points if scoring == VEGAS else max(points, 0)


def after_card_move(scoring: str, points: int, source: str, target: str, turned: bool) -> int:
    """`source` and `target` are piles, as the notation names them."""
    taken_back = source[0] == "f"
    if scoring == VEGAS:
        return points + VEGAS_PER_CARD * (int(target == "f") - int(taken_back))
    if taken_back:
        # Were the penalty simply to stop at 0, taking a card back and sending it home again would
        # earn points. So what the card will earn stays owed, as points below 0 that are not shown.
        return max(points + TAKE_BACK, min(points - TO_FOUNDATION, 0))
    if target == "f":
        points += TO_FOUNDATION
    elif source == "w":
        points += WASTE_TO_COLUMN
    return points + CARD_TURNED if turned else points


def after_recycle(scoring: str, points: int, draw: int, pass_begun: int) -> int:
    if scoring == VEGAS or (draw == 3 and pass_begun <= FREE_PASSES_AT_DRAW_3):
        return points
    penalty = RECYCLE_AT_DRAW_1 if draw == 1 else RECYCLE_AT_DRAW_3
    return max(points + penalty, min(points, 0))
