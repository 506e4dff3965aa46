"""Data that can't be read is reported, never overwritten, and carried in the next backup."""

import json

import pytest
from playwright.sync_api import expect

from .stores import (
    back_up,
    begun,
    expect_playable,
    figures,
    game_id,
    notices,
    result,
    step_out,
    stored,
    wait_until_stored,
)
from .watching import expect_table


def edited(**changes):
    return lambda entry: entry | {"save": json.dumps(json.loads(entry["save"]) | changes)}


DAMAGES = {
    "it isn't whole JSON": lambda entry: entry | {"save": entry["save"][:90]},
    'Move 2, "t1-t1"': edited(moves="draw t1-t1"),
    "from a newer release": edited(format=2),
    "couldn't be opened. The save is damaged": lambda entry: "rubbish",
}


def test_a_bad_save_is_reported_and_kept_and_the_game_opens(visit):
    player, _ = begun(visit)
    damaged = {}
    for cause, damage in DAMAGES.items():
        name = game_id(player)
        step_out(player)
        damaged[name] = damage(stored(player, "saves")[name])
        stored(player, "saves", put=damaged)
        player.open()
        expect(notices(player)).to_contain_text(cause)
        expect_playable(player)
    backup = back_up(player)
    assert len(backup["kept"]) == len(damaged)
    assert all(entry in backup["kept"] for entry in damaged.values())
    assert [entry["id"] for entry in backup["saves"]] == [game_id(player)]
    assert damaged.items() <= stored(player, "saves").items()


def test_damaged_results_are_counted_apart_and_kept(visit):
    player, game = begun(visit)
    wait_until_stored(player)
    bad = {"old2": result(2, ms="slow"), "old3": result(3, format=2), "old4": [1, 2]}
    # The game on the table is about to write its own result under this id.
    in_the_way = {game_id(player): "rubbish"}
    stored(player, "results", put={"old1": result(1)} | bad | in_the_way)
    player.play(game, ["draw"])
    player.open_screen("Statistics")
    assert figures(player)["Played"] == "1"
    expect(player.page.locator("dialog")).to_contain_text("from a newer release: 3 results")
    player.button("Close").click()
    backup = back_up(player)
    assert backup["results"] == [result(1)]
    assert backup["kept"] == ["rubbish", *bad.values()]
    assert stored(player, "results") == {"old1": result(1)} | bad


NO_ROOM_TO_KEEP = """{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(".kept.")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


@pytest.mark.parametrize("script", [None, NO_ROOM_TO_KEEP], ids=["with room", "with none"])
def test_damaged_settings_and_journals_are_reported_and_kept(visit, script):
    player, game = begun(visit, script=script)
    step_out(player)
    damaged = {"solitaire.settings": '{"theme": "da', "solitaire.journal.x": '[{"id": 3}]'}
    player.page.evaluate("(texts) => void Object.assign(localStorage, texts)", damaged)
    player.open()
    expect(notices(player)).to_contain_text("Your settings were damaged")
    expect(notices(player)).to_contain_text("last moves were damaged")
    expect_table(player, game)
    expect_playable(player)
    assert sorted(back_up(player)["kept"]) == sorted(damaged.values())
    assert set(damaged.values()) <= set(player.page.evaluate("Object.values(localStorage)"))
