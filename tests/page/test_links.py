from urllib.parse import quote

from playwright.sync_api import expect

import solitaire

from .stores import DEAL, begun, notices, played_and_won
from .watching import expect_table

MARKUP = "<img src=x id=planted>"


def test_a_link_opens_its_position_and_a_reload_resumes_the_game_as_it_now_is(visit):
    game = solitaire.new("klondike", deal=24, draw=3, recycles=None)
    game.play("draw")
    player = visit(f"?game=klondike&cards={game.cards.replace(' ', '')}&draw=3&moves=draw&fbclid=1")
    expect_table(player, game)
    player.play(game, ["draw"])
    player.reload()
    expect_table(player, game)


def test_opening_a_link_can_be_taken_back_at_once_or_after_a_reload(visit):
    player, game = begun(visit)
    player.open("?deal=7&moves=draw")
    player.button("Go back to it").click()
    expect_table(player, game)
    player.open("?deal=7&moves=draw")
    player.reload()
    player.open_screen("Back to the last game")
    expect_table(player, game)
    assert played_and_won(player) == (0, 0)


def test_a_friends_link_in_mid_game_is_no_loss(visit):
    player, _ = begun(visit)
    player.open("?deal=7?si=abc")
    expect(notices(player)).to_contain_text("Your own game is kept")
    assert played_and_won(player) == (0, 0)


def test_a_bad_link_names_its_fault_as_plain_text_and_keeps_the_game(visit):
    player, game = begun(visit)
    causes = {
        f"{DEAL}&moves=draw,t1-t1": 'Move 2, "t1-t1"',
        f"?game={quote(MARKUP)}": MARKUP,
    }
    for query, cause in causes.items():
        player.open(query)
        expect(notices(player)).to_contain_text(cause)
        expect_table(player, game)
    assert player.page.locator("#planted").count() == 0


def test_shared_links_open_the_same_deal_and_position_for_someone_else(visit):
    player = visit("?deal=9&draw=3&scoring=vegas")
    game = solitaire.new("klondike", deal=9, draw=3, scoring="vegas")
    player.play(game, ["draw", "draw"])
    player.open_screen("Share")
    deal, position = (
        player.page.get_by_label(f"Link to this {what}").input_value().removeprefix(player.address)
        for what in ("deal", "position")
    )
    friend = visit(position)
    expect_table(friend, game)
    friend.open(deal)
    expect_table(friend, solitaire.new("klondike", deal=9))
    expect(friend.page.locator("h1")).to_contain_text("Vegas, draw 3")


def test_a_long_game_is_shared_in_under_2000_characters_and_opens_with_an_apps_field(visit):
    game = solitaire.new("klondike", deal=9)
    for _ in range(420):
        game.play("draw" if "draw" in game.moves() else "recycle")
    player = visit("?deal=9&moves=" + ",".join(game.history))
    player.open_screen("Share")
    link = player.page.get_by_label("Link to this position").input_value()
    assert len(link) < 2000
    expect_table(visit(link.removeprefix(player.address) + "&si=abc"), game)
