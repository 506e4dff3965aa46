"""A hint's steps, and "Why not this?"."""

import os

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import link_to
from solitaire.engine.games import NAMES

from .games_to_play import nearly_won
from .watching import INSTANT, PHONE, expect_table, faults_of_access, remark, speech

EFFORT = int(os.environ.get("EFFORT", "1"))


def with_an_ace_drawn():
    """With one pass, another draw loses."""
    game = solitaire.new(deal=264, recycles=0)
    game.play("draw")
    return game


def test_each_press_tells_more_until_the_next_move(visit):
    game = solitaire.new(deal=5, draw=3)
    player = visit(link_to(game))
    page = player.page
    player.button("Hint").click()
    expect(remark(player)).to_have_text("Look at this card. Hints see the hidden cards.")
    expect(speech(player)).to_contain_text("Look at: Five of hearts, column 7")
    expect(page.locator(".hint-from")).to_have_attribute("data-card", "5h")
    expect(page.locator(".hint-to, .arrow")).to_have_count(0)
    expect(player.button("Hint")).to_contain_text("Show")
    player.button("Hint").click()
    expect(speech(player)).to_contain_text("Five of hearts onto the six of spades, column 6")
    expect(page.locator(".hint-to")).to_have_attribute("data-card", "6s")
    expect(page.locator(".arrow")).to_have_count(1)
    expect(remark(player)).to_have_count(0)
    expect(player.button("Hint")).to_contain_text("Why?")
    player.button("Hint").click()
    expect(remark(player)).to_have_text("This turns a hidden card.")
    player.play(game, ["t7-t6"])
    expect(page.locator(".hint-from, .hint-to, .remark, .arrow")).to_have_count(0)
    expect(player.button("Hint")).to_be_visible()


def test_presses_need_not_wait_for_the_answer_and_count_as_one_hint(visit):
    game, moves = nearly_won()
    player = visit(link_to(game))
    player.page.locator(".tool.hint").evaluate("(it) => [1, 2, 3].map(() => it.click())")
    expect(remark(player)).to_contain_text("This ")
    player.button("Hint").click()
    player.page.keyboard.press("q")
    expect(player.page.locator(".comparison")).to_be_visible()
    player.page.keyboard.press("Escape")
    player.play_quickly(game, moves)
    expect(player.page.locator(".won")).to_contain_text("2 hints")


@pytest.mark.parametrize("name", NAMES if EFFORT > 1 else ["mahjong", "golf", "gin-rummy"])
def test_the_keyboard_reaches_each_step_and_each_is_spoken(visit, name):
    player = visit(f"?game={name}&deal=2", **INSTANT)
    player.wait_for_opponents()
    button, heard = player.page.locator(".tool.hint"), []
    while not heard or button.inner_text() != "Hint":
        before = speech(player).text_content()
        player.page.keyboard.press("h")
        expect(speech(player)).not_to_have_text(before)
        expect(speech(player)).not_to_contain_text("Thinking")
        heard.append(speech(player).inner_text())
    assert "This " in heard[-1]
    assert len(heard) == 1 or "This " not in heard[-2]
    assert name not in ("golf", "gin-rummy") or len(heard) == 2


def test_a_move_that_ignores_the_hint_can_be_questioned_and_taken_back(visit):
    game = with_an_ace_drawn()
    player = visit(link_to(game), settings={"wholeHints": True}, **PHONE)
    panel = player.page.locator(".comparison")
    player.button("Hint").tap()
    expect(player.page.locator(".arrow")).to_have_count(1)
    player.tap("s")
    player.button("Why not my last move?").click()
    expect(panel).to_contain_text("This loses the game. This draws past the ace of spades")
    expect_table(player, game)
    expect(player.page.locator(".yours .ring")).to_be_visible()
    assert faults_of_access(player) == []
    player.page.touchscreen.tap(*player.points("s")[0])  # This only ends the look back.
    expect_table(player, game, "draw")
    player.open_screen("Why not my last move?")
    player.button("Take it back").click()
    game.undo()
    expect_table(player, game)
    expect(player.page.locator(".hint-from")).to_have_attribute("data-card", "As")
    expect(player.page.locator(".comparison, .yours")).to_have_count(0)


def test_a_card_in_hand_is_compared_and_stays_in_hand(visit):
    game = solitaire.new(deal=5, draw=3)
    player = visit(link_to(game), settings={"pickUp": True})
    page, panel = player.page, player.page.locator(".comparison")
    page.keyboard.press("q")
    expect(remark(player)).to_contain_text("Make a move or pick up a card")
    player.button("Hint").click()
    expect(page.locator(".hint-from")).to_be_visible()
    player.click("Jd")
    player.button("Why not this?").click()
    expect(panel).to_contain_text("This card has no move. It needs a black queen to go on.")
    page.keyboard.press("Escape")
    expect(panel).to_have_count(0)
    player.click("5h")
    page.keyboard.press("q")
    expect(speech(player)).to_contain_text("This is the hint's move.")
    player.click("t6")
    expect_table(player, game, "t7-t6")
    expect(page.locator(".comparison, .arrow")).to_have_count(0)
