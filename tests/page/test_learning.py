"""The notes of what has been learnt, in the store and in a backup."""

import solitaire
from solitaire.engine.page import learning

from .stores import back_up, backup_of, restore, result, stored

MISTAKE = {"before": ["draw"], "played": ["draw"], "better": ["t3-f"], "habit": None}
NOTES = [
    *learning.note_lesson([], "spider", "first", 1)["added"],
    *learning.note_try([], "freecell", "7", 900, True, 2)["added"],
    *learning.note_mistakes([], solitaire.new("klondike", deal=24).save(), [MISTAKE], 3)["added"],
]


def notes_in(backup):
    return sorted(backup["learning"], key=lambda note: note["at"])


def test_notes_are_restored_once_and_backed_up_and_a_damaged_one_is_kept_and_mended(visit):
    player, backup = visit(), backup_of(learning=NOTES)
    assert restore(player, backup) == "Restored. Added your progress in 3 lessons and puzzles."
    assert restore(player, backup) == "Restored. Every game in it was here already."
    assert notes_in(back_up(player)) == NOTES
    [key] = [key for key in stored(player, "cache") if key.startswith("learning freecell")]
    stored(player, "cache", put={key: "rubbish"})
    saved = back_up(player)
    assert (notes_in(saved), saved["kept"]) == (NOTES[::2], ["rubbish"])
    assert restore(player, backup).endswith("1 lesson or puzzle. Mended 1 damaged record.")
    saved = back_up(player)
    assert (notes_in(saved), saved["kept"]) == (NOTES, ["rubbish"])


def test_a_backup_with_a_bad_note_changes_nothing(visit):
    player = visit()
    for bad, cause in [("all", '"learning"'), ([*NOTES, NOTES[2] | {"better": "t1-f"}], "played")]:
        said = restore(player, backup_of(results=[result(1)], learning=bad))
        assert cause in said
        assert said.endswith("Nothing was changed.")
    assert stored(player, "results") == {}
    assert back_up(player)["learning"] == []
