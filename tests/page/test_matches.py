"""Games against the computer. Crazy Eights stands for them all where they share the code."""

import re

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import face_up_cards, link_to
from solitaire.engine.games import NAMES, find_game

from .stores import figures
from .watching import (
    INSTANT,
    PHONE,
    card,
    expect_table,
    faults_of_access,
    frozen,
    remark,
    speech,
)

# Every card of the hand is on the table, and its rank shows.
OUT_OF_SIGHT = """() => {
  const table = document.querySelector(".live").getBoundingClientRect();
  return [...document.querySelectorAll(".loose .card")].filter((card) => {
    const { left, right, top, bottom, width, height } = card.getBoundingClientRect();
    const shows = document.elementFromPoint(left + width / 4, top + height / 3) === card;
    return !(shows && left >= table.left && right <= table.right && bottom <= table.bottom);
  }).length;
}"""
IS_ON_TOP = """(sign) => {
  const { x, y, width, height } = sign.getBoundingClientRect();
  sign.style.pointerEvents = "auto";
  return sign.contains(document.elementFromPoint(x + width / 2, y + height / 4));
}"""


def hinted(game, is_far_enough=lambda _: False):
    """The moves that hints make from here."""
    ahead = solitaire.load(game.save())
    while not is_far_enough(ahead) and (hint := ahead.hint()):
        ahead.play(hint.move)
    return ahead.history[len(game.history) :]


@pytest.mark.parametrize("name", [name for name in NAMES if find_game(name).has_opponents])
def test_a_match_is_played_to_its_end_through_a_reload(visit, name):
    game = solitaire.new(name, deal=2)
    moves = hinted(game)
    last_hand = len(moves) - moves[::-1].index("next") - 1
    for move in moves[:last_hand]:
        game.play(move)
    player = visit(f"?game={name}&deal=2&moves={','.join(game.history)}", **PHONE, **INSTANT)
    page = player.page
    expect(page.locator(".between")).to_contain_text(game.view()["sheet"]["outcome"])
    player.button("Dismiss").tap()
    expect(page.locator(".panel")).to_have_text("Next hand")
    player.play(game, moves[last_hand : last_hand + 4], "tap")
    player.reload()
    expect_table(player, game)
    assert faults_of_access(player) == []
    for size in ((320, 568), (844, 390), (1366, 768)):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.wait_for_function(f"() => !({OUT_OF_SIGHT})()")
    player.play_quickly(game, moves[last_hand + 4 :])
    player.wait_for_status(game.status)
    expect(page.locator(".panel")).to_contain_text(game.view()["ending"])
    player.open_screen("Score sheet")
    sheet = game.view()["sheet"]
    points = [str(each) for row in [*sheet["rows"], sheet["totals"]] for each in row]
    expect(page.locator("dialog tbody td")).to_have_text(points)
    player.button("Back").click()
    player.button("Statistics").click()
    assert {"Win rate", "Best time", "Fewest moves"} & set(figures(player)) == {"Win rate"}
    player.button("Back").click()
    player.button("Settings").click()
    expect(page.locator("dialog")).to_contain_text("Opponents' pace")
    expect(page.locator("dialog")).not_to_contain_text(
        re.compile("Winnable|Stock|Safe|Fair hints|chance")
    )


def test_opponents_take_their_time_and_carry_on_after_a_reload(visit):
    game = solitaire.new("crazy-eights", deal=5, players=3)
    player = frozen(visit, game)
    page = player.page
    player.click("Qs", "8s")
    expect(remark(player)).to_have_text("It is West's turn")
    page.keyboard.press("h")
    expect(remark(player)).to_have_text("It isn't your turn yet")
    expect(page.locator(".sign.lit")).to_contain_text("West")
    page.clock.run_for(300)
    expect(page.locator(".sign.lit")).to_contain_text("West")
    page.clock.resume()
    player.reload()
    player.wait_for_opponents()
    expect_table(player, game, "Qs")
    expect(speech(player)).to_contain_text("Your turn")
    player.button("Undo").click()
    game.undo()
    expect_table(player, game)


def test_a_huge_hand_shows_every_suit_and_a_named_suit_lies_on_top(visit):
    game = solitaire.new("crazy-eights", deal=280)
    while len(face_up_cards(game)["hand"]) < 25:
        game.play("draw" if "draw" in game.moves() else game.hint().move)
    player = visit(f"?game=crazy-eights&deal=280&moves={','.join(game.history)}", **PHONE)
    player.wait_for_opponents()
    expect(player.page.locator(".live")).to_have_attribute("data-style", "compact")
    assert player.page.evaluate(OUT_OF_SIGHT) == 0
    assert player.page.locator("[data-sign=suit]").evaluate(IS_ON_TOP)
    player.button("Hint").tap()
    expect(player.page.locator(".remark b")).to_be_visible()


def test_an_eight_is_played_by_drag_by_hint_and_by_key(visit):
    game = solitaire.new("crazy-eights", deal=5, players=3)
    player = visit(link_to(game), **INSTANT)
    page = player.page
    expect(page.locator(".unplayable")).to_have_count(2)
    player.click("2d")
    expect(remark(player)).to_have_text("Play a spade, a four or an eight")
    player.drag("8s", "d")
    expect(card(player, "8s")).to_have_attribute("aria-pressed", "true")
    player.click("hearts")
    player.wait_for_opponents()
    expect_table(player, game, "8s-h")
    # However quickly the replies come, the whole round is heard.
    expect(speech(player)).to_contain_text(re.compile("You play.*West.*East.*Your turn"))
    page.keyboard.type("u")
    game.undo()

    card(player, "4c").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(speech(player)).to_contain_text("Eight of spades, your hand. Now name a suit")
    page.keyboard.type("2")
    player.wait_for_opponents()
    expect_table(player, game, "8s-d")
    expect(page.locator(".loose .card:focus")).to_have_count(1)

    player.play_quickly(game, hinted(game, lambda ahead: "-" in ahead.hint().move))
    player.button("Hint").click()
    page.locator(".hinted").click()
    player.wait_for_opponents()
    expect_table(player, game, game.hint().move)
