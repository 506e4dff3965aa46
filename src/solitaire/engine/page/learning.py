"""What the player has learnt, as notes: a lesson finished, a mistake made, a try at a puzzle.

A note never changes, so two devices merge by keeping all of both's. docs/formats.md has the fields.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import record
from ..errors import FromNewerRelease, Refusal, check_fields, damaged, quote
from ..games import IN_NAMES
from ..words import say
from .results import LONGEST_NAME, check_ranges

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History
    from .learning_shapes import MergedNotes, Mistake, NoteChanges

LESSON, MISTAKE, TRY = "lesson", "mistake", "try"

MOST_MISTAKES = 100  # In each game.
LATEST_TRIES = 6  # At each puzzle, beside the first.
MOST_MOVES_BEFORE = 2000
LONGEST_LINE = 60
HIGHEST_RATING = 9999

_NONE = type(None)
_COMMON = (("kind", (str,)), ("game", (str,)), ("id", (str,)), ("at", (int,)))
_LINES = ("before", "played", "better")
_FIELDS: dict[str, tuple[tuple[str, tuple[type, ...]], ...]] = {
    TRY: (("won", (bool,)), ("rating", (int, _NONE))),
    MISTAKE: (("rules", (dict,)), ("cards", (str,)), ("habit", (str, _NONE)))
    + tuple([(name, (str,)) for name in _LINES]),
}


def _check_shape(note: Any) -> None:
    """A kind that this release lacks passes, so that it is kept."""
    check_fields(note, _COMMON, "note")
    check_ranges(note, ("kind", "game", "id"), ("at",), "note")
    if note["game"].strip(IN_NAMES):
        raise damaged("note", say("damage-game", game=quote(note["game"])))
    check_fields(note, _FIELDS.get(note["kind"], ()), "note")
    if note["kind"] == TRY and not 0 <= (note.get("rating") or 0) <= HIGHEST_RATING:
        raise damaged("note", say("damage-range", field="rating"))
    if note["kind"] == MISTAKE:
        if len(note.get("habit") or "") > LONGEST_NAME:
            raise damaged("note", say("damage-too-long", field="habit"))
        if len(note["before"].split()) > MOST_MOVES_BEFORE:
            raise damaged("note", say("damage-too-long", field="before"))
        for name in _LINES[1:]:
            if not 0 < len(note[name].split()) <= LONGEST_LINE:
                raise damaged("note", say("damage-length", field=name))


def _check_whole(note: Any) -> None:
    _check_shape(note)
    if note["kind"] == MISTAKE:
        try:
            position_of(note)
        except FromNewerRelease:
            pass
        except Refusal:
            raise damaged("note", say("damage-mistake")) from None


CHECKS = {"learning": _check_whole, "sealed learning": _check_shape}


def position_of(mistake: Json) -> Any:
    """The game up to a mistake. Both ways on from there are played, so neither is on trust."""
    save = dict(mistake, format=record.FORMAT, deal=None, moves=mistake["before"], undone="")
    history: History = record.from_data(save)
    count = len(history.played)
    for name in _LINES[1:]:
        history.play_all(mistake[name].split())
        history.rewind(count)
    return history


def of_kind(notes: list[Any], kind: str) -> list[Any]:
    """Those that are sound, oldest first. The order in which they were stored plays no part."""
    found = []
    for place, note in enumerate(notes):
        try:
            _check_shape(note)
        except Refusal:
            continue
        if note["kind"] == kind:
            found.append((note["at"], note["id"], note.get("won") is True, place))
    return [notes[each[-1]] for each in sorted(found)]


def lessons(notes: list[Any]) -> list[str]:
    return sorted({note["id"] for note in of_kind(notes, LESSON)})


def note_lesson(here: list[Any], game: str, lesson: str, at: int) -> NoteChanges:
    note = {"kind": LESSON, "game": game, "id": lesson, "at": at}
    return {"added": [] if lesson in lessons(here) else [note], "dropped": []}


def note_try(
    here: list[Any], game: str, puzzle: str, rating: int | None, won: bool, at: int
) -> NoteChanges:
    earlier = [note for note in of_kind(here, TRY) if note["id"] == puzzle]
    # A clock that has been put back mustn't make this the first try.
    at = max([at] + [note["at"] + 1 for note in earlier])
    note = {"kind": TRY, "game": game, "id": puzzle, "at": at, "won": won, "rating": rating}
    spent = earlier[1:][: 1 - LATEST_TRIES]
    return {"added": [note], "dropped": [here.index(each) for each in spent]}


def note_mistakes(here: list[Any], save: str, mistakes: list[Mistake], at: int) -> NoteChanges:
    """Each holds its own deal, so it outlives the save. One position is one mistake."""
    data, known = record.parse(save), of_kind(here, MISTAKE)
    ids, added = {note["id"] for note in known}, []
    for mistake in mistakes[:MOST_MISTAKES]:
        note = {name: data[name] for name in ("game", "rules", "cards")}
        note.update(kind=MISTAKE, at=at, habit=mistake["habit"], before=" ".join(mistake["before"]))
        note["played"] = " ".join(mistake["played"][:LONGEST_LINE])
        note["better"] = " ".join(mistake["better"][:LONGEST_LINE])
        note["id"] = _name_of(note)
        if note["id"] not in ids and len(mistake["before"]) <= MOST_MOVES_BEFORE:
            _check_whole(note)
            ids.add(note["id"])
            added.append(note)
    room = MOST_MISTAKES - len(added)
    oldest = {note["id"] for note in known[: max(0, len(known) - room)]} if added else set()
    gone = [note for note in known + of_kind(here, TRY) if note["id"] in oldest]
    return {"added": added, "dropped": [here.index(note) for note in gone]}


def _name_of(mistake: Json) -> str:
    rules = [f"{name}={value}" for name, value in sorted(mistake["rules"].items())]
    total = 0
    for byte in " ".join(rules + [mistake["cards"], mistake["before"]]).encode():
        total = (total * 257 + byte) % 999_999_999_989
    return f"own-{total}"


def merge(here: list[Any], there: list[Any]) -> MergedNotes:
    """What a restore adds, from the sound notes of both sides."""
    held: dict[tuple[str, int], list[Json]] = {}
    added = []
    for place, note in enumerate(here + there, -len(here)):
        alike = held.setdefault((note["id"], note["at"]), [])
        if note not in alike:
            alike.append(note)
            if place >= 0:
                added.append(place)
    notes = [there[place] for place in added]
    subjects = {(note["game"], note["id"], note["kind"] == LESSON) for note in notes}
    return {"added": added, "learnt": len(subjects)}
