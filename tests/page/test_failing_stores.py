"""A store that is full, refused or newer leaves the game playable, and the player told."""

import json

import pytest
from playwright.sync_api import expect

from .stores import (
    back_up,
    backup_of,
    begun,
    expect_playable,
    game_id,
    notices,
    played_and_won,
    restore,
    result,
    step_out,
    stored,
    wait_until_stored,
)
from .watching import expect_table

# Once `room` is set, only so many more writes fit.
FILLS_UP = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (window.room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""


def refusing(*names):
    return "".join(
        f"""Object.defineProperty(window, "{name}", {{
          get() {{ throw new DOMException("Denied", "SecurityError") }} }});"""
        for name in names
    )


def moves_in(backup):
    return [json.loads(entry["save"])["moves"] for entry in backup["saves"]]


def test_a_full_store_loses_nothing_and_catches_up_when_there_is_room(visit):
    player, game = begun(visit, script=FILLS_UP)
    wait_until_stored(player)
    before = stored(player, "saves")
    player.page.evaluate("window.room = 2")
    said = restore(player, backup_of(results=[result(number) for number in range(5)]))
    assert said == "This browser's storage is full. Nothing was changed."
    assert stored(player, "results") == {}
    player.play(game, ["draw"])
    expect(notices(player)).to_contain_text("storage is full")
    assert moves_in(back_up(player)) == ["draw draw draw"]
    assert stored(player, "saves") == before
    player.reload()
    expect_table(player, game)
    assert stored(player, "saves")[game_id(player)] not in before.values()


def test_without_indexeddb_games_still_resume_count_and_reach_a_backup(visit):
    player, game = begun(visit, script=refusing("indexedDB"))
    expect(notices(player)).to_contain_text("refusing to store games")
    player.reload()
    expect_table(player, game)
    player.new_game()
    assert played_and_won(player) == (1, 0)
    backup = back_up(player)
    assert (moves_in(backup), len(backup["results"])) == (["draw draw", ""], 1)
    assert restore(player, backup).endswith("Nothing was changed.")


@pytest.mark.parametrize("others", [(), ("indexedDB", "BroadcastChannel")], ids=["alone", "too"])
def test_the_game_plays_and_reaches_a_backup_with_localstorage_refused(visit, others):
    player, game = begun(visit, script=refusing("localStorage", *others))
    player.open_screen("Settings")
    player.page.get_by_label("Large print").check()
    player.button("Close").click()
    expect(notices(player)).to_contain_text("won't store your settings")
    backup = back_up(player)
    assert (moves_in(backup), backup["settings"]["largePrint"]) == (["draw draw"], True)
    if not others:
        player.reload()
        expect_table(player, game)


def test_a_newer_releases_database_is_left_alone_and_goes_into_the_backup(visit):
    player, _ = begun(visit)
    step_out(player)
    player.page.evaluate("""() => new Promise((done) => {
      const request = indexedDB.open("solitaire", 2);
      request.onupgradeneeded = () => request.result.createObjectStore("medals").put("gold", 1);
      request.onsuccess = () => done(request.result.close());
    })""")
    before = stored(player, "saves")
    player.open()
    expect(notices(player)).to_contain_text("stored by a newer release")
    expect_playable(player)
    kept = back_up(player)["kept"]
    assert {"version": 2, "store": "medals", "values": ["gold"]} in kept
    assert {"version": 2, "store": "saves", "values": list(before.values())} in kept
    assert stored(player, "saves") == before
