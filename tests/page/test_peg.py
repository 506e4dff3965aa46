from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .watching import MOVING, PHONE, cards_astray, expect_table, faults_of_access, remark, speech


def landings(player):
    return player.page.locator(".pile:has(.landing)").evaluate_all(
        "(piles) => piles.map(({ dataset }) => dataset.pile)"
    )


def test_the_english_board_is_won_in_the_centre_by_tapping(visit):
    game, player = solitaire.new("peg"), visit("?game=peg", settings={"pickUp": True}, **PHONE)
    page = player.page
    player.tap("d1")
    expect(remark(player)).to_contain_text("no empty hole to land in")
    player.play(game, ["d2-d4"], "tap")
    player.tap("b3", "d5")
    expect(speech(player)).to_contain_text("Picked up: Peg, d5, can jump to d3")
    assert landings(player) == ["d3"]
    page.keyboard.press("Escape")
    assert landings(player) == []
    player.button("Hint").tap()
    player.button("Hint").tap()
    expect(speech(player)).to_contain_text("Jump from")
    expect(page.locator(".hint-to")).to_have_count(1)
    assert faults_of_access(player) == []
    player.reload()
    player.play_ends(game, game.solve(None).moves, "tap")
    expect_table(player, game)
    expect(page.locator(".panel")).to_contain_text("in the centre: a perfect finish")
    player.open_screen("Statistics")
    expect(page.locator("dialog dt:text-is('Won') + dd")).to_have_text("1")
    expect(page.locator("dialog .recent")).not_to_contain_text("deal")


def test_the_european_board_is_dragged_to_a_dead_end_taken_back_and_won(visit):
    game = solitaire.new("peg", board="european")
    line = game.solve(None).moves
    for move in line[:-5]:
        game.play(move)
    player = visit(link_to(game), **MOVING)
    while game.status == "playing":
        player.play(game, [worst_move(game)], "drag")
    expect(player.page.locator(".panel")).to_contain_text("left, and none can jump")
    player.button("Back to where it could be won").click()
    losing = game.review().losing_move
    while len(game.history) > losing:
        game.undo()
    expect_table(player, game)
    player.play(game, game.solve(None).moves, "drag")
    player.wait_for_status("won")
    assert cards_astray(player) == []


def worst_move(game):
    def still_wins(move):
        other = solitaire.load(game.save())
        other.play(move)
        return other.solve(None).verdict == "winnable"

    return min(game.moves(), key=still_wins)


def test_no_screen_offers_a_deal_and_the_board_is_chosen_by_name(visit):
    player = visit("?game=peg&moves=d2-d4")
    page = player.page
    player.button("Menu").click()
    expect(page.locator("dialog")).to_contain_text("Peg Solitaire. English board.")
    expect(player.button("Daily deal")).to_have_count(0)
    player.button("Share").click()
    expect(page.get_by_label("Link to this position")).to_have_value(
        player.address + "peg/?game=peg&board=english&moves=d2-d4"
    )
    player.button("Back").click()
    player.button("Rules").click()
    expect(page.get_by_label("Deal number")).to_be_hidden()
    page.get_by_role("button", name="Triangle 15 holes").click()
    expect(page.locator(".live .card")).to_have_count(14)
