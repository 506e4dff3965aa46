"""Merging what two devices hold. docs/formats.md states the law that this keeps.

A game's versions share an id, up to any "~". What a merge leaves depends only on the set of
versions, so it doesn't matter how often they meet, or in what order.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from .results import LONGEST_NAME

if TYPE_CHECKING:
    from ..game import Json
    from .shapes import MergedGame

_MARK_LENGTH = 12


class Version:
    """A game as one device has it: a save, or only its result if the save is gone."""

    def __init__(self, entry: Json | None, result: Json | None, is_here: bool) -> None:
        self.entry, self.is_here = entry, is_here
        self.data: Json = json.loads(entry["save"]) if entry else {}
        self.facts: Json = self.data["attempt"] if entry else result or {}
        self.id: str = self.facts["id"]
        self.at: int = (entry or self.facts)["at"]
        self.result: Json | None = self.facts.get("result") if entry else result
        self.withdrawn = set(self.facts.get("withdrawn") or ())
        self.is_unnoted = self.facts.get("withdrawn") is None
        self.line: list[str] = []
        if entry:
            # Undone moves are held too: Redo would play them.
            self.line = (self.data["moves"] + " " + self.data["undone"]).split()

    @property
    def ending(self) -> tuple[int, bool] | None:
        return _ending(self.result) if self.result else None

    @property
    def loss(self) -> int | None:
        """The moment at which it was lost."""
        return self.result["at"] if self.result and not self.result["won"] else None

    @property
    def start(self) -> list[Any]:
        return [self.data.get(name) for name in ("game", "rules", "cards")]

    @property
    def position(self) -> tuple[Any, ...]:
        return self.data.get("moves"), self.data.get("undone"), self.ending

    def holds(self, other: Version) -> bool:
        """Whether nothing would be lost with the other."""
        if other.result and other.ending != self.ending:
            return False
        shared = self.line[: len(other.line)]
        return not other.entry or (self.start == other.start and shared == other.line)

    def rank(self) -> tuple[Any, ...]:
        """A version ranks above any that it holds."""
        at, won = self.ending or (-1, False)
        work = [self.facts.get(name, 0) for name in ("made", "undos", "hints", "ms")]
        return won, at, bool(self.entry), len(self.line), work, self.at, self.line, self.id

    def mark(self) -> str:
        total = 0
        for byte in " ".join(self.line + [str(self.ending)]).encode():
            total = (total * 257 + byte) % 999_999_999_989
        return str(total)

    def stored_as(self, name: str, withdrawn: set[int]) -> Json | None:
        if self.result:
            self.result = dict(self.result, id=name)
        if not self.entry:
            return None
        before = self.id, self.facts.get("result"), self.withdrawn
        if self.is_unnoted and not (self.is_here or self.result or self.facts.get("until")):
            # The table may take it up and store it anew, which mustn't pass for a Resume.
            self.facts["until"] = self.at
        elif (name, self.result, withdrawn) == before:
            return self.entry
        self.facts.update(id=name, result=self.result)
        if withdrawn:
            self.facts["withdrawn"] = sorted(withdrawn)
        return {
            "id": name,
            "game": self.entry["game"],
            "at": self.at,
            "save": json.dumps(self.data),
        }


def games(batch: list[Json]) -> list[MergedGame]:
    return [game(each["id"], each["here"], each["there"], each["taken"]) for each in batch]


def game(name: str, here: Json, there: Json, taken: list[str]) -> MergedGame:
    """What to store of one game, from both sides' sound saves and results.

    `taken` are the ids of a newer release's entries, which must stay as they are.
    """
    versions = _versions(here, True) + _versions(there, False)
    before = {each.position for each in versions if each.is_here and each.entry}
    withdrawn = _withdrawn(versions)
    for each in versions:
        if each.loss in withdrawn:
            each.result = None
            each.facts.pop("lost", None)
    kept: list[Version] = []
    for each in sorted(versions, key=Version.rank, reverse=True):
        if (each.entry or each.result) and not any(other.holds(each) for other in kept):
            kept.append(each)
    merged: Any = {"saves": [], "results": [], "moved": {}, "newSaves": 0}
    for each in kept:
        new_id = name
        if each is not kept[0] or name in taken:
            new_id = name[: LONGEST_NAME - _MARK_LENGTH - 1] + "~" + each.mark()
        for old in versions:
            if old.is_here and old.entry and each.holds(old):
                merged["moved"].setdefault(old.id, new_id)
        entry = each.stored_as(new_id, withdrawn)
        if entry:
            merged["saves"].append(entry)
            merged["newSaves"] += int(each.position not in before)
        # A win that was undone and played on from is in both versions, and counts once.
        if each.result and each.ending not in [_ending(other) for other in merged["results"]]:
            merged["results"].append(_with_findings(each.result, versions))
    logged, endings = [{_ending(each) for each in side["results"]} for side in (here, merged)]
    merged["newResults"], merged["withdrawn"] = len(endings - logged), len(logged - endings)
    more = len(merged["saves"]) > max(1, len(here["saves"]))
    merged["split"] = int(more and merged["newSaves"] > 0)
    answer: MergedGame = merged
    return answer


def _ending(result: Json) -> tuple[int, bool]:
    return result["at"], result["won"]


def _with_findings(result: Json, versions: list[Version]) -> Json:
    """A review adds them to the log alone. Of two that differ, the fuller stands."""
    same = [each.result or {} for each in versions if each.ending == _ending(result)]
    found = [each["findings"] for each in same if each.get("findings")]
    return dict(result, findings=max(found, key=_figures)) if found else result


def _figures(noted: Json) -> tuple[Any, ...]:
    return noted["mistakes"], noted.get("accuracy") or 0, sorted(noted["habits"].items())


def _versions(side: Json, is_here: bool) -> list[Version]:
    saved = [Version(entry, None, is_here) for entry in side["saves"]]
    return saved + [Version(None, result, is_here) for result in side["results"]]


def _withdrawn(versions: list[Version]) -> set[int]:
    """The moments of the losses that have been taken back."""
    moments = {at for each in versions for at in each.withdrawn}
    # Release 1.0 noted none. There a win stands, or else whatever came later.
    for unnoted in [each for each in versions if each.is_unnoted]:
        at, won = unnoted.ending or (unnoted.facts.get("until") or unnoted.at, False)
        for each in versions:
            if each.loss is not None and (won or at > each.loss):
                moments.add(each.loss)
    return moments


def settings(here: Json, brought: Json, there: Json, at: int) -> tuple[dict[str, Any], Json]:
    """The player's own choices stand. Of those that restores have `brought`, the latest does."""
    for name, value in there.items():
        offered = [at, json.dumps(value)]
        before: Any = brought.get(name)
        is_brought = type(before) is list and before[1:] == [json.dumps(here.get(name))]
        if name not in here or (is_brought and type(before[0]) is int and offered > before):
            here[name], brought[name] = value, offered
    return here, brought
