"""The table uses the screen that it has, and says what a player wants to know."""

import pytest
from playwright.sync_api import expect

from scripts.player import link_to

from .games_to_play import line_of_hints, nearly_won, winning_line
from .positions import tallest_column
from .stores import DEAL, backup_of, restore, result
from .test_layout import NO_NOTCH, faults_at
from .watching import MOVING, PHONE, remark


def box(player, selector):
    return player.page.locator(selector).first.bounding_box()


def bottom(found):
    return found["y"] + found["height"]


def test_an_upright_phone_has_the_stock_by_the_thumb_and_the_deal_in_the_middle(visit):
    player = visit(DEAL, **PHONE)
    stock = box(player, "[data-pile=s]")
    assert stock["y"] > 0.75 * 844
    assert stock["x"] > 0.75 * 390
    assert bottom(box(player, "[data-in=t7]")) > 0.5 * 844
    undo, hint, deal = (player.button(name).bounding_box() for name in ("Undo", "Hint", "New game"))
    assert min(undo["width"], hint["width"]) > deal["width"]
    assert hint["x"] - deal["x"] - deal["width"] >= 44
    expect(player.button("Restart")).to_be_hidden()


def test_a_player_who_chose_the_stock_at_the_top_keeps_it_there(visit):
    player = visit(DEAL, settings={"stockBottom": False}, **PHONE)
    assert box(player, "[data-pile=s]")["y"] < 0.3 * 844


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768)])
def test_a_laptop_or_a_tablet_has_large_cards_and_room_for_the_tallest_column(visit, size):
    player = visit(DEAL, size)
    assert box(player, ".live .card")["width"] >= 115
    player.open(link_to(tallest_column()))
    assert faults_at(player, [(size, NO_NOTCH)], [{}]) == {}


def test_a_hints_words_lie_near_its_cards_and_on_none(visit):
    player = visit(DEAL, settings={"wholeHints": True}, **PHONE)
    player.button("Hint").tap()
    expect(remark(player)).to_contain_text("This ")
    words = remark(player).bounding_box()
    assert (
        bottom(box(player, "[data-in=t7]")) <= words["y"] < bottom(box(player, ".hint-from")) + 150
    )


def test_spider_shades_the_cards_that_cannot_be_lifted(visit):
    game, moves = line_of_hints("spider", 67, suits=2)
    for move in moves[:40]:
        game.play(move)
    shaded = visit(link_to(game)).page.evaluate("""() =>
      [...document.querySelectorAll("[data-in^=t] .face")]
        .filter((face) => getComputedStyle(face).filter !== "none").length""")
    columns = [pile for pile in game.view()["piles"] if pile["name"][0] == "t"]
    faces = sum("card" in piece for pile in columns for piece in pile["pieces"])
    assert shaded == faces - sum(pile["free"] for pile in columns) > 0


def test_the_header_has_the_deals_number_the_streak_and_sound_at_one_tap(visit):
    player = visit(DEAL, **PHONE)
    expect(player.figure("Deal")).to_have_text("24")
    restore(player, backup_of(results=[result(number) for number in range(6)]))
    expect(player.figure("Streak")).to_have_text("2")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "false")
    player.button("Sound").tap()
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")


def test_a_win_says_what_was_notable(visit):
    player = visit(None)
    for _ in range(2):
        game, moves = winning_line()
        player.open(link_to(game))
        player.play_quickly(game, moves)
        player.wait_for_status("won")
    expect(player.page.locator(".records")).to_contain_text("2 wins in a row")
    expect(player.page.locator(".records")).to_contain_text("No undo, no hints")


def test_the_show_comes_before_the_figures_and_the_next_deal_is_one_tap_away(visit):
    game, moves = nearly_won()
    player = visit(link_to(game), **PHONE, **MOVING)
    page = player.page
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.05})
    player.play(game, moves, "tap")
    expect(page.locator(".live.cascading")).to_be_attached()
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(page.locator(".panel .figures")).to_be_hidden()
    player.button("Play another").tap()
    player.wait_for_status("playing")
