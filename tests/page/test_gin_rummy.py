"""Gin Rummy's controls, and the hands as they are laid out at the end."""

from playwright.sync_api import expect

import solitaire
from scripts.player import link_to
from solitaire.engine.cards import DECK

from .watching import INSTANT, PHONE, card, expect_table, faults_of_access, remark, speech

KNOWN = (
    "2c 3c 4c 9d 9h 9s Jh Qh 7d 8s "  # The player's,
    "As 2s 3s Kd Kc 5c 6d Td 8h Qs "  # North's,
    "Kh Jc Ad 4h 5d"  # the upcard and the stock.
)
CARDS = " ".join([KNOWN, *(each for each in DECK if each not in KNOWN)])

# Each card's rank and each caption is on the table, and none is under the panel or another caption.
ARE_CLEAR = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const meet = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [[table], [panel], signs] = [".live", ".panel", ".live .sign"].map(boxes);
  const cards = boxes("[data-in=hand], [data-in=n]");
  return [...cards, ...signs].every((box) =>
    box.left >= table.left && box.right <= table.right && box.bottom <= table.bottom &&
    ![panel, ...signs].some((other) => meet(box, other)));
}"""


def start(visit, **options):
    game = solitaire.new("gin-rummy", cards=CARDS)
    return game, visit(link_to(game), **INSTANT, **options)


def settled(player, game, *moves):
    player.wait_for_opponents()
    expect_table(player, game, *moves)


def test_a_turn_is_played_by_button_by_drag_and_by_double_tap(visit):
    game, player = start(visit)
    page = player.page
    player.click("s")
    expect(remark(player)).to_have_text("Take the upcard, or pass")
    player.button("Take it").click()
    settled(player, game, "take")
    expect(page.locator(".noted")).to_have_accessible_name(
        "King of hearts, your hand, in jack to king of hearts, just taken"
    )
    expect(page.locator(".grouped")).to_have_count(9)
    expect(page.locator("[data-sign=hand]")).to_contain_text("deadwood 15")
    expect(page.locator(".move-buttons")).to_contain_text("You can knock with 7")
    player.click("Kh")
    expect(remark(player)).to_contain_text("can't go straight back")
    player.click("2c")
    expect(page.locator(".move-buttons button")).to_have_text(["Discard"])
    player.click("8s")
    expect(page.locator(".move-buttons button")).to_have_text(["Discard", "Knock"])
    player.button("Discard").click()
    settled(player, game, "8s")

    player.drag("s", "9h")
    settled(player, game, "draw")
    player.drag("7d", "d")
    settled(player, game, "7d")
    player.drag(game.view()["piles"][1]["pieces"][-1]["card"], "9h")
    settled(player, game, "take")
    page.mouse.dblclick(*player.points("2c")[0])
    settled(player, game, "2c")


def test_a_hand_is_played_by_key_and_laid_out_clear_of_the_panel(visit):
    game, player = start(visit, **PHONE)
    page = player.page
    page.keyboard.type("p")
    settled(player, game, "pass")
    page.keyboard.type("u")
    game.undo()
    page.keyboard.type("tk")
    expect(remark(player)).to_have_text("First choose the card to discard")
    for key in ("c", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(card(player, "8s")).to_have_attribute("aria-pressed", "true")
    page.keyboard.type("k")
    settled(player, game, "take", "knock-8s")
    expect(speech(player)).to_contain_text("North lays off the five of clubs")
    captions = page.locator("[data-sign^=n-]")
    expect(captions).to_have_text(["Run", "Laid off", "Deadwood"])
    assert faults_of_access(player) == []
    for width, height in ((390, 844), (320, 568), (844, 390), (1366, 768)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(ARE_CLEAR)
    page.keyboard.type("x")
    settled(player, game, "next")
