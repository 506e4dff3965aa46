"""What a backup may hold.

The page hands over long lists a batch at a time, and stores nothing until every batch has passed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import record
from ..errors import FromNewerRelease, Refusal, check_fields, check_format, damaged
from ..words import say
from . import attempt as attempts
from . import learning
from .results import check_result

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..game import Json
    from .shapes import Fault

FORMAT = 1
KIND = "solitaire backup"

_FIELDS = (
    ("settings", (dict,)),
    ("saves", (list,)),
    ("results", (list,)),
    ("kept", (list,)),
    ("learning", (list, type(None))),
)


def heading() -> Json:
    return {"kind": KIND, "format": FORMAT}


def check_outline(outline: Any) -> None:
    """Check a backup whose lists have been left empty."""
    if type(outline) is not dict or outline.get("kind") != KIND:
        raise Refusal(say("not-a-backup"))
    check_format(outline, FORMAT, "backup")
    check_fields(outline, _FIELDS, "backup")


def faults(kind: str, entries: list[Any]) -> list[Fault | None]:
    """Why a restore would refuse each entry, or None if it is sound."""
    found: list[Fault | None] = []
    for entry in entries:
        try:
            _CHECKS[kind](entry)
            found.append(None)
        except Refusal as fault:
            found.append({"cause": fault.message, "newer": isinstance(fault, FromNewerRelease)})
    return found


def are_sound(one: Any, columns: dict[str, list[Any]]) -> bool:
    """Whether many results all are, given one of them and the values found in each field.

    A result's fields are judged apart, and ids and numbers only by size, so the extremes will do.
    """
    if faults("results", [one])[0]:
        return False
    for name, values in columns.items():
        types = set(map(type, values))
        if types == {int}:
            values = [min(values), max(values)]
        elif types == {str} and name == "id":
            values = [min(values, key=len), max(values, key=len)]
        if any(faults("results", [dict(one, **{name: value}) for value in values])):
            return False
    return True


def _check_sealed(entry: Any) -> Json:
    """Enough for a save whose checksum shows that the engine wrote it."""
    fields = (("id", (str,)), ("game", (str,)), ("at", (int,)), ("save", (str,)))
    check_fields(entry, fields, "entry")
    data = record.parse(entry["save"])
    attempts.check_shape(data)
    if (data["attempt"]["id"], record.check_game(data)) != (entry["id"], entry["game"]):
        raise damaged("entry", say("damage-misfiled"))
    return data


_CHECKS: dict[str, Callable[[Any], object]] = {
    "results": check_result,
    "sealed": _check_sealed,
    "saves": lambda entry: attempts.from_data(_check_sealed(entry)),
}
_CHECKS.update(learning.CHECKS)
