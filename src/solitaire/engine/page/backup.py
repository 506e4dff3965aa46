"""What a backup may hold, and how it merges with what is already stored.

The page hands over long lists a batch at a time, and stores nothing until every batch has passed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import record
from ..errors import Refusal, check_fields, check_format
from . import attempt as attempts
from .results import check_result

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Json

FORMAT = 1
KIND = "solitaire backup"

_FIELDS = (("settings", (dict,)), ("saves", (list,)), ("results", (list,)), ("kept", (list,)))


def heading() -> Json:
    return {"kind": KIND, "format": FORMAT}


def check_outline(outline: Any) -> None:
    """Check a backup whose lists have been left empty."""
    if type(outline) is not dict or outline.get("kind") != KIND:
        raise Refusal("That file is not a Solitaire backup")
    check_format(outline, FORMAT, "The backup")
    check_fields(outline, _FIELDS, "The backup")


def readable(kind: str, entries: list[Any]) -> list[bool]:
    """Which stored entries a restore would accept. A backup carries the others apart."""
    return [_passes(_CHECKS[kind], entry) for entry in entries]


def to_restore(kind: str, incoming: list[Any], stored: list[Any]) -> list[bool]:
    """Which incoming entries to store, each given beside the stored one of its id, or None."""
    chosen = []
    for new, old in zip(incoming, stored):
        _CHECKS[kind](new)
        chosen.append(old is None or (_passes(_CHECKS[kind], old) and _SUPERSEDES[kind](new, old)))
    return chosen


def _passes(check: Callable[[Any], None], entry: Any) -> bool:
    try:
        check(entry)
    except Refusal:
        return False
    return True


def _check_save(entry: Any) -> None:
    fields = (("id", (str,)), ("game", (str,)), ("at", (int,)), ("save", (str,)))
    check_fields(entry, fields, "A saved game")
    attempt = attempts.from_data(record.parse(entry["save"]))
    if (attempt.id, attempt.history.game.name) != (entry["id"], entry["game"]):
        raise Refusal("A saved game is damaged: it is filed under another's name")


def _result_supersedes(new: Json, old: Json) -> bool:
    """The same game ended twice, on two devices. A win stands; otherwise the later ending does."""
    return not old["won"] and (new["won"] or new["at"] > old["at"])


def _save_supersedes(new_entry: Json, old_entry: Json) -> bool:
    """Only a game that was played on from the stored one replaces it, so no move is lost."""
    new, old = record.parse(new_entry["save"]), record.parse(old_entry["save"])
    new_moves, old_moves = new["moves"].split(), old["moves"].split()
    old_result = old["attempt"].get("result")
    if old_result and old_result["won"]:
        return False
    new_counts, old_counts = [
        (each["attempt"]["made"], each["attempt"]["undos"]) for each in (new, old)
    ]
    if new_counts < old_counts:
        return False  # It is longer only because moves have since been undone here.
    return len(new_moves) > len(old_moves) and new_moves[: len(old_moves)] == old_moves


_CHECKS = {"results": check_result, "saves": _check_save}
_SUPERSEDES = {"results": _result_supersedes, "saves": _save_supersedes}
