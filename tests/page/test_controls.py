import re

from playwright.sync_api import expect

import solitaire
from scripts.player import face_up_cards, link_to

from .positions import DECK, arranged, everyday, one_draw_from_stuck
from .watching import card, each_screen, expect_table, frozen, remark

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_undo_and_redo_walk_the_whole_history_and_undo_takes_back_new_game_and_restart(visit):
    game = everyday()
    player = visit(link_to(game))
    expect(player.button("Undo")).to_be_disabled()
    player.play(game, ["t2-f", "draw", "t1-t3"])
    for name, step in [("Undo", game.undo), ("Redo", game.redo)]:
        for _ in range(3):
            player.button(name).click()
            step()
            expect_table(player, game)
        expect(player.button(name)).to_be_disabled()

    for slip in ("Restart", "New game"):
        player.button(slip).click()
        expect(remark(player)).to_contain_text("Undo brings back the last one")
        expect(player.figure("Moves")).to_have_text("0")
        same_deal = player.face_up_cards() == face_up_cards(everyday())
        assert same_deal == (slip == "Restart")
        player.button("Undo").click()
        expect_table(player, game)


def test_a_preset_an_own_mix_or_a_number_deals_that_game(visit):
    game = everyday()
    player = visit(link_to(game))
    page, title = player.page, player.page.get_by_role("heading", level=1)
    number = page.get_by_label("Deal number")
    title.click()
    number.fill("0")
    page.get_by_role("button", name="Vegas, draw 3").click()
    problem = page.locator("dialog").get_by_role("alert")
    expect(problem).to_contain_text("2147483647")
    expect(problem).to_be_in_viewport()
    expect(number).to_be_focused()
    expect_table(player, game)

    number.fill("24")
    expect(problem).to_be_empty()
    page.get_by_role("button", name="Vegas, draw 3").click()
    expect(title).to_contain_text("Vegas, draw 3")
    expect(player.figure("Score")).to_have_text("−$52")
    expect_table(player, solitaire.new("klondike", deal=24))

    title.click()
    page.get_by_role("group", name="Scoring").get_by_label("None").check()
    page.get_by_role("group", name="Recycles").get_by_label("Unlimited").check()
    number.fill(" 617 ")
    number.press("Enter")
    expect(player.figure("Score")).to_have_count(0)
    player.click("s")
    expect_table(player, solitaire.new("klondike", deal=617, draw=3), "draw")
    player.new_game()
    expect(title).to_contain_text("Draw 3")


def test_a_stuck_game_says_so_and_offers_ways_out(visit):
    game = one_draw_from_stuck()
    player = visit(link_to(game))
    panel = player.page.get_by_role("region", name="You're stuck")
    expect(panel).to_have_count(0)
    player.click("s")
    player.wait_for_status("stuck")
    for _ in range(2):
        player.button("Hint").click()
        panel.get_by_role("button", name="Dismiss").click()
        expect(panel).to_have_count(0)
    for name in ("Undo", "Redo"):
        player.button(name).click()
    for way_out, moves, way_back in [
        ("Undo", "23", "Redo"),
        ("Restart", "0", "Undo"),
        ("New game", "0", "Undo"),
    ]:
        panel.get_by_role("button", name=way_out).click()
        player.wait_for_status("playing")
        expect(player.figure("Moves")).to_have_text(moves)
        player.button(way_back).click()
        player.wait_for_status("stuck")


def test_the_stock_shows_what_is_left_and_is_spent_after_the_last_pass(visit):
    player = visit(link_to(arranged("", "Ac", "draw " * 7, draw=3, recycles=1)))
    stock = player.page.locator("[data-pile=s]")
    expect(stock.locator(".counts div")).to_have_text(["3", "1"])
    player.click("s")
    expect(stock.locator("[data-mark=recycle] svg")).to_be_visible()
    player.pause()
    player.click("s")
    expect(stock.locator(".counts div")).to_have_text(["24"])
    player.click(*["s"] * 9)
    expect(stock.locator("[data-mark=spent] svg")).to_be_visible()
    expect(stock).to_have_accessible_name("Stock, spent")
    expect(remark(player)).to_have_text("There are no recycles left")


def test_the_clock_runs_from_the_first_move_and_only_while_the_table_shows(visit):
    game = everyday()
    player = frozen(visit, game)
    page = player.page

    def expect_after_a_minute(time):
        page.clock.fast_forward(60_000)
        expect(player.figure("Time")).to_have_text(time)

    expect_after_a_minute("0:00")
    player.play(game, ["t2-f"])
    expect_after_a_minute("1:00")
    page.evaluate(HIDE, True)
    expect_after_a_minute("1:00")
    page.evaluate(HIDE, False)
    expect_after_a_minute("2:00")

    for _ in each_screen(player, only=["Share", "Rules and deal"]):
        expect_after_a_minute("2:00")
    player.button("Close").click()
    expect_after_a_minute("3:00")
    expect_table(player, game)
    player.button("Undo").click()
    expect_table(player, everyday())


def test_nothing_in_the_page_names_a_face_down_card(visit):
    game = everyday()
    player = visit(link_to(game))
    player.play(game, ["t2-f", "draw"])
    for _ in range(2):
        player.button("Undo").click()
    piles = player.page.locator("[data-pile]").evaluate_all(
        "(all) => all.map((it) => it.dataset.pile)"
    )
    assert piles == [pile["name"] for pile in game.view()["piles"]]
    expect(card(player, "Ah")).to_have_attribute("data-in", "t2")
    backs = player.page.locator(".card:not([data-card])").evaluate_all(
        '(all) => all.map((it) => it.outerHTML.replace(/ (style|class)="[^"]*"/g, \'\'))'
    )
    assert backs == ['<div aria-hidden="true"><div><div></div></div></div>'] * 45
    words = set(re.findall(r"\w+", player.page.locator("body").inner_html()))
    assert words & set(DECK) == {cards[0] for cards in player.face_up_cards().values()}
    assert "cards=" not in player.page.url


def test_a_screen_that_opens_in_the_frame_where_another_closed_stays_open(visit):
    player = visit()
    player.button("Games").click()
    expect(player.button("Close")).to_be_visible()
    player.page.evaluate("""async () => {
      const closed = new Promise((done) =>
        document.querySelector("dialog").addEventListener("close", done));
      document.querySelector(".screen-top button").click();
      await null;
      document.querySelector(".tool.menu").click();
      await closed;
    }""")
    expect(player.page.get_by_role("dialog", name="Menu")).to_be_visible()
