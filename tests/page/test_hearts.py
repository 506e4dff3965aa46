"""Hearts' own controls. A link gives the opponents' moves where a test depends on them."""

from playwright.sync_api import expect

import solitaire
from solitaire.engine import links

from .watching import INSTANT, PHONE, card, expect_table, faults_of_access, remark, speech

PASSES = "Jc+Kc+Kd,w:7c+8c+Qh,n:Qs+8h+Jh,e:Th+Kh+Ah"
FIRST_TRICK = f"?game=hearts&deal=11&moves={PASSES},n:2c,e:Ac"
THIRD_TRICK = FIRST_TRICK + ",Tc,w:Kc,e:5c,3c,w:Jc,n:9c,w:2s,n:Ks,e:Qs"
TRICKS_OVERLAP = """() => {
  const boxes = (pile) =>
    [...document.querySelectorAll(`[data-in^=${pile}]`)].map((it) => it.getBoundingClientRect());
  return boxes("played").some((one) => boxes("taken").some((other) =>
    one.left < other.right && other.left < one.right &&
    one.top < other.bottom && other.top < one.bottom));
}"""


def test_three_cards_are_passed_by_tap_or_by_hint_and_those_received_are_marked(visit):
    game = solitaire.new("hearts", deal=11)
    player = visit("?game=hearts&deal=11", **PHONE, **INSTANT)
    page = player.page
    player.tap("3c", "Jc", "pass")
    expect(remark(player)).to_have_text("Choose three cards, and then press Pass")
    player.tap("3c", "Kd", "9h")
    expect(page.locator(".selected")).to_have_count(3)
    assert faults_of_access(player) == []
    player.button("Pass left").click()
    player.wait_for_opponents()
    expect_table(player, game, "Jc+Kd+9h")
    received = [piece["card"] for piece in game.view()["piles"][0]["pieces"] if "note" in piece]
    expect(page.locator(".noted")).to_have_count(3)
    for name in received:
        assert card(player, name).get_attribute("aria-label").endswith("your hand, passed to you")

    player.button("Undo").click()
    game.undo()
    player.button("Hint").click()
    page.locator(".hinted").click()
    player.wait_for_opponents()
    expect_table(player, game, game.hint().move)


def test_a_hand_is_played_by_keyboard(visit):
    game = solitaire.new("hearts", deal=11)
    player = visit("?game=hearts&deal=11", **INSTANT)
    page = player.page
    card(player, "Jc").focus()
    for key in ("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "p"):
        page.keyboard.press(key)
    player.wait_for_opponents()
    expect_table(player, game, "Jc+Kc+Kd")
    move = game.moves()[0]
    card(player, move).focus()
    page.keyboard.press("Enter")
    player.wait_for_opponents()
    expect_table(player, game, move)
    expect(page.locator(".loose .card:focus")).to_have_count(1)
    page.keyboard.type("l")
    expect(speech(player)).to_contain_text("Last trick: ")


def test_a_dragged_card_ends_a_trick_which_lies_whole_and_then_goes_to_its_taker(visit):
    game = solitaire.Game(links.read_link(THIRD_TRICK, 1))
    player = visit(None)
    page = player.page
    page.clock.install(time=0)
    player.open(THIRD_TRICK)
    page.wait_for_selector(".courts", state="attached")
    page.clock.pause_at(3600)
    page.set_viewport_size({"width": 360, "height": 720})
    page.clock.run_for(100)
    page.wait_for_selector(".live[data-style=compact]")
    assert page.evaluate(TRICKS_OVERLAP) is False
    player.click("2h")
    expect(remark(player)).to_have_text("You must follow suit: play a spade")
    page.keyboard.type("t")
    expect(remark(player)).to_contain_text("West, two of spades. North, king of spades.")

    player.drag("Ts", "Ks")
    expect(page.locator("[data-in^=played]")).to_have_count(4)
    expect(page.locator(".noted")).to_have_attribute("data-card", "Ks")
    expect(speech(player)).to_contain_text("North takes the trick, with 13 points")
    page.clock.run_for(1000)
    expect(page.locator("[data-in=taken-n]")).to_have_count(4)
    expect(page.locator("[data-sign=n]")).to_contain_text("+13")
    page.clock.resume()
    player.wait_for_opponents()
    expect_table(player, game, "Ts")
