"""Questions about many saves at once, for the second engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import record
from ..errors import Refusal
from ..games import find_game
from . import attempt as attempts

if TYPE_CHECKING:
    from ..game import Json
    from ..words import Message
    from .shapes import RecentGame

# A deal that was drawn at random is very seldom so low.
_CHOSEN_UP_TO = 1_000_000


def recent(saves: list[str]) -> list[RecentGame]:
    """A line about each save in which a move was made. One that can't be read is passed over."""
    lines = []
    for save in saves:
        try:
            data = record.parse(save)
            attempts.check_shape(data)
            game = find_game(data["game"])
            rules = game.variants.read(data["rules"])
        except Refusal:
            continue
        line = data["attempt"]
        if line["made"]:
            line.update(game=game.name, variant=game.variants.describe(rules))
            own = [move for move in data["moves"].split() if not game.mover(move)]
            line.update(title=game.title, moves=len(own))
            line["hasReview"] = game.has_solver or "next" in own
            line["forScore"] = game.for_score
            line["deal"] = data.get("deal") if game.deals_differ else None
            lines.append(line)
    return lines


def recall(saves: list[tuple[str, str | None]]) -> list[Json]:
    """What older wins didn't note, from each one's save and that of the game that it replaced."""
    found = []
    for save, replaced in saves:
        data, before = attempts.sound_save(save), attempts.sound_save(replaced or "")
        deal = data.get("deal") or 0
        again = deal and before.get("cards") == data["cards"] and before["attempt"]["made"]
        is_chosen = 0 < deal <= _CHOSEN_UP_TO and not data["attempt"].get("grade")
        found.append({"again": bool(again), "deal": deal if is_chosen else None})
    return found


def faults(saves: list[str]) -> list[Message | str]:
    """For each save, what a glance shows to be wrong with it, or an empty text."""
    found: list[Message | str] = []
    for save in saves:
        try:
            attempts.check_shape(record.parse(save))
            found.append("")
        except Refusal as fault:
            found.append(fault.message)
    return found
