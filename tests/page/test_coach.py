"""Hints, "can I still win?", proved and daily deals, and reviews, in the page."""

from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .games_to_play import game_on_the_table
from .positions import one_draw_from_stuck, tallest_column
from .watching import PHONE, expect_table, remark

BACK = "Back to where it could be won"
PLAY_THE_HINT = """async () => {
  const lit = (kind) => document.querySelector(`.hint-${kind}`);
  while (!lit("from")) await new Promise((resolve) => setTimeout(resolve, 5));
  for (const element of [lit("from"), lit("to")]) element?.click();
}"""


def overlooked_ace():
    """Lost by its second move, which covers an ace that never comes back."""
    game = solitaire.new(deal=264, recycles=0)
    for _ in range(3):
        game.play("draw")
    return game


def test_following_the_hints_wins_and_a_run_of_draws_is_one_hint(visit):
    game = solitaire.new(deal=5, draw=3)
    for move in game.solve().moves[:48]:
        game.play(move)
    player = visit(link_to(game), settings={"wholeHints": True})
    page, presses = player.page, 0
    run_goes_on = False
    while page.locator("[data-status=playing]").count():
        if not run_goes_on:
            page.keyboard.press("h")
            presses += 1
        expect(remark(player)).to_contain_text("This ")
        run_goes_on = "This brings up" in remark(player).inner_text()
        page.evaluate(PLAY_THE_HINT)
    assert presses < int(player.figure("Moves").inner_text()) - len(game.history)
    expect(page.locator(".won")).to_contain_text(f"{presses} hints")


def test_a_hint_says_what_it_knows_and_covers_no_card(visit):
    player = visit(link_to(tallest_column()), (844, 390))
    player.button("Hint").click()
    expect(remark(player)).to_contain_text("Hints see the hidden cards")
    words = remark(player).bounding_box()
    assert words["y"] + words["height"] <= player.page.locator(".live").bounding_box()["y"] + 1

    fair = visit("?deal=12", settings={"fairHints": True})
    fair.button("Hint").click()
    expect(remark(fair)).to_contain_text("From the cards you've seen")
    expect(remark(fair)).not_to_contain_text("no longer be won")


def test_a_hint_that_arrives_late_leaves_the_card_in_hand(visit):
    game = solitaire.new(deal=5, draw=3)
    player = visit(link_to(game))
    player.click("5h")
    player.page.keyboard.press("h")
    expect(player.page.locator(".hint-from")).to_be_visible()
    player.click("t6")
    expect_table(player, game, "t7-t6")


def test_a_hint_falls_back_on_ordinary_play_when_the_solver_cannot_start(visit):
    player = visit("?deal=24", script="window.Worker = class { constructor() { throw 0; } }")
    player.button("Hint").click()
    expect(remark(player)).to_contain_text("The solver couldn't start")
    expect(player.page.locator(".hint-from")).to_have_attribute("data-card", "6s")
    player.button("New game").click()
    expect(player.page.get_by_text("no deal has been proved winnable")).to_be_visible()
    player.button("Deal any shuffle").click()
    expect(player.page.locator("h1")).not_to_contain_text("Winnable")
    player.page.close()
    visit.faults.clear()  # The statistics can't be summed either.


def test_asking_says_yes_or_no_and_one_press_goes_back_to_the_last_win(visit):
    game = overlooked_ace()
    player = visit(link_to(game), **PHONE)
    player.open_screen("Can I still win?")
    expect(player.page.get_by_text("No, this game can't be won")).to_be_visible()
    player.button(BACK).click()
    game.undo(), game.undo()
    expect_table(player, game)
    player.page.keyboard.press("i")
    expect(player.page.get_by_text("Yes, you can still win")).to_be_visible()


def test_the_setting_tells_of_a_loss_as_it_happens(visit):
    game = solitaire.new(deal=264, recycles=0)
    player = visit(link_to(game), settings={"alwaysOutlook": True})
    player.play(game, ["draw"])
    expect(player.figure("Can win")).to_have_text("Yes")
    player.play(game, ["draw"])
    expect(player.figure("Can win")).to_have_text("No")
    expect(player.button(BACK)).to_be_visible()
    player.open(link_to(one_draw_from_stuck()) + ",draw")
    expect(player.page.locator(".stuck")).to_contain_text("could never have been won")


def test_new_games_are_proved_under_the_rules_in_force_unless_any_shuffle_is_chosen(visit):
    player = visit()
    title = player.page.locator("h1")
    expect(title).to_contain_text("Draw 1 · Winnable")
    # Three in four of these deals can't be won.
    player.open("?scoring=vegas")
    dealt = set()
    for _ in range(3):
        expect(title).to_contain_text("Vegas, draw 1 · Winnable")
        game = game_on_the_table(player)
        assert game.solve().verdict == "winnable"
        dealt.add(game.cards)
        player.new_game()
    assert len(dealt) == 3
    for choice, shown in [("Hard", "Draw 3 · Hard"), ("Any shuffle", "Draw 3")]:
        player.open_screen("Rules and deal")
        player.page.get_by_label(choice).check()
        player.page.get_by_role("button", name="Draw 3 Three").click()
        expect(title).to_have_text("Klondike " + shown)


def test_the_daily_deal_goes_by_the_players_own_date_and_makes_a_streak(visit):
    player = visit(None, timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time("2027-02-28T20:00:00Z")
    player.open("?deal=1&draw=3")
    player.open_screen("Daily deal")
    expect(player.button("2 March")).to_be_disabled()
    player.button("Play today's deal").click()
    expect(player.page.locator("h1")).to_contain_text("Daily, 1 Mar")
    game = game_on_the_table(player)
    assert "deal 20270301" in repr(game)
    player.play_quickly(game, game.solve().moves)
    player.open_screen("Daily deal")
    expect(player.button("1 March, won, 3 stars")).to_be_visible()
    expect(player.page.locator("dialog dt:text-is('Streak') + dd")).to_have_text("1")
    player.button("Close").click()
    player.button("Play another").click()
    expect(player.page.locator("h1")).to_contain_text("Draw 3 · Winnable")


def test_todays_daily_resumes_after_another_days_and_neither_is_a_loss(visit):
    player = visit(None)
    player.page.clock.set_fixed_time("2027-03-10T12:00:00Z")
    player.open()
    for day, moves in [("10 March", "0"), ("9 March", "0"), ("10 March", "1")]:
        player.open_screen("Daily deal")
        player.button(day).click()
        expect(player.page.locator("h1")).to_contain_text(f"Daily, {day[:-2]}")
        expect(player.figure("Moves")).to_have_text(moves)
        player.click("s")
    player.open_screen("Statistics")
    expect(player.page.locator("dialog")).to_contain_text("Nothing yet")
