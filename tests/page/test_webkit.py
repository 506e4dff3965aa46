"""The page in real WebKit, in a window as narrow as a phone."""

from functools import partial

import pytest

import solitaire
from scripts.player import CLICK_EACH, link_to, selectors_to_play
from scripts.serving import serving
from scripts.webdriver import wait_for
from scripts.webkit import NO_WEBKIT, has_webkit, running_webkit
from solitaire.server import create_app

from .games_to_play import challenge_of, line_of_hints, winning_line
from .stores import DEAL

pytestmark = pytest.mark.skipif(not has_webkit(), reason=NO_WEBKIT)

IS_STORED = """() => !Object.entries(localStorage)
  .some(([key, text]) => key.includes("journal") && text.includes(history.state.game))"""
CATCH_DOWNLOAD = """() => {
  URL.createObjectURL = (file) => void file.text().then((text) => (window.saved = text));
  HTMLAnchorElement.prototype.click = () => {};
}"""


@pytest.fixture(scope="module")
def webkit():
    with running_webkit() as browser:
        yield browser


@pytest.fixture
def address(site):
    """A port of its own gives each test a storage of its own."""
    with serving(create_app(site)) as served:
        yield served


def begin(webkit, address):
    game = solitaire.new(deal=24)
    webkit.open(address + DEAL)
    webkit.play(game, ["draw", "t3-f"])
    return game


def expect_no_trouble(webkit):
    assert "storage" not in webkit.text(".notices")
    assert "wrong" not in webkit.text(".notices")


def test_klondike_is_hinted_reloaded_and_played_to_a_win(webkit, address):
    game, moves = winning_line()
    webkit.open(address + link_to(game))
    assert webkit.call("() => innerWidth") <= 430
    webkit.press("Hint")
    webkit.expect_text(".remark", "Hints see")
    webkit.play(game, moves[:5])
    webkit.send("Refresh")
    webkit.expect_table(game)
    webkit.call(CLICK_EACH, selectors_to_play(game, moves[5:-3]))
    webkit.play(game, moves[-3:])
    webkit.expect_text(".panel", "You won!")
    webkit.press("Menu", "Statistics")
    webkit.expect_text(".grid", "Played1Won1")
    assert webkit.text(".notices") == ""


def test_a_challenge_is_raced_and_answered(webkit, address):
    game, moves = line_of_hints("golf", 2)
    webkit.open(address + challenge_of(game, moves))
    webkit.expect_text("dialog", "Ann challenges you")
    webkit.press("Play")
    webkit.call(CLICK_EACH, selectors_to_play(game, moves))
    webkit.expect_text(".panel", "It's a draw")
    webkit.press("Send a rematch")
    webkit.expect_text("dialog", "Copied")


def test_a_second_link_opens_and_back_and_forward_find_each_game(webkit, address):
    first = begin(webkit, address)
    # Time on the clock gives the page something to store as it is left.
    webkit.expect_text("header", "0:02")
    webkit.call("() => void (window.wasCached = true)")
    second = solitaire.new("freecell", deal=1)
    webkit.open(address + "?game=freecell&deal=1")
    for step, game, move in [
        (None, second, "t1-c1"),
        ("Back", first, "draw"),
        ("Forward", second, "t2-c2"),
    ]:
        if step:
            webkit.call(f"() => history.{step.lower()}()")
        webkit.expect_table(game)
        assert webkit.call("() => 'wasCached' in window") == (game is first)
        webkit.play(game, [move])
        wait_for("the move is stored", partial(webkit.call, IS_STORED))
        expect_no_trouble(webkit)


def test_two_tabs_show_one_game(webkit, address):
    game = begin(webkit, address)
    second = webkit.send("NewWindow", type="window")["handle"]
    webkit.send("SwitchToWindow", handle=second)
    webkit.open(address)
    webkit.expect_table(game)
    webkit.play(game, ["draw"])
    expect_no_trouble(webkit)
    webkit.send("SwitchToWindow", handle=webkit.first_tab)
    webkit.expect_table(game)
    expect_no_trouble(webkit)


def test_it_resumes_and_hints_with_the_server_gone(webkit, site):
    with serving(create_app(site)) as address:
        game = begin(webkit, address)
        wait_for("it is stored", lambda: webkit.call("() => !!navigator.serviceWorker.controller"))
    webkit.open(address)
    webkit.expect_table(game)
    webkit.press("Hint")
    webkit.expect_text(".remark", "Hints see")


def test_a_backup_carries_the_game_to_another_address(webkit, address, site, tmp_path):
    game = begin(webkit, address)
    webkit.call(CATCH_DOWNLOAD)
    webkit.press("Menu", "Backup and restore", "Save a backup")
    file = tmp_path / "backup.json"
    file.write_text(wait_for("it is saved", lambda: webkit.call("() => window.saved")))
    with serving(create_app(site)) as other:
        webkit.open(other)
        webkit.press("Menu", "Backup and restore")
        webkit.choose_file(file)
        webkit.expect_text("dialog", "Restored 0 results and 1 saved game.")
        webkit.expect_table(game)


def test_a_games_page_waits_for_its_language_and_then_plays(webkit, address):
    game = solitaire.new("golf", deal=2)
    webkit.open(address + "de/golf/?deal=2")
    webkit.play(game, ["draw"])
    assert webkit.text(".undo") == "Zurück"
    assert webkit.call("() => document.querySelectorAll('.live').length") == 1
