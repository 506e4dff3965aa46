"""The log entry of one finished game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..days import read_day
from ..errors import check_fields, check_format, damaged, quote
from ..games import IN_NAMES
from ..words import say

if TYPE_CHECKING:
    from ..game import Json

FORMAT = 1
LONGEST_NAME = 200
LARGEST_COUNT = 8_640_000_000_000_000  # The last moment that a browser's date can hold.

_FIELDS = (
    ("id", (str,)),
    ("game", (str,)),
    ("rules", (str,)),
    ("at", (int,)),
    ("won", (bool,)),
    ("ms", (int,)),
    ("moves", (int,)),
    ("score", (int, type(None))),
    ("undos", (int,)),
    ("hints", (int,)),
    ("given", (int,)),
    ("day", (str, type(None))),
    ("rescues", (int, type(None))),
    ("again", (bool, type(None))),
    ("deal", (int, type(None))),
    ("par", (int, type(None))),
    ("missed", (bool, type(None))),
    ("late", (bool, type(None))),
)
_FINDINGS = (("accuracy", (int, type(None))), ("mistakes", (int,)), ("habits", (dict,)))


def check_result(result: Any) -> None:
    check_format(result, FORMAT, "result")
    check_fields(result, _FIELDS, "result")
    check_ranges(result, ("id", "game"), ("at", "ms", "moves", "undos", "hints", "given"), "result")
    if abs(result.get("score") or 0) > LARGEST_COUNT:
        raise damaged("result", say("damage-range", field="score"))
    check_withdrawn(result, "result")
    if result.get("findings") is not None:
        check_findings(result["findings"])
    if result.get("day") is not None:
        read_day(result["day"])
    # An unknown name may be a newer release's game, but "Klondike " would split the records.
    if result["game"].strip(IN_NAMES):
        raise damaged("result", say("damage-game", game=quote(result["game"])))


def check_findings(noted: Any) -> None:
    check_fields(noted, _FINDINGS, "result")
    costs = list(noted["habits"].values())
    if any(type(each) is not int for each in costs) or not 0 <= (noted.get("accuracy") or 0) <= 100:
        raise damaged("result", say("damage-range", field="findings"))


def check_ranges(data: Json, names: tuple[str, ...], counts: tuple[str, ...], what: str) -> None:
    for name in names:
        if not 0 < len(data[name]) <= LONGEST_NAME:
            raise damaged(what, say("damage-length", field=name))
    for name in counts:
        if not 0 <= data[name] <= LARGEST_COUNT:
            raise damaged(what, say("damage-range", field=name))


def check_withdrawn(data: Json, what: str) -> None:
    moments = data.get("withdrawn")
    if moments is not None and (
        type(moments) is not list or any(type(at) is not int for at in moments)
    ):
        raise damaged(what, say("damage-numbers", field="withdrawn"))
