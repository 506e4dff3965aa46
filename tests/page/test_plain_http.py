"""The page as a phone gets it from a computer on the same network."""

from playwright.sync_api import expect

from .stores import PLAIN_HOST, back_up, begun, notices
from .watching import expect_table


def test_over_plain_http_it_plays_and_saves_and_says_that_it_cannot_install(visit, address):
    plain = address.replace("127.0.0.1", PLAIN_HOST)
    player, game = begun(visit, at=plain, service_workers="allow")
    assert not player.page.evaluate("isSecureContext")
    player.reload()
    expect_table(player, game)
    player.button("Menu").click()
    expect(player.page.locator("dialog")).to_contain_text("it can't install")
    player.button("Share").click()
    player.button("Copy the position").click()
    expect(player.page.locator("dialog")).to_contain_text("Copied.")
    player.button("Close").click()
    assert len(back_up(player)["saves"]) == 1
    expect(notices(player)).to_be_empty()
