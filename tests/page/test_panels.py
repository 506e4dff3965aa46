"""A panel or a notice hides no card, and takes no tap that was meant for the board."""

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .games_to_play import EACH_SHAPE, line_of_hints
from .positions import one_draw_from_stuck
from .stores import begun, notices, step_out
from .watching import PHONE, frozen, remark

SIZES = [(320, 568), (390, 720), (568, 320), (844, 340), (1366, 768)]
COVERED = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  const sheets = all(".panel, .notice");
  const hidden = all(".live .card").filter((card) =>
    sheets.some((sheet) => meet(sheet.getBoundingClientRect(), card.getBoundingClientRect())));
  const cut = sheets.filter((it) =>
    it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1);
  return [sheets.length > 0, hidden.length, cut.length];
}"""

WHOLE_HINTS = {"settings": {"wholeHints": True}}


def expect_nothing_covered(player):
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate(COVERED) == [True, 0, 0], (width, height)


@pytest.mark.parametrize("name", ["klondike", "hearts"])
def test_a_links_notice_covers_no_card(visit, name):
    game = solitaire.new(name, deal=2)
    player = visit(link_to(game), settings={"pace": "instant"})
    player.play_quickly(game, game.moves()[:1])
    player.open(f"?game={name}&deal=3")
    expect_nothing_covered(player)


@pytest.mark.parametrize("name", EACH_SHAPE)
def test_the_last_panel_covers_no_card(visit, name):
    player = visit(link_to(played_out(name)))
    expect(player.page.locator(".panel")).to_be_visible()
    expect_nothing_covered(player)


@pytest.mark.parametrize(("width", "height"), [(390, 844), (844, 390), (1366, 768)])
def test_a_hint_keeps_clear_of_the_words_that_say_what_to_play(visit, width, height):
    player = visit("?game=crazy-eights&deal=25", **WHOLE_HINTS)
    player.page.set_viewport_size({"width": width, "height": height})
    player.button("Hint").click()
    expect(remark(player)).to_contain_text("This leaves diamonds on top")
    player.page.wait_for_function("() => !document.querySelector('.remark').getAnimations().length")
    prompt = player.page.get_by_text("Play a spade, a two or an eight", exact=True)
    upper, lower = sorted(
        (remark(player).bounding_box(), prompt.bounding_box()), key=lambda box: box["y"]
    )
    assert upper["y"] + upper["height"] <= lower["y"]


def played_out(name):
    if name in ("hearts", "gin-rummy", "crazy-eights"):
        game = solitaire.new(name, deal=1)
        while game.status == "playing":
            game.play(game.hint().move)
        return game
    for deal in range(1, 40):
        game, moves = line_of_hints(name, deal)
        for move in moves:
            game.play(move)
        if game.status != "playing" and (game.status != "won" or name == "peg"):
            return game
    raise AssertionError(f"No game of {name} ended")


def test_a_run_of_taps_on_the_table_never_presses_a_button_that_appears_under_it(visit):
    player = frozen(visit, one_draw_from_stuck(), **PHONE)
    page = player.page
    player.tap("s")
    undo = page.locator(".panel").get_by_role("button", name="Undo").bounding_box()
    spot = undo["x"] + undo["width"] / 2, undo["y"] + undo["height"] / 2
    page.clock.run_for(200)
    page.touchscreen.tap(*spot)
    expect(player.figure("Moves")).to_have_text("24")
    page.clock.run_for(1000)
    page.touchscreen.tap(*spot)
    expect(player.figure("Moves")).to_have_text("23")


def test_a_card_is_dragged_truly_while_the_table_has_shrunk_for_a_notice(visit):
    player = visit("?game=hearts&deal=1", size=(844, 340), settings={"pace": "instant"})
    game = solitaire.new("hearts", deal=1)
    player.play_quickly(game, game.moves()[:1])
    player.open("?game=hearts&deal=1")
    assert "scale" in player.page.locator(".stage").get_attribute("style")
    [(x, y)] = player.points(next(iter(player.face_up_cards().values()))[0])
    body = player.page.locator(".held .body").last
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    corners = []
    for across in (20, 120):
        player.page.mouse.move(x + across, y)
        corners.append(body.bounding_box()["x"])
    assert corners[1] - corners[0] == pytest.approx(100, abs=1)


def test_a_notice_about_data_is_never_pushed_out(visit):
    player, _ = begun(visit)
    step_out(player)
    player.page.evaluate("localStorage['solitaire.settings'] = '{'")
    player.open()
    player.page.evaluate("""() => {
      for (const name of "abcd") dispatchEvent(new ErrorEvent("error", { error: new Error(name) }));
    }""")
    expect(notices(player).locator("p")).to_have_count(4)
    expect(notices(player)).to_contain_text("Your settings were damaged")


@pytest.mark.parametrize(
    ("name", "move"), [("klondike", "w-t"), ("tripeaks", "7s"), ("forty-thieves", "w-t")]
)
def test_a_hints_words_keep_off_an_arrow_that_crosses_the_felt(visit, name, move):
    game = solitaire.new(name, deal=5)
    while not game.hint().move.startswith(move):
        game.play(game.hint().move)
    player = visit(link_to(game), **PHONE, **WHOLE_HINTS)
    player.button("Hint").click()
    arrow = player.page.locator(".arrow .edge").bounding_box()
    words = remark(player).bounding_box()
    assert arrow["height"] > words["height"]
    assert words["y"] + words["height"] < arrow["y"] or arrow["y"] + arrow["height"] < words["y"]


def test_a_long_hint_on_a_low_screen_is_all_in_sight(visit):
    settings = {"largePrint": True, "wholeHints": True}
    player = visit("?game=mahjong&deal=1", size=(568, 320), settings=settings)
    player.button("Hint").click()
    words = player.page.locator(".remark span").bounding_box()
    assert words["y"] >= 0
    assert words["height"] <= player.page.locator(".remark").bounding_box()["height"]
