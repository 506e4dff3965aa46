"""A restore loses nothing that either side holds, and says what it did."""

import json

from playwright.sync_api import expect

import solitaire
from tests.engine.devices import merged, story

from .stores import (
    back_up,
    backup_of,
    begun,
    figures,
    game_id,
    offer_file,
    played_and_won,
    restore,
    result,
    statistics,
    step_out,
    stored,
    wait_until_stored,
)
from .watching import INSTANT, choose, expect_table

NOTHING_NEW = "Restored. Every game in it was here already."


def test_every_games_own_game_in_progress_outlasts_an_untouched_deal_on_either_side(visit):
    old, klondike = begun(visit)
    old.open("?game=freecell&deal=1")
    freecell = solitaire.new("freecell", deal=1)
    old.play(freecell, ["t1-c1"])
    choose(old, "spider")
    backup = back_up(old)
    new = visit("?game=spider&deal=3")
    spider = solitaire.new("spider", deal=3)
    new.play(spider, ["deal"])
    choose(new, "klondike")
    restore(new, backup)
    expect_table(new, freecell)
    for name, game in (("klondike", klondike), ("spider", spider)):
        choose(new, name)
        expect_table(new, game)


def test_a_game_that_went_two_ways_is_kept_both_ways_and_the_table_keeps_its_own(visit):
    there, game = begun(visit)
    here = visit()
    restore(here, back_up(there))
    there.play(solitaire.load(game.save()), ["draw", "draw"])
    here.play(game, ["t3-f"])
    backup = back_up(there)
    assert restore(here, backup) == (
        "Restored 0 results and 1 saved game. Kept both versions of 1 game that went two ways."
    )
    expect_table(here, game)
    here.play(game, ["draw"])
    assert restore(here, backup) == NOTHING_NEW
    expect_table(here, game)
    here.open_screen("Statistics")
    here.button("Resume Klondike: Draw 1, deal 24").click()
    expect(here.page.locator('[data-card="Ac"]')).to_have_attribute("data-in", "t3")


def test_a_good_backup_mends_damage_and_keeps_what_was_damaged(visit):
    player, game = begun(visit)
    name = game_id(player)
    stored(player, "results", put={"old1": result(1)})
    backup = back_up(player)
    step_out(player)
    stored(player, "saves", put={name: backup["saves"][0] | {"save": "{"}})
    stored(player, "results", put={"old1": "rubbish"})
    player.open()
    said = restore(player, backup)
    assert said == "Restored 1 result and 1 saved game. Mended 2 damaged records."
    expect_table(player, game)
    assert played_and_won(player) == (1, 1)
    assert "rubbish" in stored(player, "kept").values()


CUT_THE_PACK = """() => new Promise((done) => {
  indexedDB.open("solitaire").onsuccess = ({ target: { result: db } }) => {
    const transaction = db.transaction("results", "readwrite");
    const packs = transaction.objectStore("results").openCursor(IDBKeyRange.lowerBound([]));
    packs.onsuccess = () => packs.result.update({ ...packs.result.value, packed: "[{" });
    transaction.oncomplete = done;
  };
})"""


def test_a_good_backup_mends_a_damaged_pack(visit):
    player, backup = visit(), backup_of(results=[result(number) for number in range(2010)])
    restore(player, backup)
    player.page.evaluate(CUT_THE_PACK)
    said = restore(player, backup)
    assert said == "Restored 2,000 results and 0 saved games. Mended 1 damaged record."
    assert [pack["packed"] for pack in stored(player, "kept").values()] == ["[{"]
    player.open_screen("Statistics")
    assert figures(player)["Played"] == "2,010"
    expect(player.page.locator("dialog .problem")).to_have_count(0)


def test_a_loss_that_was_withdrawn_stays_withdrawn(visit):
    player, _ = begun(visit)
    player.new_game()
    backup = back_up(player)
    player.button("Undo").click()
    expect(player.figure("Moves")).to_have_text("2")
    assert restore(player, backup) == NOTHING_NEW
    assert played_and_won(player) == (0, 0)


def test_an_unfinished_game_is_reached_under_any_number_of_newer_ones(visit):
    old, game = begun(visit)
    old.new_game()
    [given_up] = [entry for entry in back_up(old)["saves"] if "draw draw" in entry["save"]]
    newer = [
        json.loads(
            json.dumps(given_up).replace(given_up["id"], f"n{number}").replace("draw draw", "draw")
        )
        | {"at": given_up["at"] + 1 + number}
        for number in range(230)
    ]
    player = visit(**INSTANT)
    restore(player, backup_of(saves=[given_up, *newer]))
    player.open_screen("Statistics")
    lines = player.page.locator(".recent li")
    for count in (30, 60, 120):
        expect(lines).to_have_count(count)
        player.button("Show older games").click()
    lines.filter(has_text="2 moves").get_by_role("button", name="Resume").click()
    expect_table(player, game)


def test_thousands_of_results_count_and_travel_the_same_when_they_are_packed(visit):
    results = [result(number) for number in range(4100)]
    packed, loose = visit(), visit()
    stored(loose, "results", put={each["id"]: each for each in results})
    restore(packed, backup_of(results=results[::2]))
    assert statistics(packed)["Played"] == "2,050"
    assert (
        restore(packed, backup_of(results=results)) == "Restored 2,050 results and 0 saved games."
    )
    assert len(stored(packed, "results")) == 102
    for player in (packed, loose):
        restore(player, backup_of(results=[result(3, won=True, at=5)]))
    assert statistics(packed) == statistics(loose) == statistics(packed)
    by_id = [
        sorted(back_up(each)["results"], key=lambda one: one["id"]) for each in (packed, loose)
    ]
    assert by_id[0] == by_id[1]
    packed.open_screen("Statistics")
    assert figures(packed)["Played"] == "4,100"


def lines_and_endings(stores, leaving_out):
    saves = {
        name: [json.loads(entry["save"])[field] for field in ("moves", "undone")]
        for name, entry in stores["saves"].items()
        if "save" in entry and name != leaving_out
    }
    return saves, {name: each.get("at") for name, each in stores["results"].items()}


def test_the_page_merges_two_devices_histories_as_the_engine_does(visit):
    for seed in (1, 2, 3):
        player, _ = begun(visit)
        wait_until_stored(player)
        *_, (expected, backups) = (
            (json.loads(json.dumps(device.stored)), pair) for device, pair in story(seed, 120)
        )
        for name, entries in expected.items():
            stored(player, name, put=entries)
        player.open_screen("Backup and restore")
        for lists in backups:
            expected, report, _ = merged(expected, lists)
            said = offer_file(player, backup_of(**lists))
            assert (f" {report['newSaves']} saved" in said) == bool(
                report["newSaves"] + report["newResults"]
            )
            assert offer_file(player, backup_of(**lists)) == NOTHING_NEW
        found = {name: stored(player, name) for name in expected}
        assert lines_and_endings(found, game_id(player)) == lines_and_endings(expected, None)
