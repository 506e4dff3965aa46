"""One tap plays a plain move, and every older habit still works beside it."""

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import face_up_cards, link_to

from .games_to_play import line_of_hints
from .positions import arranged, everyday
from .stores import notices
from .watching import MOVING, PHONE, card, cards_astray, expect_table

# Lets a test say how long has passed between two taps.
OWN_TIMES = """window.now = 0;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now });"""
# Every move seems to take 50 ms, as on a slow phone.
SLOW = "{ let time = 0; performance.now = () => (time += 50) }"


@pytest.fixture
def at(visit):
    def open_game(game, **options):
        player = visit(link_to(game), script=OWN_TIMES, **PHONE | options)

        def tap(*steps):
            """Names, points, and numbers of milliseconds to wait."""
            for step in steps:
                if isinstance(step, int):
                    player.page.evaluate(f"now += {step}")
                else:
                    player.page.touchscreen.tap(
                        *player.points(step)[0] if isinstance(step, str) else step
                    )
                    player.wait_for_answer()

        return player, tap

    return open_game


def lit(player):
    return sorted(
        player.page.locator(".landing").evaluate_all("(all) => all.map((it) => it.dataset.card)")
    )


def test_a_card_with_one_place_goes_there_and_one_with_a_choice_shows_its_places(at):
    game = everyday()
    player, tap = at(game)
    tap("Ah", 700, "2h", 700, "7s")
    expect_table(player, game, "t2-f", "t6-f")
    assert lit(player) == ["8d", "8h"]
    tap("8d")
    expect_table(player, game, "t1-t5")
    assert lit(player) == []


def test_the_second_tap_of_a_slow_double_tap_plays_nothing_more(at):
    game = arranged(", 2c Ac, 9d")
    player, tap = at(game)
    [spot] = player.points("Ac")
    tap(spot, 590, spot)
    expect_table(player, game, "t2-f")
    expect(player.page.locator(".selected")).to_have_count(0)
    tap(700, "2c")
    expect_table(player, game, "t2-f")


@pytest.mark.parametrize("second", ["8h", "7s", "t3"])
def test_a_tap_on_the_place_that_a_card_has_gone_to_plays_nothing_more(at, second):
    game = arranged("7s, 9c, 8h")
    player, tap = at(game)
    tap("7s", 1200, second)
    expect_table(player, game, "t1-t3")
    tap(300, "8h")
    expect_table(player, game, "t3-t2x2")


def test_a_tap_on_another_place_sends_the_card_there_and_is_no_undo(at):
    game = arranged("Ah, 2h, 3s", moves="t1-f")
    player, tap = at(game)
    tap("2h")
    expect(card(player, "2h")).to_have_attribute("data-in", "fh")
    tap(900, "3s")
    expect_table(player, game, "t2-t3")
    player.open_screen("Statistics")
    expect(player.page.locator(".recent")).not_to_contain_text("1 undo")


def test_cards_that_are_tapped_home_one_after_another_stay_there(at):
    game = arranged("Ah, 2h, As, 2s, 3s", moves="t1-f t3-f t4-f")
    player, tap = at(game)
    tap("2h", 400, "3s")
    expect_table(player, game, "t2-f", "t5-f")


def test_a_double_tap_on_a_card_with_a_choice_goes_to_its_best_place(at):
    game = everyday()
    player, tap = at(game)
    tap("7s", 590, "7s")
    expect_table(player, game, "t1-t3")


def test_a_card_that_can_go_nowhere_does_not_spoil_the_next_tap(at):
    game = arranged("9c, Ah")
    player, tap = at(game)
    tap("9c", 700, "Ah")
    expect_table(player, game, "t2-f")


@pytest.mark.parametrize("settings", [{"pickUp": True}, {"oneTap": False}])
def test_a_player_can_choose_that_a_tap_only_picks_up(at, settings):
    game = everyday()
    player, tap = at(game, settings=settings)
    tap("Ah")
    expect(card(player, "Ah")).to_have_attribute("aria-pressed", "true")
    tap(300, "Ah")
    expect_table(player, game, "t2-f")


def test_a_pair_goes_with_one_tap_and_the_tap_on_its_partner_takes_nothing_else(at):
    game = solitaire.new("pyramid", deal=3)
    game.play("draw")
    player, tap = at(game)
    [partner] = player.points("6d")
    tap("7c", 500, partner)
    expect_table(player, game, "6d+7c")
    expect(player.page.locator(".selected, .remark")).to_have_count(0)


def test_the_stock_draws_with_a_card_held_and_every_fast_tap_counts(at):
    game = everyday()
    player, tap = at(game)
    tap("7s", *["s", 80] * 26)
    expect_table(player, game, *["draw"] * 24, "recycle", "draw")


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        (solitaire.new("spider", deal=1), "deal", "deal"),
        (arranged("", moves="draw " * 23, recycles=2), "draw", "recycle"),
    ],
)
def test_a_double_tap_on_the_stock_never_makes_a_move_that_costs(at, game, first, second):
    player, tap = at(game)
    tap("s", 590, "s")
    expect_table(player, game, first)
    tap(100, "s")
    expect_table(player, game, second)


def test_a_right_click_sends_home_all_that_can_go_and_f2_deals(visit):
    game = everyday()
    player = visit(link_to(game))
    player.page.mouse.click(600, 700, button="right")
    expect_table(player, solitaire.load(game.save()), "t2-f", "t6-f")
    player.button("Undo").click()
    expect_table(player, game)
    player.page.keyboard.press("F2")
    expect(player.page.locator("h1")).to_contain_text("Winnable")


def test_safe_cards_go_home_unasked_in_freecell_and_are_offered_once_in_klondike(visit):
    player = visit("?game=freecell&deal=3")
    player.click("Ah")
    expect(card(player, "2h")).to_have_attribute("data-in", "fh")
    expect(notices(player)).to_be_empty()
    player.open(link_to(arranged("Ah, Ac, Ad, 9c")))
    player.click("Ah")
    player.button("Yes").click()
    player.click("s")
    expect(card(player, "Ad")).to_have_attribute("data-in", "fd")
    player.open_screen("Settings")
    player.page.get_by_label("Safe cards go home").uncheck()
    player.open(link_to(everyday()))
    player.click("Ah")
    expect(card(player, "2h")).to_have_attribute("data-in", "t6")
    expect(notices(player)).not_to_contain_text("Send safe")


def test_on_a_slow_phone_the_card_sets_off_first_and_no_move_is_lost(visit):
    game, moves = line_of_hints("klondike", 24)
    player = visit(link_to(game), script=SLOW, **PHONE, **MOVING)
    player.page.evaluate("""() => {
      const board = document.querySelector(".live");
      window.ahead = 0;
      new MutationObserver(() =>
        (ahead += board.ariaBusy === "true" && document.getAnimations().length > 0))
        .observe(board, { attributeFilter: ["aria-busy"] });
    }""")
    player.play(game, moves[:20], "tap")
    assert player.face_up_cards() == face_up_cards(game)
    assert player.page.evaluate("ahead") >= 15
    assert cards_astray(player) == []


def test_the_browsers_back_closes_each_screen_and_only_then_leaves(visit):
    player = visit(None)
    page = player.page
    page.goto("data:text/html,<link rel=icon href=data:,>Before")
    player.open()
    for closes_by_button in (False, True):
        player.open_screen("Settings")
        page.go_back()
        expect(page.locator("dialog h2")).to_have_text("Menu")
        player.button("Close").click() if closes_by_button else page.go_back()
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator(".live")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.locator("body")).to_have_text("Before")
    visit.faults.clear()
