import pytest
from playwright.sync_api import expect

from scripts.player import link_to

from .games_to_play import line_of_hints, nearly_won
from .watching import MOVING, NOTE_ANIMATIONS, PHONE

FINALES = 5
# With time stopped, each finale is looked at in its middle and at its end.
WATCH = """() => {
  const flights = document.getAnimations().filter((it) => it.effect.getTiming().duration > 1000);
  if (!flights.length) return null;
  const cards = [...document.querySelectorAll(".live .card")];
  const middle = (it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const awayAt = (time) => {
    for (const flight of flights) flight.currentTime = time;
    return cards.filter((card) => {
      const [[x, y], [homeX, homeY]] = [middle(card.firstChild), middle(card)];
      return Math.hypot(x - homeX, y - homeY) > 2;
    }).length;
  };
  const ms = Math.max(...flights.map((it) => it.effect.getComputedTiming().endTime));
  const away = [awayAt(ms - 1), awayAt(ms / 2) / cards.length];
  return { ms, away, figure: cards.map((card) => middle(card.firstChild)).join() };
}"""


def won(name):
    for deal in range(1, 60):
        game, moves = line_of_hints(name, deal)
        for move in moves:
            game.play(move)
        if game.status == "won":
            return game
    raise AssertionError(f"No game of {name} was won")


def won_klondike():
    game, [move] = nearly_won()
    game.play(move)
    return game


def win_again(player):
    player.page.keyboard.press("Control+z")
    expect(player.page.locator(".live")).not_to_have_attribute("data-status", "won")
    player.page.keyboard.press("Control+y")
    player.wait_for_status("won")


@pytest.mark.parametrize("name", ["klondike", "mahjong"])
def test_each_win_has_another_finale_which_is_short_and_brings_every_piece_home(visit, name):
    game = won_klondike() if name == "klondike" else won(name)
    player = visit(link_to(game), script=NOTE_ANIMATIONS, **PHONE, **MOVING)
    page, figures = player.page, set()
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    expect(page.locator(".cascading")).to_have_count(0)
    for _ in range(FINALES):
        win_again(player)
        seen = page.wait_for_function(WATCH).json_value()
        at_the_end, share_midway = seen["away"]
        assert (seen["ms"] <= 4500, at_the_end, share_midway > 0.5) == (True, 0, True)
        figures.add(seen["figure"])
        expect(page.locator(".live.cascading")).to_have_count(1)
        page.evaluate("document.getAnimations().forEach((it) => it.finish())")
        expect(page.locator(".cascading")).to_have_count(0)
    assert len(figures) == FINALES
    assert set(page.evaluate("[...animated]")) == {"transform", "offset"}


def test_with_reduced_motion_a_win_moves_nothing(visit):
    player = visit(link_to(won_klondike()), script=NOTE_ANIMATIONS)
    player.page.wait_for_selector(".courts", state="attached")
    win_again(player)
    assert player.page.evaluate("[animated.size, document.querySelector('.cascading')]") == [
        0,
        None,
    ]
