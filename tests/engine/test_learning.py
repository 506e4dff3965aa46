"""The notes of what has been learnt: what is noted, what is refused, and the law of a restore."""

import json
import random

import pytest

import solitaire
from solitaire.engine.page import backup, learning
from solitaire.english import english

SAVE = solitaire.new("klondike", deal=24).save()


def mistake(draws=0, **changes):
    found = {"before": ["draw"] * draws, "played": ["draw"], "better": ["t3-f"], "habit": None}
    return found | changes


def applied(notes, changes):
    kept = [note for place, note in enumerate(notes) if place not in changes["dropped"]]
    return kept + changes["added"]


def restored(here, there):
    return here + [there[place] for place in learning.merge(here, there)["added"]]


def as_set(notes):
    return {json.dumps(note, sort_keys=True) for note in notes}


def test_a_lesson_or_a_mistake_is_noted_once():
    notes = applied([], learning.note_lesson([], "klondike", "first", 5))
    notes = applied(notes, learning.note_mistakes(notes, SAVE, [mistake(), mistake(1)] * 2, 6))
    assert (len(notes), learning.lessons(notes)) == (3, ["first"])
    nothing = {"added": [], "dropped": []}
    assert learning.note_lesson(notes, "klondike", "first", 7) == nothing
    assert learning.note_mistakes(notes, SAVE, [mistake(1, habit="idle-run")], 7) == nothing


def test_a_mistake_holds_its_own_position():
    [note] = learning.note_mistakes([], SAVE, [mistake(2)], 1)["added"]
    history = learning.position_of(json.loads(json.dumps(note)))
    assert (history.cards, history.played) == (json.loads(SAVE)["cards"], ["draw"] * 2)


def test_the_oldest_mistakes_make_room_and_take_their_tries_with_them(monkeypatch):
    monkeypatch.setattr(learning, "MOST_MISTAKES", 3)
    notes = []
    for at in range(5):
        changes = learning.note_mistakes(notes, SAVE, [mistake(at)], at)
        notes = applied(notes, changes)
        name = changes["added"][0]["id"]
        notes = applied(notes, learning.note_try(notes, "klondike", name, None, True, at))
    assert [note["at"] for note in notes] == [2, 2, 3, 3, 4, 4]


def test_the_first_try_and_the_latest_are_kept_whatever_the_clock_does():
    notes = []
    for at in range(100, 80, -1):
        notes = applied(notes, learning.note_try(notes, "spider", "7", 900, at < 100, at))
    assert [note["at"] for note in notes] == [100, *range(120 - learning.LATEST_TRIES, 120)]
    assert [note["won"] for note in notes[:2]] == [False, True]


@pytest.mark.parametrize("seed", range(20))
def test_a_restore_loses_nothing_in_any_order_and_reports_the_truth(seed):
    chance = random.Random(seed)

    def device():
        notes = []
        for _ in range(chance.randrange(8)):
            name, at, won = chance.choice("abc"), chance.randrange(3), chance.random() < 0.5
            changes = [
                learning.note_lesson(notes, "klondike", name, at),
                learning.note_try(notes, "klondike", name, 800, won, at),
                learning.note_mistakes(notes, SAVE, [mistake(at)], at),
            ]
            notes = applied(notes, chance.choice(changes))
        return notes

    here, one, other = device(), device(), device()
    once = restored(here, one + one)
    assert (as_set(once), len(once)) == (as_set(here + one), len(as_set(here + one)))
    assert learning.merge(once, one) == {"added": [], "learnt": 0}
    ways = restored(once, other), restored(restored(here, other), one)
    for kind in ("lesson", "try"):
        assert learning.of_kind(ways[0], kind) == learning.of_kind(ways[1], kind)
    assert as_set(ways[0]) == as_set(ways[1])
    news = {(note["id"], note["kind"] == "lesson") for note in one if note not in here}
    assert learning.merge(here, one)["learnt"] == len(news)


[MISTAKE] = learning.note_mistakes([], SAVE, [mistake(2)], 1)["added"]
[TRY] = learning.note_try([], "klondike", "7", 900, True, 1)["added"]


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (None, "isn't a JSON object"),
        (TRY | {"at": -1}, '"at" is out of range'),
        (TRY | {"id": ""}, '"id" is empty'),
        (TRY | {"won": 1}, '"won" is missing'),
        (TRY | {"rating": 10**9}, '"rating" is out of range'),
        (TRY | {"game": "Klondike"}, "no game's name"),
        (MISTAKE | {"better": ""}, '"better" is empty'),
        (MISTAKE | {"before": "draw " * 2001}, '"before" is too long'),
        (MISTAKE | {"played": "t1-t1"}, "can't be played"),
        (MISTAKE | {"cards": "Ah"}, "can't be played"),
        (MISTAKE | {"rules": {"draw": []}}, "can't be played"),
    ],
)
def test_a_damaged_note_is_refused_with_its_cause(note, cause):
    [fault] = backup.faults("learning", [note])
    assert cause in english(fault["cause"])
    assert english(fault["cause"]).startswith("The record of a lesson or a puzzle is damaged")


def test_a_newer_releases_notes_pass_and_are_left_alone():
    newer = [TRY | {"kind": "drill"}, MISTAKE | {"game": "new-game"}, TRY | {"ms": 5}]
    assert backup.faults("learning", newer) == [None] * 3
    assert restored([TRY], newer) == [TRY, *newer]
