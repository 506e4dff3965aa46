import re

from playwright.sync_api import expect

import solitaire
from scripts.player import link_to
from solitaire.engine.cards import DECK

from .watching import PHONE, expect_table, faults_of_access, remark, speech


def test_a_run_is_played_to_its_end_and_the_best_streak_is_kept(visit):
    game = solitaire.new("high-low", deal=5)
    player = visit(link_to(game), **PHONE)
    page = player.page
    player.button("Hint").tap()
    player.button("Hint").tap()
    expect(remark(player)).to_contain_text(game.hint().reason)
    expect(page.locator(".hinted")).to_have_attribute("data-button", game.hint().move)
    assert faults_of_access(player) == []
    while hint := game.hint():
        player.play(game, [hint.move], "tap")
    expect_table(player, game)
    streak = str(game.view()["counters"]["score"])
    expect(page.locator(".panel")).to_contain_text(game.view()["ending"])
    expect(player.figure("Best")).to_have_text(streak)
    expect(player.button("Undo")).to_have_attribute("aria-disabled", "true")
    page.keyboard.press("r")
    expect(remark(player)).to_contain_text("has no restart")
    player.new_game()
    player.reload()
    expect(player.figure("Best")).to_have_text(streak)
    player.open_screen("Statistics")
    expect(page.locator("dialog dt:text-is('Best streak') + dd")).to_have_text(streak)
    expect(page.locator("dialog dt")).to_have_text(["Best streak", "Average streak", "Played"])
    expect(page.locator(".recent li")).to_contain_text("High or Low · Lost")
    expect(page.locator(".recent button")).to_have_text(["Replay"])
    page.get_by_role("button", name="Replay High or Low").click()
    player.button("Go to the end").click()
    expect(page.locator("dialog .player")).to_contain_text(f"Wrong. Streak {streak}")


def test_the_whole_deck_is_called_by_keyboard_and_spoken(visit):
    player = visit(link_to(solitaire.new("high-low", cards=" ".join(DECK[4:] + DECK[:4]))))
    player.page.keyboard.type("sssw")
    expect(speech(player)).to_contain_text("Three of clubs. Right. Streak 1.")
    player.page.keyboard.type("w" * 47)
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    player.open_screen("How to play")
    expect(player.page.locator("dialog .card")).to_have_count(52)
    player.button("Keyboard shortcuts").click()
    keys = player.page.locator("dialog table")
    expect(keys).to_contain_text("Call higher")
    expect(keys).not_to_contain_text(re.compile("Undo|Restart|Auto Complete|still win|picked up"))


def test_hide_score_hides_the_streak_on_the_table_too(visit):
    page = visit("?game=high-low&deal=1", settings={"hideScore": True}).page
    expect(page.locator('[data-sign="streak"]')).to_be_attached()
    expect(page.get_by_text("in a row")).to_be_hidden()
