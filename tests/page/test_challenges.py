import re

from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .games_to_play import challenge_of, line_of_hints, nearly_won
from .stores import back_up, begun, game_id, notices, played_and_won, restore, wait_until_stored
from .watching import PHONE, expect_table, faults_of_access

MARKUP = "<img src=x id=in>"
SHARE_SHEET = """navigator.share = async (message) => {
  window.shared = { ...message, inTheTap: window.event?.type === "click" };
}"""
CLIPBOARD = "navigator.clipboard.writeText = async (text) => void (window.copied = text)"


def dialog(player):
    return player.page.locator("dialog")


def race(player):
    return player.page.locator(".race button")


def test_a_game_is_sent_raced_compared_watched_and_answered(visit):
    game, moves = line_of_hints("golf", 2)
    sender = visit("?game=golf&deal=2", script=CLIPBOARD)
    sender.play_quickly(game, moves)
    sender.button("Challenge a friend").click()
    sender.page.get_by_label("Your name").fill(MARKUP)
    sender.button("Copy").click()
    expect(dialog(sender)).to_contain_text("Copied")
    assert faults_of_access(sender) == []
    *text, link = sender.page.evaluate("copied").split("\n")
    assert (text[0].split()[0], text[-1]) == ("Golf", "Can you beat that?")

    friend = visit(link.removeprefix(sender.address) + ".", script=SHARE_SHEET, **PHONE)
    expect(dialog(friend)).to_contain_text(f"{MARKUP} challenges you")
    expect(dialog(friend)).not_to_contain_text("Watch")
    friend.page.keyboard.press("Enter")
    game = solitaire.new("golf", deal=2)
    expect_table(friend, game)
    friend.play_quickly(game, ["draw"] * 16)
    while game.status == "playing":
        friend.play_quickly(game, game.moves()[:1])
    expect(friend.page.locator(".panel")).to_contain_text(f"{MARKUP} wins on score")
    assert faults_of_access(friend) == []
    assert friend.page.locator("#in").count() == 0
    friend.button("Watch their game").click()
    expect(friend.page.get_by_role("slider")).to_have_attribute("max", str(len(moves)))
    friend.button("Close").click()
    friend.button("Send a rematch").click()
    reply = friend.page.evaluate("shared")
    assert reply["inTheTap"]

    finished = game_id(sender)
    sender.open(reply["url"].removeprefix(friend.address))
    expect(dialog(sender)).to_contain_text("You win on score")
    assert game_id(sender) == finished
    sender.button("New deal").click()
    expect(sender.figure("Moves")).to_have_text("0")


def test_the_ghost_keeps_to_the_clock_and_the_challenge_lasts(visit):
    link = challenge_of(*line_of_hints("klondike", 2), seconds=100)
    player = visit(None)
    player.page.clock.install()
    player.open("?deal=24")
    player.click("s")
    table = player.page.locator(".live").bounding_box()
    player.open(link)
    player.button("Play").click()
    expect(notices(player)).to_contain_text("Your own game is kept")
    expect(race(player)).to_have_accessible_name("You 0% Ann 0%")
    assert player.page.locator(".live").bounding_box() == table
    game = solitaire.new(deal=2)
    player.play(game, ["t7-t6"])
    player.page.clock.fast_forward(50_000)
    expect(race(player)).to_have_accessible_name(re.compile(r"You [1-9]% Ann [2-6]\d%"))
    player.open(link)
    player.button("Carry on").click()
    expect_table(player, game)
    assert played_and_won(player) == (0, 0)
    wait_until_stored(player)
    other = visit()
    restore(other, back_up(player))
    other.open(link)
    other.button("Carry on").click()
    other.reload()
    expect(race(other)).to_be_visible()
    expect_table(other, game)


def test_a_cut_challenge_says_so_and_changes_nothing(visit):
    player, game = begun(visit)
    player.open(challenge_of(*line_of_hints("golf", 2))[:-12])
    expect(notices(player)).to_contain_text("cut short or altered")
    expect_table(player, game)


def test_a_won_game_is_replayed_from_its_panel_and_from_recent_games(visit):
    game, moves = nearly_won()
    player = visit(link_to(game))
    player.play(game, moves)
    player.open_screen("Replay this game")
    expect(player.page.get_by_role("slider")).to_have_attribute("max", str(len(game.history)))
    player.button("Close").click()
    player.open_screen("Statistics")
    player.page.get_by_role("button", name=re.compile("^Replay Klondike")).click()
    player.page.get_by_role("slider").fill("3")
    expect(player.page.get_by_role("img", name="The table after move 3")).to_be_visible()
