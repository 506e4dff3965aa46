import codecs
import json
from pathlib import Path

from playwright.sync_api import expect

import solitaire

from .stores import (
    back_up,
    backup_of,
    begun,
    offer_file,
    played_and_won,
    restore,
    result,
    statistics,
    stored,
    wait_until_stored,
)
from .watching import expect_table

RELEASED = Path(__file__).parents[1] / "data" / "released"
NOTHING_NEW = "Restored. Every game in it was here already."


def everything(player):
    wait_until_stored(player)
    stores = {name: stored(player, name) for name in ("saves", "results", "kept")}
    return stores | player.page.evaluate("({ ...localStorage })")


def test_a_new_phone_gets_the_same_statistics_settings_and_game(visit):
    old, game = begun(visit, settings={"table": "wine"})
    stored(old, "results", put={f"old{number}": result(number) for number in range(1100)})
    backup = back_up(old)
    new = visit()
    assert restore(new, backup) == "Restored 1,100 results and 1 saved game."
    expect_table(new, game)
    expect(new.page.locator("html")).to_have_attribute("data-table", "wine")
    shown = statistics(new)
    assert (shown["Won"], shown) == ("733", statistics(old))


def test_the_first_releases_backup_restores(visit):
    player = visit()
    assert restore(player, RELEASED / "backup.json") == "Restored 3 results and 14 saved games."
    expect_table(player, solitaire.load((RELEASED / "hearts.json").read_bytes()))
    expect(player.page.locator("html")).to_have_attribute("data-table", "wine")


def test_restoring_merges_and_twice_is_harmless(visit):
    there, game = begun(visit, settings={"table": "wine", "back": "red"})
    here = visit(settings={"table": "slate"})
    earlier = back_up(there)
    restore(here, earlier | {"results": [result(1), result(3)]})
    there.play(game, ["draw"])
    # The same games, ended otherwise on the other device: a win stands.
    results = [result(1, won=False, at=2 * 10**12), result(3, won=True), result(6)]
    later = back_up(there) | {"results": results, "kept": ["rubbish"]}
    assert restore(here, later) == (
        "Restored 2 results and 1 saved game. Took back the loss of 1 resumed game."
    )
    expect_table(here, game)
    assert played_and_won(here) == (3, 2)
    before = everything(here)
    assert [restore(here, each) for each in (later, earlier)] == [NOTHING_NEW] * 2
    assert everything(here) == before
    assert json.loads(before["solitaire.settings"]) == {
        "format": 1,
        "table": "slate",
        "back": "red",
    }


def test_restoring_does_not_reopen_a_game_that_was_given_up(visit):
    there, _ = begun(visit)
    there.new_game()
    backup = back_up(there)
    in_progress = max(backup["saves"], key=lambda entry: entry["at"])
    here = visit()
    here.open_screen("Backup and restore")
    for each in (backup_of(saves=[in_progress]), backup):
        assert offer_file(here, each).startswith("Restored")
    here.button("Close").click()
    assert played_and_won(here) == (1, 0)


def test_a_bad_file_is_named_as_such_in_plain_text_and_changes_nothing(visit, tmp_path):
    player, _ = begun(visit)
    [save] = back_up(player)["saves"]
    good = backup_of(results=[result(1)], settings={"table": "wine"}, kept=["rubbish"])
    markup = "<img src=x id=planted>"
    planted = save | {"save": json.dumps(json.loads(save["save"]) | {"moves": "", "game": markup})}
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    files = [
        (b"", "not a Solitaire backup"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a Solitaire backup"),
        ({"results": []}, "not a Solitaire backup"),
        (json.dumps(good).encode()[:-20], "cut short"),
        (good | {"format": 2}, "newer release"),
        (good | {"saves": None}, '"saves" is missing'),
        (good | {"results": [result(1), result(2, ms=-1)]}, '"ms" is out of range'),
        (good | {"results": [result(1, game="Klondike")]}, "no game's name"),
        (good | {"saves": [None]}, "A saved game is damaged"),
        (huge, "the limit is 200 MB"),
        (good | {"saves": [planted]}, markup),
    ]
    before = everything(player)
    player.open_screen("Backup and restore")
    for content, cause in files:
        said = offer_file(player, content)
        assert cause in said
        assert said.endswith("Nothing was changed.")
    assert player.page.locator("#planted").count() == 0
    assert everything(player) == before


def test_a_file_that_has_been_through_notepad_restores_the_same(visit):
    player = visit()
    player.open_screen("Backup and restore")
    forms = [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
    ]
    # The page writes only ASCII, but where a file has a mark, any text is read.
    ids = [f"é♠🂡{number}" if mark else "plain" for number, (mark, _) in enumerate(forms)]
    results = [result(number, id=name) for number, name in enumerate(ids)]
    for each, (mark, encoding) in zip(results, forms, strict=True):
        text = json.dumps(backup_of(results=[each]), indent=2, ensure_ascii=False)
        offer_file(player, mark + text.replace("\n", "\r\n").encode(encoding))
    assert stored(player, "results") == dict(zip(ids, results, strict=True))
