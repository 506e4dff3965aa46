"""The table is drawn, and takes taps, before the engine has arrived."""

from playwright.sync_api import expect

import solitaire

from .stores import begun, step_out, stored, wait_until_stored
from .watching import expect_table


def without_the_engine(player):
    """Opens the page, and gives a function that lets the engine come."""
    held = []
    player.page.route("**/micropython-*.wasm", lambda route: held.append(route))
    player.page.goto(player.address, wait_until="commit")
    player.page.wait_for_selector("[data-status=playing]")

    def release():
        player.page.unroute("**/micropython-*.wasm")
        player.wait_for_answer()

    return release


def test_a_first_visit_deals_at_once_and_plays_every_early_tap_in_order(visit):
    player = visit(None)
    release = without_the_engine(player)
    game = solitaire.new(deal=int(player.figure("Deal").inner_text()))
    expect_table(player, game)
    player.click("s", "s", "s")
    player.button("Undo").click(force=True)
    release()
    expect_table(player, game, "draw", "draw")


def test_a_later_visit_shows_the_game_as_it_was_left_and_keeps_a_card_in_hand(visit):
    player, game = begun(visit, settings={"pickUp": True})
    release = without_the_engine(player)
    expect_table(player, game)
    player.click("6s")
    release()
    player.click("7d")
    expect_table(player, game, "t6-t5")


def test_taps_on_a_table_that_proves_out_of_date_are_dropped(visit):
    player, game = begun(visit)
    old = player.page.evaluate("localStorage['solitaire.scene']")
    player.play(game, ["draw"])
    wait_until_stored(player)
    step_out(player)
    player.page.evaluate("(text) => void (localStorage['solitaire.scene'] = text)", old)
    release = without_the_engine(player)
    expect(player.figure("Moves")).to_have_text("2")
    player.click("s")
    release()
    expect_table(player, game)
    assert len(stored(player, "saves")) == 1
